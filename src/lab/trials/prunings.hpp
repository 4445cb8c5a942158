#pragma once

/// The ways in which solutions skip moves that look useless, in either game. They pick out the
/// boards that need such a move, and explain a program's answers. No right answer comes from here.

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "catmouse/duel.hpp"
#include "catmouse/pursuit.hpp"
#include "lab/trials/places.hpp"

namespace catmouse::lab {

/// What a solution can see of a move at a glance.
struct Glance {
  /// How much further it leaves the piece from the food or the hole, and from the other piece.
  int from_goal = 0;
  int from_other = 0;
  bool stays = false;
  /// Whether a jump is shorter than the piece's longest, and whether it could have gone on.
  bool is_short = false;
  bool stops_early = false;
};

enum class Ruler : std::uint8_t { path, manhattan };

/// The places that a piece keeps away from.
enum class Shunned : std::uint8_t { none, previous, visited };

struct Pruning {
  /// Completes "Its answers are those of a game in which ...".
  std::string_view clause;
  Side side = Side::mouse;
  bool (*keeps)(const Glance&) = nullptr;
  Ruler ruler = Ruler::path;
  Shunned shunned = Shunned::none;
};

std::span<const Pruning> duel_prunings();
std::span<const Pruning> pursuit_prunings();

/// When a solution tries a pruned move after all: if it has no other, if the move wins at once, or
/// never. A piece with no move to try loses.
enum class Leeway : std::uint8_t { when_stuck, to_win, none };

inline constexpr std::array leeways{Leeway::when_stuck, Leeway::to_win, Leeway::none};

/// A duel's arena with no turn limit, or a graph of LeetCode 913.
struct SmallArena {
  static constexpr int most_places = 64;

  explicit SmallArena(const duel::Arena& arena);
  explicit SmallArena(const Graph& graph);

  Places moves(Side side, int from) const { return (side == Side::mouse ? mouse : cat)[from]; }
  Glance glance(const Pruning& pruning, int from, int to, int other) const;

  int size = 0;
  int goal = 0;
  /// Of a duel, and 0 for a graph.
  int cols = 0;
  int mouse_jump = 0;
  int cat_jump = 0;
  /// Where each can go from each place.
  std::array<Places, most_places> mouse{};
  std::array<Places, most_places> cat{};

 private:
  void measure_paths(const std::array<Places, most_places>& steps);
  int distance(Ruler ruler, int from, int to) const;

  std::array<std::array<std::uint8_t, most_places>, most_places> paths_{};
};

/// The mouse is to move.
struct SmallStart {
  int mouse = 0;
  int cat = 0;

  friend bool operator==(const SmallStart&, const SmallStart&) = default;
};

/// The starts from which the pruned side does worse than it should. A search over visited places
/// can take exponential time, so a start that is not soon settled is left out.
std::vector<SmallStart> spoilt_starts(const Pruning& pruning, const SmallArena& arena,
                                      Leeway leeway = Leeway::when_stuck);

/// Whether the game's own start is one of those. False for a board of more than 64 places.
bool spoils(const Pruning& pruning, const duel::Game& game, Leeway leeway = Leeway::when_stuck);
bool spoils(const Pruning& pruning, const pursuit::Game& game, Leeway leeway = Leeway::when_stuck);

}  // namespace catmouse::lab
