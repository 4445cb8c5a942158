#include "cli/command.hpp"
#include "cli/question_command.hpp"

namespace catmouse::cli {

std::unique_ptr<Command> duel_solve_command(const questions::Question& question);
std::unique_ptr<Command> pursuit_number_command(const questions::Question& question);

std::unique_ptr<Command> duel_generate_command();
std::unique_ptr<Command> duel_puzzles_command();
std::unique_ptr<Command> duel_play_command();
std::unique_ptr<Command> duel_test_command();
std::unique_ptr<Command> hunt_check_command();
std::unique_ptr<Command> hunt_grade_command();
std::unique_ptr<Command> hunt_generate_command();
std::unique_ptr<Command> hunt_compare_command();
std::unique_ptr<Command> hunt_report_command();
std::unique_ptr<Command> hunt_play_command();
std::unique_ptr<Command> hunt_test_command();
std::unique_ptr<Command> pursuit_play_command();
std::unique_ptr<Command> pursuit_test_command();
std::unique_ptr<Command> verify_command();
std::unique_ptr<Command> serve_command();

namespace {

/// Two questions are asked of streams of millions of boards, and have a way of their own for those.
std::unique_ptr<Command> command_for(const questions::Question& question) {
  using formats::GameKind;
  if (&question == &questions::find(GameKind::duel, "solve")) return duel_solve_command(question);
  if (&question == &questions::find(GameKind::pursuit, "number")) {
    return pursuit_number_command(question);
  }
  return std::make_unique<QuestionCommand>(question);
}

}  // namespace

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  const auto add_game = [&](formats::GameKind game, const auto&... others) {
    for (const questions::Question& question : questions::all()) {
      if (question.game == game) commands.push_back(command_for(question));
    }
    (commands.push_back(others()), ...);
  };
  add_game(formats::GameKind::duel, duel_generate_command, duel_puzzles_command, duel_play_command,
           duel_test_command);
  add_game(formats::GameKind::hunt, hunt_check_command, hunt_grade_command, hunt_generate_command,
           hunt_compare_command, hunt_report_command, hunt_play_command, hunt_test_command);
  add_game(formats::GameKind::pursuit, pursuit_play_command, pursuit_test_command);
  commands.push_back(verify_command());
  commands.push_back(serve_command());
  return commands;
}

}  // namespace catmouse::cli
