#include "cli/duel_job.hpp"
#include "formats/results/duel_json.hpp"
#include "render/duel_text.hpp"

namespace catmouse::cli {
namespace {

class DuelMinimax : public Command {
 public:
  About about() const override {
    return {"duel", "minimax", "Solve a small board by the textbook method",
            R"(echo '["####F","#C...","M...."], 1, 2' | catmouse duel minimax --turn-limit 20)"};
  }

  void declare(Arguments& arguments) override { flags_.declare(arguments); }

  ExitCode run() override {
    return answer_duels(flags_, [this](const duel::Game& game, const JobContext& context) {
      const duel::MinimaxResult result = duel::minimax(game, context.limits);
      return Answer{flags_.json ? formats::to_json(game, result, context.id)
                                : render::describe(game, result)};
    });
  }

 private:
  BatchFlags flags_{formats::GameKind::duel};
};

}  // namespace

std::unique_ptr<Command> duel_minimax_command() { return std::make_unique<DuelMinimax>(); }

}  // namespace catmouse::cli
