/// `duel solve`, with a faster way to the verdicts of a stream of small boards.

#include "cli/question_command.hpp"
#include "questions/duel.hpp"

namespace catmouse::cli {
namespace {

class DuelSolve : public QuestionCommand {
 public:
  using QuestionCommand::QuestionCommand;

  ExitCode run() override {
    const formats::Overrides given = flags_.board.overrides();
    const auto& [mice, cats, food] = given.pieces;
    flags_.board.reading.bundles = flags_.verdict && image_.empty() && given.settings.empty() &&
                                   mice.empty() && cats.empty() && food.empty();
    return QuestionCommand::run();
  }

 private:
  Job make_job(formats::Board&& board, const formats::Overrides& overrides) override {
    if (!board.bundle) return QuestionCommand::make_job(std::move(board), overrides);
    // A small duel reaches no limit.
    return [games = std::move(board.bundle->small_duels)](const JobContext& context) {
      Answer answer;
      for (const duel::Game& game : games) {
        answer.text.append(questions::duel_verdict(mouse_wins(game, context.limits))) += '\n';
      }
      return answer;
    };
  }
};

}  // namespace

std::unique_ptr<Command> duel_solve_command(const questions::Question& question) {
  return std::make_unique<DuelSolve>(question);
}

}  // namespace catmouse::cli
