#include "pursuit_starts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "catmouse/read.hpp"
#include "core/random.hpp"
#include "measure.hpp"
#include "pursuit/regions.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/values.hpp"

namespace catmouse::bench {
namespace {

using pursuit::Game;
using pursuit::Values;

double processor_seconds(const std::function<void()>& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Every piece is on a place of its own, at most `reach` rows and columns from the mouse if there
/// is room for that.
Game random_start(Random& random, const Grid& grid, int cats, bool has_food, int reach) {
  std::vector<int> places = pursuit::places_of(grid);
  const auto take = [&] {
    std::swap(places.at(random.below(static_cast<int>(places.size()))), places.back());
    const int place = places.back();
    places.pop_back();
    return place;
  };
  Game game{.arena = {.board = grid}, .start = {.mouse = take()}};
  const Cell mouse = grid.size().cell_at(game.start.mouse);
  const auto is_far = [&](int place) {
    const Cell cell = grid.size().cell_at(place);
    return std::max(std::abs(cell.row - mouse.row), std::abs(cell.col - mouse.col)) > reach;
  };
  const auto near = std::ssize(places) - std::ranges::count_if(places, is_far);
  if (near > cats) std::erase_if(places, is_far);
  if (has_food) game.arena.food = {take()};
  while (std::ssize(game.start.cats) < cats) game.start.cats.push_back(take());
  return game;
}

void require_a_whole_line(Game game, const pursuit::Solution& solution) {
  for (const pursuit::Move& move : solution.line) {
    require(!pursuit::ending(game.arena, game.start), "a line goes on after its end");
    pursuit::require_legal(game.arena, game.start, move.to);
    game.start = pursuit::after_move(game.start, move.to);
  }
  require(!solution.forced || pursuit::ending(game.arena, game.start) == solution.forced->by,
          "a line does not end in its win");
}

void print_settled(const char* kind, int count, const std::function<Game(int)>& draw) {
  std::vector<double> times;
  for (int index = 0; index < count; ++index) {
    const Game game = draw(index);
    try {
      pursuit::Solution solution;
      const Limits limits{.seconds = 1, .memory_bytes = 1 << 30, .threads = 1};
      times.push_back(processor_seconds([&] { solution = pursuit::solve(game, limits); }));
      require_a_whole_line(game, solution);
    } catch (const GaveUp&) {
      continue;
    }
  }
  std::ranges::sort(times);
  fmt::print("  {}: {} of {} within 1 s, with a median of {}\n", kind, times.size(), count,
             std::ssize(times) > count / 2 ? duration_text(times[count / 2]) : "over 1 s");
}

/// What winner() would do with no search, or solve() short of reading out the line.
std::optional<Side> by_tables(const Game& game, Values::Detail detail, const Limits& limits) {
  Budget budget(limits);
  const auto cats = pursuit::range_of(game, Side::cat, budget);
  const auto mouse = pursuit::range_of(game, Side::mouse, budget);
  Values values(game.arena, {cats, mouse}, static_cast<int>(game.start.cats.size()), detail,
                budget);
  const std::optional<Side> side = values.find_winner(game.start);
  if (side && detail == Values::Detail::line) values.learn_win(game.start, *side);
  return side;
}

void compare_with_tables(int side, int cats, bool has_food, Values::Detail detail) {
  constexpr int count = 12;
  const Limits limits{.threads = 1};
  const bool wants_line = detail == Values::Detail::line;
  double baseline = 0;
  double fast = 0;
  for (int index = 0; index < count; ++index) {
    Random random(side, index);
    const Game game = random_start(random, Grid({side, side}), cats, has_food, side);
    std::optional<Side> expected;
    std::optional<Side> found;
    baseline += processor_seconds([&] { expected = by_tables(game, detail, limits); });
    fast += processor_seconds([&] {
      if (!wants_line) {
        found = pursuit::winner(game, limits);
      } else if (const auto forced = pursuit::solve(game, limits).forced) {
        found = forced->by;
      }
    });
    require(found == expected, "the winner differs from the table's");
  }
  print_ratio(fmt::format("{} on {}x{}, {} cats, {}", wants_line ? "Line" : "Verdict", side, side,
                          cats, has_food ? "one food" : "no food"),
              baseline / count, fast / count);
}

}  // namespace

void measure_starts_on(const std::string& path) {
  const Grid grid =
      std::get<Grid>(read_games<pursuit::Arena>(read_file(path), {.file = path}).at(0).board);
  const int whole = std::max(grid.size().rows, grid.size().cols);
  fmt::print("Starts on {}\n", path);
  print_settled("One food and 1 to 3 cats, anywhere", 300, [&](int index) {
    Random random(1, index);
    return random_start(random, grid, 1 + index % 3, true, whole);
  });
  print_settled("No food, and 2 or 3 cats within 7 cells", 30, [&](int index) {
    Random random(2, index);
    return random_start(random, grid, 2 + index % 2, false, 7);
  });
}

void measure_starts_against_tables() {
  for (const int side : {8, 16, 24}) {
    for (const bool has_food : {true, false}) {
      compare_with_tables(side, 2, has_food, Values::Detail::winner);
      compare_with_tables(side, 2, has_food, Values::Detail::line);
    }
  }
}

}  // namespace catmouse::bench
