#include "cli/test/test_command.hpp"
#include "core/text.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/results/trial_json.hpp"
#include "lab/trials/pursuit_trials.hpp"
#include "render/pursuit_text.hpp"
#include "render/trial_text.hpp"

namespace catmouse::cli {
namespace {

class PursuitTest : public TestCommand<pursuit::Game> {
 public:
  PursuitTest() : TestCommand(formats::GameKind::pursuit) {}

  About about() const override {
    return {"pursuit", "test", "Find a graph on which a LeetCode 913 program is wrong",
            "catmouse pursuit test --solution mine.cpp\ncatmouse pursuit test case.txt -- ./mine"};
  }

  void declare(Arguments& arguments) override { flags_.declare(arguments); }

 private:
  static std::string lists_of(const pursuit::Game& game) {
    return formats::to_leetcode(std::get<Graph>(game.arena.board));
  }

  pursuit::Game to_game(formats::Board board, const formats::Overrides& overrides) const override {
    pursuit::Game game = formats::to_pursuit(std::move(board), overrides).game;
    lab::require_askable(game);
    return game;
  }

  std::vector<pursuit::Game> choose_boards(const Limits& /*limits*/) const override {
    return lab::trial_pursuits(flags_.count(), flags_.seed());
  }

  lab::Exam<pursuit::Game> make_exam(const Limits& limits) const override {
    return {
        .question = lists_of,
        .judge = [limits](const pursuit::Game& game,
                          std::string_view line) { return lab::judge_pursuit(game, line, limits); },
        .simplifications = lab::pursuit_simplifications};
  }

  std::string report(std::span<const pursuit::Game> boards,
                     const lab::Findings<pursuit::Game>& found,
                     const Limits& limits) const override {
    const pursuit::Game& game = found.board;
    lab::Exhibit exhibit;
    if (found.failure) {
      exhibit = {.size = counted(pursuit::place_limit(game.arena.board), "vertex", "vertices"),
                 .board = flags_.json ? formats::to_board_json(game) : lists_of(game),
                 .want = std::string(lab::right_answer(game, limits)),
                 .best_play = render::describe({game}, pursuit::solve(game, limits), terminal()),
                 .hint = lab::likely_mistake(boards, found, limits)};
    }
    if (flags_.json) return formats::trial_json(flags_.board.game(), found, exhibit);
    return render::describe(found, exhibit, terminal());
  }
};

}  // namespace

std::unique_ptr<Command> pursuit_test_command() { return std::make_unique<PursuitTest>(); }

}  // namespace catmouse::cli
