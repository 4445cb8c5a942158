#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "core/budget_allocator.hpp"
#include "core/budget_map.hpp"
#include "pursuit/lookahead/state.hpp"
#include "pursuit/lookahead/terrain.hpp"

namespace catmouse::pursuit::lookahead {

/// The moves between some places and each spot. They are exact up to a horizon, and past it they
/// are a lower bound.
class Distances {
 public:
  using Moves = std::uint16_t;
  static constexpr Moves unmet = std::numeric_limits<Moves>::max();

  Distances() = default;
  Distances(std::span<const Moves> moves, int beyond) : moves_(moves), beyond_(beyond) {}

  bool is_exact(int spot) const { return spot < std::ssize(moves_) && moves_[spot] != unmet; }
  /// The earliest turn on which they can all have been made, by a piece that last moved on that
  /// one.
  int turn(int spot, int moved_on) const {
    if (is_exact(spot)) return moved_on + 2 * moves_[spot];
    return beyond_ == never ? never : moved_on + 2 * beyond_;
  }

 private:
  std::span<const Moves> moves_;
  /// For the spots that were not met: `never` if no horizon was in the way.
  int beyond_ = never;
};

/// Measures distances breadth-first, and keeps them. The arena and the rest must outlive it.
class Surveyor {
 public:
  Surveyor(const Arena& arena, Effort& effort, Budget& budget);

  Spots& spots() { return spots_; }
  Links& links(Side side) { return side == Side::cat && cat_links_ ? *cat_links_ : mouse_links_; }

  /// Moves the horizon out, if a game of so many turns could pass it, and says whether it did.
  bool look_ahead(int turns);
  /// Forgets the cats' distances if they take too much memory. Those handed out are valid until
  /// this or look_ahead() is called.
  void make_room();

  Distances from_cat(int place);
  /// To the nearest food. Not for cats that are barred from it.
  Distances to_food(Side side);

 private:
  struct Measured {
    BudgetVector<Distances::Moves> moves;
    int beyond = never;

    Distances view() const { return {moves, beyond}; }
  };

  /// From the spots in the queue.
  Measured measure(Links& links);
  Links& links_back(Side side);
  void forget_cats();

  const Arena& arena_;
  Effort& effort_;
  Budget& budget_;
  Spots spots_;
  Links mouse_links_;
  /// None if they are the mouse's.
  std::optional<Links> cat_links_;
  std::array<std::optional<Links>, 2> links_back_;
  int horizon_;
  std::array<std::optional<Measured>, 2> to_food_;
  BudgetVector<Measured> from_cats_;
  BudgetMap<int, Distances> by_place_;
  std::uint64_t kept_bytes_ = 0;
  std::uint64_t most_bytes_;
  BudgetVector<int> queue_;
};

}  // namespace catmouse::pursuit::lookahead
