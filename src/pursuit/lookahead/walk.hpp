#pragma once

/// What the mouse can do whatever the cats do, by keeping out of every place that one can have come
/// to. docs/pursuit-solver.md has the proofs.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/budget_allocator.hpp"
#include "pursuit/lookahead/distances.hpp"
#include "pursuit/lookahead/race.hpp"
#include "pursuit/lookahead/state.hpp"

namespace catmouse::pursuit::lookahead {

/// The places of a 2x2 square of floor.
using Square = std::array<int, 4>;

struct Walk {
  /// The turn on which the mouse comes to food.
  int eats_on = never;
  /// The cats cannot win before this turn.
  int lasts_until = 0;
  /// How many places it came to, which proves nothing.
  int room = 0;
};

/// The witness of a walk.
struct Route {
  /// The mouse's place after each of its next moves.
  std::vector<int> places;
  /// Where it then dodges, if it does.
  std::optional<Square> square;
};

/// Holds under every rule. The arena and the rest must outlive it.
class Walker {
 public:
  Walker(const Arena& arena, Surveyor& surveyor, Effort& effort, Budget& budget);

  /// The best walk in a game that has not ended.
  Walk walk(const State& state, const Race& race);
  /// The last walk's moves in its first so many turns.
  Route route(int turns) const;

 private:
  /// A cat's distances, and the turn from which they count.
  struct Threat {
    Distances distances;
    int moved_on = 0;

    int at(int spot) const { return distances.turn(spot, moved_on); }
  };

  /// The earliest turns on which one cat, and a second, can be somewhere.
  struct Earliest {
    int first = never;
    int second = never;

    void add(int turn) {
      second = std::min(second, std::max(first, turn));
      first = std::min(first, turn);
    }
  };

  struct Visit {
    std::uint64_t walk = 0;
    int from = -1;
    Earliest threat;
  };

  /// How the best walk ends: the mouse comes to a spot, and goes back and forth between it and
  /// another, or the same one, or dodges.
  struct End {
    int spot = 0;
    std::optional<int> other;
    std::optional<Square> square;
  };

  std::span<const Threat> threats() const { return std::span(threats_).first(cats_); }
  /// The first visit to a spot, on that turn.
  void arrive(int spot, int from, int turn);
  /// Takes every step from a spot that it came to on that turn, and is safe on in the next.
  void leave(int spot, int turn);
  void shuttle(int spot, int other, int turn);
  /// Tries the squares at the spots in the queue from that index on.
  void dodge_from(std::size_t first);
  void dodge(int spot);
  void offer(int lasts_until, const End& end);

  const Arena& arena_;
  Surveyor& surveyor_;
  Spots& spots_;
  Links& links_;
  Effort& effort_;
  bool can_step_back_;
  bool can_dodge_;
  std::array<Threat, max_cats> threats_;
  std::size_t cats_ = 0;
  std::uint64_t walks_ = 0;
  BudgetVector<Visit> visits_;
  BudgetVector<int> queue_;
  std::size_t followed_ = 0;
  int started_on_ = 0;
  Walk best_;
  End end_;
};

}  // namespace catmouse::pursuit::lookahead
