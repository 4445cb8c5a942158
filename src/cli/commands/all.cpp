#include "cli/command.hpp"

namespace catmouse::cli {

std::unique_ptr<Command> duel_solve_command();
std::unique_ptr<Command> duel_analyse_command();
std::unique_ptr<Command> duel_survey_command();
std::unique_ptr<Command> duel_minimax_command();
std::unique_ptr<Command> duel_generate_command();
std::unique_ptr<Command> duel_play_command();
std::unique_ptr<Command> duel_test_command();
std::unique_ptr<Command> hunt_solve_command();
std::unique_ptr<Command> hunt_check_command();
std::unique_ptr<Command> hunt_generate_command();
std::unique_ptr<Command> hunt_compare_command();
std::unique_ptr<Command> hunt_report_command();
std::unique_ptr<Command> hunt_play_command();
std::unique_ptr<Command> hunt_test_command();
std::unique_ptr<Command> pursuit_solve_command();
std::unique_ptr<Command> pursuit_analyse_command();
std::unique_ptr<Command> pursuit_number_command();
std::unique_ptr<Command> pursuit_play_command();
std::unique_ptr<Command> pursuit_test_command();
std::unique_ptr<Command> serve_command();

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  for (const auto make : {duel_solve_command,      duel_analyse_command,   duel_survey_command,
                          duel_minimax_command,    duel_generate_command,  duel_play_command,
                          duel_test_command,       hunt_solve_command,     hunt_check_command,
                          hunt_generate_command,   hunt_compare_command,   hunt_report_command,
                          hunt_play_command,       hunt_test_command,      pursuit_solve_command,
                          pursuit_analyse_command, pursuit_number_command, pursuit_play_command,
                          pursuit_test_command,    serve_command}) {
    commands.push_back(make());
  }
  return commands;
}

}  // namespace catmouse::cli
