#pragma once

/// The hunt: cats that move like chess knights must catch greedy mice before the cheese is gone.
///
/// In one move every cat leaps, and then each free mouse takes its steps, like a chess king, toward
/// the nearest cheese. A mouse that ends its move on a cat's cell is caught. The mice never react
/// to the cats, so the task is to plan the cats' moves. Readings has the variations on these rules.

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "catmouse/errors.hpp"
#include "catmouse/grid.hpp"
#include "catmouse/limits.hpp"
#include "catmouse/shape.hpp"

namespace catmouse::hunt {

/// Which of two equally near cheeses a mouse prefers.
enum class CheeseTies : std::uint8_t {
  south_east,  ///< The larger row + column, and then the larger row.
  first,       ///< The earlier in Game::cheeses.
};

/// When a mouse picks its cheese.
enum class MouseTarget : std::uint8_t {
  nearest,  ///< Before every step.
  keep,     ///< Only before a step for which it has none, or its own is gone.
};

/// How a mouse steps toward its cheese.
enum class MouseStep : std::uint8_t {
  diagonal,  ///< Diagonally, until it is in line with the cheese.
  bearing,   ///< In the nearest of the eight compass directions.
};

/// What a fast mouse does when it steps onto a cheese.
enum class AfterMeal : std::uint8_t {
  run,   ///< It takes the rest of its steps.
  stop,  ///< It ends its move, and so can be caught there.
};

/// In which half of a move a mouse can be caught.
enum class CaptureTime : std::uint8_t {
  end,     ///< When it ends its move on a cat.
  either,  ///< Also when a cat lands on it.
};

/// What becomes of the cheese on which a mouse is caught.
enum class CaughtOnCheese : std::uint8_t {
  saved,
  eaten,  ///< If it was the last, the mice win.
};

/// The points on which statements of the problem differ. They combine freely.
struct Readings {
  CheeseTies cheese_ties = CheeseTies::south_east;
  MouseTarget mouse_target = MouseTarget::nearest;
  MouseStep mouse_step = MouseStep::diagonal;
  AfterMeal after_meal = AfterMeal::run;
  CaptureTime capture = CaptureTime::end;
  CaughtOnCheese caught_on_cheese = CaughtOnCheese::saved;
  /// Whether a cat that has a move may stay. One that has none always stays.
  bool cat_pass = false;
  Shape cat_moves = Shape::knight();

  friend bool operator==(const Readings&, const Readings&) = default;
};

/// Every piece starts on a cell of its own. Cats and mice are numbered in the order given here.
struct Game {
  static constexpr int max_cats = 16;
  static constexpr int max_mice = 32;
  static constexpr int max_cheeses = 4096;
  static constexpr int max_mouse_speed = 64;

  Size size;
  std::vector<Cell> cats;
  std::vector<Cell> mice;
  std::vector<Cell> cheeses;
  /// The steps that each mouse takes in one move.
  int mouse_speed = 1;
  Readings readings{};

  friend bool operator==(const Game&, const Game&) = default;
};

/// What a winning plan costs. Less cheese eaten is better, and then fewer moves.
struct Cost {
  int cheese_eaten = 0;
  int moves = 0;

  friend constexpr auto operator<=>(const Cost&, const Cost&) = default;
};

/// For each move, every cat's cell after it.
using Plan = std::vector<std::vector<Cell>>;

/// For each move, every mouse's cell after it; none for a mouse caught on an earlier move.
using MouseRoutes = std::vector<std::vector<std::optional<Cell>>>;

/// The mice that one cat catches in one move. Moves, cats and mice are numbered from 1 here.
struct Capture {
  int move = 0;
  /// The first of the cats on the cell.
  int cat = 0;
  std::vector<int> mice;
  Cell cell;

  friend bool operator==(const Capture&, const Capture&) = default;
};

/// A way for the cats to win.
struct Chase {
  Plan plan;
  MouseRoutes mice;
  Cost cost;
  /// True only if the search has proved that no plan costs less.
  bool optimal = false;
  /// In order of move, and then of cat.
  std::vector<Capture> captures{};

  friend bool operator==(const Chase&, const Chase&) = default;
};

struct Options {
  /// "reach", "bfs", "dfs", "iddfs", "astar:gap", "astar:intercept" (also "astar"), "astar:mean"
  /// or "astar:euclid". Later versions may add names.
  std::string search = "reach";
  /// Turns duplicate detection off.
  bool tree = false;
};

struct Solution {
  /// The full name of the search that ran.
  std::string search;
  /// None if the search gave up before it found a plan.
  std::optional<Side> winner;
  /// Set exactly when the cats win.
  std::optional<Chase> chase;
  /// Set if the search stopped at a limit. The chase, if any, is then the best found so far.
  std::optional<GaveUp> gave_up;
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  double seconds = 0;
};

/// Plans the cats' moves, or proves that the mice win.
///
/// Throws InputError for an unknown search or a game that breaks the rules, and Cancelled when
/// asked to stop. Reaching a limit is reported in the solution, beside what was found by then.
Solution solve(const Game& game, const Options& options = {}, const Limits& limits = {});

}  // namespace catmouse::hunt
