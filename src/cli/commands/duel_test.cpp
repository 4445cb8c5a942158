#include "cli/test/test_command.hpp"
#include "core/text.hpp"
#include "duel/explanation.hpp"
#include "duel/settings.hpp"
#include "duel/solve.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/results/trial_json.hpp"
#include "lab/trials/duel_trials.hpp"
#include "render/duel_text.hpp"
#include "render/trial_text.hpp"

namespace catmouse::cli {
namespace {

class DuelTest : public TestCommand<duel::Game> {
 public:
  DuelTest() : TestCommand(formats::GameKind::duel) {}

  About about() const override {
    return {"duel", "test", "Find a board on which a program is wrong",
            "catmouse duel test --solution mine.py\n"
            "catmouse duel test --count 1000 -- java Main.java"};
  }

  void declare(Arguments& arguments) override {
    flags_.declare(arguments);
    flags_.board.declare_only_settings(arguments);
  }

 private:
  duel::Game to_game(formats::Board board, const formats::Overrides& overrides) const override {
    duel::Game game = formats::to_duel(std::move(board), overrides);
    lab::require_askable(game);
    return game;
  }

  std::vector<duel::Game> choose_boards(const Limits& /*limits*/) const override {
    std::vector<duel::Game> games = lab::trial_duels(flags_.count(), flags_.seed());
    const Settings settings = flags_.board.overrides().settings;
    for (duel::Game& game : games) duel::settings().apply(settings, game);
    lab::require_askable(games.front());
    return games;
  }

  lab::Exam<duel::Game> make_exam(const Limits& limits) const override {
    return {
        .question = [](const duel::Game& game) { return formats::to_leetcode(game); },
        .judge = [limits](const duel::Game& game,
                          std::string_view line) { return lab::judge_duel(game, line, limits); },
        .simplifications = lab::duel_simplifications};
  }

  std::string report(std::span<const duel::Game> boards, const lab::Findings<duel::Game>& found,
                     const Limits& limits) const override {
    const duel::Game& game = found.board;
    lab::Exhibit exhibit;
    if (found.failure) {
      exhibit = {.size = to_text(game.arena.grid.size()),
                 .board = flags_.json ? formats::to_board_json(game) : formats::to_leetcode(game),
                 .want = duel::mouse_wins(game, limits) ? "true" : "false",
                 .best_play = flags_.json ? "" : best_play(game, limits),
                 .hint = lab::likely_mistake(boards, found, limits)};
    }
    if (flags_.json) return formats::trial_json(flags_.board.game(), found, exhibit);
    return render::describe(found, exhibit, terminal());
  }

  static std::string best_play(const duel::Game& game, const Limits& limits) {
    Budget budget(limits);
    const duel::Solution solution = duel::solve(game, budget);
    return render::describe(
        game, solution, solution.reason ? duel::explain(game, budget) : std::nullopt, terminal());
  }
};

}  // namespace

std::unique_ptr<Command> duel_test_command() { return std::make_unique<DuelTest>(); }

}  // namespace catmouse::cli
