#include "cli/console.hpp"
#include "cli/duel_job.hpp"
#include "formats/results/duel_json.hpp"
#include "render/duel_text.hpp"

namespace catmouse::cli {
namespace {

class DuelAnalyse : public Command {
 public:
  About about() const override {
    return {"duel", "analyse", "Give the value of every legal move",
            R"(echo '["####F","#C...","M...."], 1, 2' | catmouse duel analyse)", "analyze"};
  }

  void declare(Arguments& arguments) override { flags_.declare(arguments); }

  ExitCode run() override {
    return answer_duels(flags_, [this](const duel::Game& game, const JobContext& context) {
      try {
        const duel::Analysis analysis = duel::analyse(game, context.limits);
        return Answer{flags_.json ? formats::to_json(game, analysis, context.id)
                                  : render::describe(game, analysis, terminal())};
      } catch (const duel::AnalysisGaveUp& gave_up) {
        if (flags_.json) throw;
        return Answer{render::describe(game, gave_up.solution(), {}, terminal()) +
                          "\nThe values of the moves are not known.\n",
                      gave_up};
      }
    });
  }

 private:
  BatchFlags flags_{formats::GameKind::duel};
};

}  // namespace

std::unique_ptr<Command> duel_analyse_command() { return std::make_unique<DuelAnalyse>(); }

}  // namespace catmouse::cli
