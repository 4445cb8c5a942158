#pragma once

/// The pursuit: cats chase a mouse over a graph or a grid, and both sides play perfectly.
///
/// The sides alternate, and in the cats' turn every cat moves. The cats win when one shares a place
/// with the mouse. The mouse wins by reaching food. There is no turn limit, so if neither side can
/// force a win the game is a standoff. LeetCode 913 and Cops and Robbers are cases of it.
///
/// A place is a plain number: a graph's vertex, or Size::index_of a grid's floor cell.
///
/// Every function here throws InputError for a game that breaks the rules, GaveUp at a limit, and
/// Cancelled when asked to stop.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "catmouse/errors.hpp"
#include "catmouse/graph.hpp"
#include "catmouse/grid.hpp"
#include "catmouse/limits.hpp"
#include "catmouse/shape.hpp"

namespace catmouse::pursuit {

/// The most cats in a game or a table. A number that is proved with no table may be higher.
inline constexpr int max_cats = 8;

using Board = std::variant<Graph, Grid>;

enum class CatOnFood : std::uint8_t {
  wins,     ///< A cat that stands on food wins.
  barred,   ///< A cat may not land or start on food, but may jump across it.
  allowed,  ///< Food is nothing to a cat.
};

/// Everything about a pursuit but where the pieces stand.
struct Arena {
  Board board;
  std::vector<int> food;
  /// How each side moves on a grid. On a graph they must be left as they are.
  Shape cat_moves = Shape::jump(1);
  Shape mouse_moves = Shape::jump(1);
  /// Whether a piece that has a move may stay. One that has none always stays.
  bool cat_pass = true;
  bool mouse_pass = true;
  /// Whether only one cat moves in a turn.
  bool lazy = false;
  CatOnFood cat_on_food = CatOnFood::wins;
  /// Whether a graph may have one-way edges.
  bool directed = false;

  friend bool operator==(const Arena&, const Arena&) = default;
};

struct Position {
  int mouse = 0;
  /// From 1 to max_cats. They may share a place.
  std::vector<int> cats;
  Side to_move = Side::mouse;

  friend bool operator==(const Position&, const Position&) = default;
};

struct Game {
  Arena arena;
  Position start;

  friend bool operator==(const Game&, const Game&) = default;
};

/// LeetCode 913: the mouse on 1, a cat on 2, food on 0 that is barred to the cat, and no passing.
Game leetcode_913(Graph graph);

/// One turn.
struct Move {
  Side by = Side::mouse;
  /// The places of all that side's pieces after it.
  std::vector<int> to;

  friend bool operator==(const Move&, const Move&) = default;
};

/// A win that one side can force.
struct Forced {
  Side by = Side::mouse;
  /// Its length when the winner hurries and the loser delays.
  int turns = 0;

  friend bool operator==(const Forced&, const Forced&) = default;
};

/// Who wins; none for a standoff. Does less work than solve().
std::optional<Side> winner(const Game& game, const Limits& limits = {});

struct Solution {
  /// None for a standoff.
  std::optional<Forced> forced;
  /// Best play by both sides: one move for each turn that the win takes.
  std::vector<Move> line;

  friend bool operator==(const Solution&, const Solution&) = default;
};

/// Who wins, and how.
Solution solve(const Game& game, const Limits& limits = {});

struct MoveValue {
  std::vector<int> to;
  /// Counted from the position before the move; none for a standoff.
  std::optional<Forced> forced;

  friend bool operator==(const MoveValue&, const MoveValue&) = default;
};

struct Analysis : Solution {
  /// Every move of the side to move, best first. Empty if the game is over.
  std::vector<MoveValue> legal_moves;

  friend bool operator==(const Analysis&, const Analysis&) = default;
};

/// The value of the position and of every legal move.
Analysis analyse(const Game& game, const Limits& limits = {});

/// Every position of an arena with a given count of cats, solved once to be asked many times.
/// Copies share the table, and threads may ask it at once.
class Table {
 public:
  Table(Arena arena, int cats, const Limits& limits = {});

  const Arena& arena() const;
  int cats() const;
  /// The memory that it holds.
  std::uint64_t bytes() const;

  /// None for a standoff.
  std::optional<Forced> forced(const Position& position, const Limits& limits = {}) const;
  /// A best move, which in a standoff is one that keeps it. None if the game is over.
  std::optional<Move> best_move(const Position& position, const Limits& limits = {}) const;
  Analysis analyse(const Position& position, const Limits& limits = {}) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

// Cops and Robbers. The cats choose their starts, the mouse then chooses its own, and the cats move
// first. An arena's food plays no part.

/// How the cats are sure to catch the mouse soonest.
struct Capture {
  /// A best place for each cat, in rising order.
  std::vector<int> start;
  /// The capture time: the cats' turns that it takes from there. 0 if they cover every place.
  int rounds = 0;

  friend bool operator==(const Capture&, const Capture&) = default;
};

/// How each side of a number was proved, in a sentence for people.
struct Why {
  std::string lower;
  std::string upper;

  friend bool operator==(const Why&, const Why&) = default;
};

/// What has been proved of a number.
struct Bounds {
  /// So many cats are too few.
  int more_than = 0;
  /// So many are enough. None only if the work stopped before the board's parts were found.
  std::optional<int> at_most;
  Why why;

  /// The number, if the bounds meet.
  std::optional<int> number() const { return at_most == more_than + 1 ? at_most : std::nullopt; }

  friend bool operator==(const Bounds&, const Bounds&) = default;
};

/// The cop number: the fewest cats that can force a capture. Throws NumberGaveUp at a limit, and
/// InputError if only a table of more than max_cats could tell, and that would fit.
int number(const Arena& arena, const Limits& limits = {});

/// The same, as bounds that meet and how they were proved.
Bounds prove_number(const Arena& arena, const Limits& limits = {});

/// The number of an undirected graph of up to 64 vertices under the default rules, for streams of
/// them. Bit `j` of row `i` says that `i` and `j` are joined. It is not checked that the rows are
/// symmetric and have no bit beyond their count. Allocates only if no shortcut settles the graph.
int number(std::span<const std::uint64_t> rows, const Limits& limits = {});

/// The capture by the fewest cats: the size of its start is the number. Throws as number() does.
Capture capture(const Arena& arena, const Limits& limits = {});

/// Whether that many cats can force a capture. Does less work than capture_with(). Both throw as
/// number() does, and take up to max_cats for each part or one cat for each place.
bool can_catch(const Arena& arena, int cats, const Limits& limits = {});

/// The capture by exactly that many cats, or none if the mouse escapes.
std::optional<Capture> capture_with(const Arena& arena, int cats, const Limits& limits = {});

/// The search for a board's number stopped at a limit, having proved this much.
class NumberGaveUp : public GaveUp {
 public:
  NumberGaveUp(const GaveUp& cause, Bounds bounds) : GaveUp(cause), bounds_(std::move(bounds)) {}

  const Bounds& bounds() const { return bounds_; }
  /// So many cats are too few. 0 if nothing is known.
  int more_than() const { return bounds_.more_than; }
  /// The number, if that was proved and only the rounds were not.
  std::optional<int> number() const { return bounds_.number(); }

 private:
  Bounds bounds_;
};

}  // namespace catmouse::pursuit
