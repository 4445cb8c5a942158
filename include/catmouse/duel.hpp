#pragma once

/// The duel: a cat and a mouse jump between walls toward food, and both play perfectly.
///
/// On its turn a player stays, or jumps up to its jump length north, south, east or west without
/// crossing a wall. The cat wins by sharing a cell with the mouse or by reaching the food. The
/// mouse wins by reaching the food, if it does so within the turn limit.
///
/// Every function here throws InputError for a game that breaks the rules, GaveUp at a limit, and
/// Cancelled when asked to stop.

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "catmouse/errors.hpp"
#include "catmouse/grid.hpp"
#include "catmouse/limits.hpp"

namespace catmouse::duel {

/// Everything about a duel but where the two players stand.
struct Arena {
  Grid grid;
  Cell food;
  int cat_jump = 0;
  int mouse_jump = 0;
  /// The last turn on which the mouse may win; none for no limit. A turn is one player's move.
  std::optional<int> turn_limit = 1000;

  friend bool operator==(const Arena&, const Arena&) = default;
};

struct Position {
  Cell mouse;
  Cell cat;
  Side to_move = Side::mouse;

  friend bool operator==(const Position&, const Position&) = default;
};

struct Game {
  Arena arena;
  Position start;

  friend bool operator==(const Game&, const Game&) = default;
};

/// One turn. A player that stays moves to its own cell.
struct Move {
  Side by = Side::mouse;
  Cell to;

  friend bool operator==(const Move&, const Move&) = default;
};

/// Why the cat wins: the first of these that holds. Later versions may add reasons.
enum class Reason : std::uint8_t {
  over,        ///< The cat starts on the mouse or on the food.
  cut_off,     ///< The mouse has no path to the food.
  outrun,      ///< If both run for the food, the cat lands first.
  turn_limit,  ///< The mouse has a forced win, but a longer one than the limit allows.
  blocked,     ///< The mouse is near enough, but the cat can stop it.
  /// The mouse has no win in time, and one of the Limits stopped the work that would tell
  /// `turn_limit` from `blocked`.
  no_win_in_limit,
};

struct Solution {
  Side winner = Side::cat;
  /// Set exactly when the cat wins.
  std::optional<Reason> reason;
  /// When the mouse wins, best play by both sides: one move for each turn that the win takes.
  std::vector<Move> line;
  /// Set exactly when the reason is `no_win_in_limit`: what stopped the work.
  std::optional<GaveUp> gave_up;

  friend bool operator==(const Solution& first, const Solution& second) {
    return first.winner == second.winner && first.reason == second.reason &&
           first.line == second.line;
  }
};

/// Whether the mouse wins. Does less work than solve().
bool mouse_wins(const Game& game, const Limits& limits = {});

/// Who wins, and how or why. Throws GaveUp only if the winner is not yet known.
Solution solve(const Game& game, const Limits& limits = {});

/// A win that one side can force when there is no turn limit.
struct Forced {
  Side by = Side::mouse;
  /// Its length when the winner hurries and the loser delays.
  int turns = 0;

  friend bool operator==(const Forced&, const Forced&) = default;
};

struct MoveValue {
  Cell to;
  /// Counted from the position before the move; none for a standoff.
  std::optional<Forced> forced;

  friend bool operator==(const MoveValue&, const MoveValue&) = default;
};

struct Analysis {
  /// The winner under the turn limit.
  Side winner = Side::cat;
  /// Set exactly when the cat wins.
  std::optional<Reason> reason;
  /// None for a standoff, which the cat wins by default.
  std::optional<Forced> forced;
  /// Every move of the side to move, staying included, best first. Empty if the game is over.
  std::vector<MoveValue> legal_moves;
  /// Best play to the forced result; empty for a standoff.
  std::vector<Move> line;
  /// Where the mouse could start and win, with the cat where it is. In reading order.
  std::vector<Cell> winning_mouse_starts;
  /// Where the cat could start and win, with the mouse where it is. In reading order.
  std::vector<Cell> winning_cat_starts;

  friend bool operator==(const Analysis&, const Analysis&) = default;
};

/// What analyse() throws when it reaches a limit with the winner already proved.
class AnalysisGaveUp : public GaveUp {
 public:
  AnalysisGaveUp(const GaveUp& cause, Solution solution)
      : GaveUp(cause), solution_(std::move(solution)) {}

  const Solution& solution() const { return solution_; }

 private:
  Solution solution_;
};

/// The value of the position and of every legal move. Far slower than solve() on large boards.
Analysis analyse(const Game& game, const Limits& limits = {});

/// A start from which the mouse wins, and the turns that it takes.
struct WinningStart {
  Cell mouse;
  Cell cat;
  int turns = 0;

  friend bool operator==(const WinningStart&, const WinningStart&) = default;
};

struct Survey {
  /// The ways to put mouse, cat and food on three different cells, with the food where it is.
  std::uint64_t starts = 0;
  std::uint64_t mouse_wins = 0;
  /// Further forced wins for the mouse, which the turn limit takes away.
  std::uint64_t past_limit = 0;
  /// The first start, in reading order of mouse then cat, with the longest win within the limit.
  std::optional<WinningStart> longest;
  /// How many cat starts a mouse beats from each cell, by Size::index_of.
  std::vector<std::uint32_t> wins_by_mouse_cell;

  friend bool operator==(const Survey&, const Survey&) = default;
};

/// Solves every start in an arena at once.
Survey survey(const Arena& arena, Side to_move = Side::mouse, const Limits& limits = {});

}  // namespace catmouse::duel
