#include <gmock/gmock.h>

#include <string_view>

#include "duel/minimax.hpp"
#include "duel/rules.hpp"

namespace catmouse::duel {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Game game_of(const std::vector<std::string_view>& rows, int cat_jump, int mouse_jump) {
  const Size size{static_cast<int>(rows.size()), static_cast<int>(rows.front().size())};
  Game game{{Grid(size), {}, cat_jump, mouse_jump}};
  for (int index = 0; index < size.cell_count(); ++index) {
    const Cell cell = size.cell_at(index);
    const char letter = rows[cell.row][cell.col];
    game.arena.grid.set_wall(cell, letter == '#');
    if (letter == 'M') game.start.mouse = cell;
    if (letter == 'C') game.start.cat = cell;
    if (letter == 'F') game.arena.food = cell;
  }
  return game;
}

Game open_board(int side, Cell mouse, Cell cat, Cell food) {
  return {{Grid({side, side}), food, 1, 2, std::nullopt}, {mouse, cat}};
}

TEST(Rules, AJumpCrossesPiecesButNotWalls) {
  const Game game = game_of({".#MCF.."}, 1, 3);
  const std::vector<Cell> expected{{0, 2}, {0, 3}, {0, 4}, {0, 5}};
  EXPECT_EQ(legal_moves(game.arena, game.start), expected);
}

TEST(Rules, TheCatTakesEveryTieOnOneCell) {
  const Arena arena = game_of({"MCF"}, 1, 1).arena;
  EXPECT_EQ(ending(arena, {arena.food, arena.food}), Side::cat);
  EXPECT_EQ(ending(arena, {arena.food, {0, 1}}), Side::mouse);
  EXPECT_EQ(ending(arena, {{0, 0}, {0, 1}}), std::nullopt);
}

TEST(Solve, NamesEachReason) {
  EXPECT_EQ(solve(game_of({"M#.CF"}, 1, 4)).reason, Reason::cut_off);
  EXPECT_EQ(solve(game_of({"M..CF"}, 1, 1)).reason, Reason::outrun);
  EXPECT_EQ(solve(game_of({"M.C...F"}, 1, 3)).reason, Reason::blocked);
  Game game = game_of({"####F", "#C...", "M...."}, 1, 2);
  game.arena.turn_limit = 5;
  EXPECT_EQ(solve(game).line.size(), 5U);
  game.arena.turn_limit = 4;
  EXPECT_EQ(solve(game).reason, Reason::turn_limit);
  game.start.cat = game.arena.food;
  EXPECT_EQ(solve(game).reason, Reason::over);
}

TEST(Solve, FindsAWinThatOutlastsTheCatsRunToTheFood) {
  Game game = game_of({"......", "......", "....F.", ".#....", "......", ".M.C.."}, 1, 3);
  game.start.to_move = Side::cat;
  const int cat_landing_turn = 7;
  EXPECT_GT(std::ssize(solve(game).line), cat_landing_turn);
  EXPECT_TRUE(mouse_wins(game));
}

TEST(Solve, TakesTheLargestNumbers) {
  constexpr int largest = std::numeric_limits<int>::max();
  for (const std::string_view row : {"M..F#C", "M........F#C"}) {
    Game game = game_of({row}, largest, largest);
    game.arena.turn_limit = largest;
    EXPECT_EQ(solve(game).line.size(), 1U);
    EXPECT_EQ(analyse(game).forced, (Forced{Side::mouse, 1}));
  }
}

TEST(Solve, SettlesACloseFightOnAMapTooLargeForTheWholeTable) {
  const Limits limits{.memory_bytes = 64 << 20};
  const Solution near = solve(open_board(24, {12, 8}, {12, 9}, {12, 16}));
  const Solution far = solve(open_board(1000, {512, 508}, {512, 509}, {512, 516}), limits);
  ASSERT_GT(near.line.size(), 7U);
  EXPECT_EQ(far.line.size(), near.line.size());
}

TEST(Solve, ProvesABlockOnAMapTooLargeForTheWholeTable) {
  Game game = open_board(1024, {500, 500}, {500, 503}, {500, 506});
  const Limits limits{.memory_bytes = 64 << 20};
  const Analysis near = analyse(open_board(31, {15, 12}, {15, 15}, {15, 18}));
  ASSERT_EQ(near.reason, Reason::blocked);
  EXPECT_EQ(solve(game, limits).reason, Reason::blocked);
  game.arena.turn_limit = 1000;
  EXPECT_EQ(solve(game, limits).reason, Reason::blocked);
}

TEST(Limits, RefuseATableBeforeItIsAllocated) {
  const Game game = open_board(1024, {0, 0}, {5, 5}, {9, 9});
  const Limits limits{.memory_bytes = 1 << 30};
  EXPECT_THAT([&] { survey(game.arena, Side::mouse, {.memory_bytes = 1 << 20}); },
              ThrowsMessage<GaveUp>(HasSubstr("at least 9")));
  EXPECT_THAT([&] { analyse(game, limits); }, ThrowsMessage<GaveUp>(HasSubstr("256 GiB")));
}

TEST(Limits, StopEverySolver) {
  Game game = open_board(40, {20, 8}, {20, 9}, {20, 30});
  game.arena.turn_limit = 1000;
  const Limits cancelled{.cancelled = [] { return true; }};
  EXPECT_THROW(solve(game, cancelled), Cancelled);
  EXPECT_THROW(analyse(game, cancelled), Cancelled);
  EXPECT_THROW(survey(game.arena, Side::mouse, cancelled), Cancelled);
  EXPECT_THROW(minimax(game, cancelled), Cancelled);
  EXPECT_THROW(minimax(game, {.memory_bytes = 1 << 16}), GaveUp);
}

TEST(Minimax, GoesDeeperThanTheCallStackCould) {
  Game game = game_of({"M#C#F"}, 1, 1);
  game.arena.turn_limit = 200'000;
  EXPECT_EQ(minimax(game).states, 200'000U);
  game.arena.turn_limit.reset();
  EXPECT_THROW(minimax(game), InputError);
}

TEST(Rules, SayWhyAMoveIsIllegal) {
  const Game game = game_of({"M#.F", "....", "....", "...C"}, 1, 2);
  const std::vector<std::pair<Cell, std::string>> faults{{{4, 0}, "outside"},
                                                         {{0, 1}, "is a wall"},
                                                         {{1, 1}, "same row or column"},
                                                         {{3, 0}, "at most 2"},
                                                         {{0, 2}, "stands between"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { require_legal(game.arena, game.start, fault.first); },
                ThrowsMessage<InputError>(HasSubstr(fault.second)));
  }
}

}  // namespace
}  // namespace catmouse::duel
