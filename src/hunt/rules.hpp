#pragma once

/// The hunt's rules, written once and plainly. Play, checking and every replay call these.
///
/// In one move every cat leaps like a chess knight, and then each free mouse in turn takes all its
/// steps toward the nearest cheese. A mouse whose last step ends on a cat is caught, and does not
/// eat there. The mice win with the last cheese, and the cats with the last mouse. Each of the
/// Readings replaces one of these points.

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "catmouse/hunt_state.hpp"
#include "core/geometry.hpp"

namespace catmouse::hunt {

/// What one mouse did in one move.
struct MouseMove {
  /// Where the move left it; none if it was caught on an earlier move.
  std::optional<Cell> cell;
  /// The cell after each step that it took.
  std::vector<Cell> steps;
  std::vector<Cell> eaten;
  bool caught = false;
};

/// Throws InputError for a size, speed or number of pieces out of range, or a misplaced piece.
void require_valid(const Game& game);
/// As for a game, but pieces may share cells, and the game may be over.
void require_valid(const State& state);

State start_of(const Game& game);
/// The other way: a game of the pieces that are still on the board.
Game game_at(const State& state);

/// "the cat" if it is the only one, and otherwise "cat 1" for index 0.
std::string name_of(Side side, std::size_t index, std::size_t count);

constexpr bool is_free(const std::optional<Cell>& mouse) { return mouse.has_value(); }
int free_mouse_count(const World& world);

/// Who has won, if the game has ended.
std::optional<Side> ending(const World& world);

/// Where a cat may go, in reading order. A cat with no other move stays.
std::vector<Cell> legal_moves(Size size, const Readings& readings, Cell cat);

/// Whether the cat with that index may go to the cell.
bool is_legal(const State& state, std::size_t cat, Cell to);
/// Throws InputError, saying what is wrong, unless it may.
void require_legal(const State& state, std::size_t cat, Cell to);

constexpr int squared_distance(Cell from, Cell to) {
  return (to.row - from.row) * (to.row - from.row) + (to.col - from.col) * (to.col - from.col);
}

/// Whether CheeseTies::south_east prefers a cheese to a rival that is just as near.
constexpr bool wins_tie(Cell cheese, Cell rival) {
  return std::pair(cheese.row + cheese.col, cheese.row) >
         std::pair(rival.row + rival.col, rival.row);
}

/// The index of the cheese that a mouse picks.
std::size_t chosen_cheese(Cell mouse, std::span<const Cell> cheeses, CheeseTies ties);

/// One step of a chess king. It stays within the rectangle that the two cells span.
constexpr Cell step_toward(Cell from, Cell to, MouseStep manner) {
  const auto sign = [](int value) { return int{value > 0} - int{value < 0}; };
  Offset step{sign(to.row - from.row), sign(to.col - from.col)};
  if (manner == MouseStep::bearing) {
    const int rows = (to.row - from.row) * step.rows;
    const int cols = (to.col - from.col) * step.cols;
    const int larger = std::max(rows, cols);
    // Within 22.5 degrees of an axis, whose tangent is sqrt(2) - 1.
    if ((rows + cols) * (rows + cols) <= 2 * larger * larger) {
      (rows > cols ? step.cols : step.rows) = 0;
    }
  }
  return from + step;
}

/// Takes a caught mouse off the board.
void remove_mouse(World& world, std::size_t mouse);

/// Whether there is a cat on the cell. It is asked exactly when one there would catch that mouse.
using MeetsCat = std::function<bool(std::size_t mouse, Cell cell)>;

/// The mice's half of a move, in which none is caught.
std::vector<MouseMove> move_mice(World& world, const Rules& rules);
/// The same among cats. It writes over `moves`, so that a long game need not allocate.
void move_mice(World& world, const Rules& rules, const MeetsCat& meets_cat,
               std::vector<MouseMove>& moves);

/// Plays one move, in which the cats go to the given cells, and tells what each mouse did.
/// Throws InputError, and changes nothing, if the game is over or the move is illegal.
std::vector<MouseMove> play_move(State& state, std::span<const Cell> cats);
/// The same, writing over `moves`.
void play_move(State& state, std::span<const Cell> cats, std::vector<MouseMove>& moves);

}  // namespace catmouse::hunt
