#pragma once

#include <array>
#include <optional>

#include "hunt/reach/schedule.hpp"

namespace catmouse::hunt::reach {

/// However a schedule's captures are shared out, each of these cats makes one of these captures: no
/// cat can make two of them, no other cat can make any, and there are as many of them as cats.
struct Pin {
  CatSet cats = 0;
  CaptureSet captures = 0;

  /// Whether one of the cats could also be at a waypoint, before its capture or after.
  bool allows(const Waypoint& place, const Schedule& schedule, const Mobility& mobility) const;
};

/// Finds a pin for a capture that is in none yet, and strikes its cats off the captures that they
/// are then too busy for. It goes by pairs of captures only, and so misses some.
std::optional<Pin> pin_another(Schedule& schedule);

/// The anchors of the cats' sets, going by the latest pin on each cat.
class Whereabouts {
 public:
  Whereabouts(const Pack& pack, Budget& budget);

  /// The cats that may be at a waypoint, which must be no earlier than any promised capture.
  CatSet reaching(const Waypoint& place, const Mobility& mobility) const {
    CatSet cats = 0;
    for (const Anchor& anchor : anchors_) {
      const int moves = place.move - anchor.place.move;
      cats |= anchor.cats * CatSet{mobility.reaches(anchor.place.cell, place.cell, moves)};
    }
    return cats;
  }
  int anchor_count() const { return static_cast<int>(anchors_.size()); }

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
