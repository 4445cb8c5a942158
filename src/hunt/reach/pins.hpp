#pragma once

#include <array>
#include <optional>
#include <span>

#include "hunt/reach/effort.hpp"
#include "hunt/reach/schedule.hpp"

namespace catmouse::hunt::reach {

/// A waypoint at which a cat would catch a mouse, and the cats that may be there.
struct Chance {
  Waypoint place;
  CatSet cats = 0;
  /// How many of the mouse's steps it depends on.
  int steps = 0;
};

/// However a schedule's captures are shared out, each of these cats makes one of these captures: no
/// cat can make two of them, no other cat can make any, and there are as many of them as cats.
struct Pin {
  CatSet cats = 0;
  CaptureSet captures = 0;

  /// Whether one of the cats could also be at a waypoint, before its capture or after.
  bool allows(const Waypoint& place, const Schedule& schedule, const Pack& pack) const;
};

/// Finds a pin for a capture that is in none yet, and strikes its cats off the captures that they
/// are then too busy for. It goes by pairs of captures only, and so misses some.
std::optional<Pin> pin_another(Schedule& schedule);

/// The anchors of the cats' sets, going by the latest pin on each cat.
class Whereabouts {
 public:
  Whereabouts(const Pack& pack, Budget& budget);

  /// Gives some chances of one leg the cats that may be there. They must be no earlier than any
  /// promised capture.
  void find_cats(std::span<Chance> chances, const Pack& pack, Effort& effort) const;

  void allow_for(const Pin& pin, const Schedule& schedule, const Mobility& mobility);

 private:
  struct Anchor {
    Waypoint place;
    CatSet cats;
  };

  BudgetVector<Anchor> anchors_;
  /// For each cat, the first capture of the pin that its anchors come from.
  std::array<std::uint8_t, Game::max_cats> since_{};
};

}  // namespace catmouse::hunt::reach
