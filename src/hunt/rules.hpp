#pragma once

/// The hunt's rules, written once and plainly. Play, checking and every replay call these.
///
/// In one move every cat leaps like a chess knight, and then each free mouse in turn takes all its
/// steps toward the nearest cheese. A mouse whose last step ends on a cat is caught, and does not
/// eat there. The mice win with the last cheese, and the cats with the last mouse.

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "catmouse/hunt.hpp"
#include "core/geometry.hpp"

namespace catmouse::hunt {

/// A knight's leaps, in the reading order of the cells that they land on.
inline constexpr std::array<Offset, 8> knight_leaps{
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

/// Everything but the cats.
struct World {
  /// None for a mouse that has been caught.
  std::vector<std::optional<Cell>> mice;
  /// The cheese that is left.
  std::vector<Cell> cheeses;

  friend auto operator<=>(const World&, const World&) = default;
};

/// A game between two moves. Pieces may share cells, except that no free mouse is on a cheese.
struct State {
  Size size;
  int mouse_speed = 1;
  std::vector<Cell> cats;
  World world;

  friend auto operator<=>(const State&, const State&) = default;
};

/// What one mouse did in one move.
struct MouseMove {
  /// Where the move left it; none if it was caught on an earlier move.
  std::optional<Cell> cell;
  /// The cell after each step: fewer than its speed only if the cheese ran out.
  std::vector<Cell> steps;
  std::vector<Cell> eaten;
  bool caught = false;
};

/// Throws InputError for a size, speed or number of pieces out of range, or a misplaced piece.
void require_valid(const Game& game);
/// As for a game, but pieces may share cells, and the game may be over.
void require_valid(const State& state);

State start_of(const Game& game);

/// "the cat" if it is the only one, and otherwise "cat 1" for index 0.
std::string name_of(Side side, std::size_t index, std::size_t count);

int free_mouse_count(const World& world);

/// Who has won, if the game has ended.
std::optional<Side> ending(const World& world);

/// Where a cat may go, in reading order. A cat with no leap has one move: to stay.
std::vector<Cell> legal_moves(Size size, Cell cat);
bool is_legal_move(Size size, Cell from, Cell to);

constexpr int squared_distance(Cell from, Cell to) {
  return (to.row - from.row) * (to.row - from.row) + (to.col - from.col) * (to.col - from.col);
}

/// Whether a mouse prefers a cheese to a rival that is just as near: ties go to the south-east.
constexpr bool wins_tie(Cell cheese, Cell rival) {
  return std::pair(cheese.row + cheese.col, cheese.row) >
         std::pair(rival.row + rival.col, rival.row);
}

/// The index of the cheese that a mouse heads for.
std::size_t chosen_cheese(Cell mouse, std::span<const Cell> cheeses);

/// One step of a chess king.
constexpr Cell step_toward(Cell from, Cell to) {
  const auto sign = [](int value) { return int{value > 0} - int{value < 0}; };
  return from + Offset{sign(to.row - from.row), sign(to.col - from.col)};
}

/// The mice's half of a move. `is_caught(mouse, cell)` is asked as each takes its last step.
std::vector<MouseMove> move_mice(World& world, int speed,
                                 const std::function<bool(std::size_t, Cell)>& is_caught);

/// Plays one move, in which the cats go to the given cells, and tells what each mouse did.
/// Throws InputError, and changes nothing, if the game is over or the move is illegal.
std::vector<MouseMove> play_move(State& state, std::span<const Cell> cats);

/// For each mouse, its cell after each of the next moves if no mouse is caught. The paths stop
/// when the cheese runs out, or after `most_moves`. A caught mouse's path is empty.
std::vector<std::vector<Cell>> coming_paths(const State& state, int most_moves);

}  // namespace catmouse::hunt
