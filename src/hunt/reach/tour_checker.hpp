#pragma once

#include <span>
#include <vector>

#include "hunt/reach/router.hpp"
#include "hunt/reach/schedule.hpp"

namespace catmouse::hunt::reach {

/// Works out whether, and when, one cat can make the captures of a tour.
///
/// After each capture the cat's reach set is the union of those that grow from the chances at
/// which it could have made it. A chance that is in the set of an earlier one adds nothing, and
/// is dropped. The few that are left are the *anchors* of the set.
class TourChecker {
 public:
  /// Bit `i` is for the place before a tour's capture `i`.
  using Positions = std::uint64_t;

  TourChecker(const Pack& pack, Effort& effort);

  /// Sets the schedule that the questions are about. With no router, the sets' holes are ignored.
  void attend(const Schedule& schedule, Router* router);

  bool can_make(int cat, const Tour& tour);
  /// Where one more capture fits into a tour that the cat can make.
  Positions openings(int cat, const Tour& tour, int capture);
  /// A chance for each capture of a tour that the cat can make, finishing as early as it can.
  std::vector<Waypoint> appointments(int cat, const Tour& tour);

 private:
  struct Anchors {
    std::span<const Waypoint> places;
    /// The capture that was made at one of them, or -1 for a cat's start.
    int capture = -1;
  };

  bool travels(const Waypoint& from, const Waypoint& to, int wait) {
    return reaches(mobility_, from, to, wait) &&
           (router_ == nullptr || router_->connects(from, to));
  }
  bool in_set(const Anchors& anchors, int capture, const Waypoint& place);
  bool can_rest(const Waypoint& place) { return router_ == nullptr || router_->can_wander(place); }
  Anchors start_of(int cat) const { return {{&starts_[cat], 1}}; }
  Anchors after(const Anchors& anchors, int capture, BudgetVector<Waypoint>& space);
  bool can_finish(Anchors anchors, int capture, const Tour& tour, int position);

  const Mobility& mobility_;
  Effort& effort_;
  std::array<Waypoint, Game::max_cats> starts_;
  const Schedule* schedule_ = nullptr;
  Router* router_ = nullptr;
  /// Room for each capture's anchors, at the place of its chances in the schedule.
  BudgetVector<Waypoint> settled_;
  BudgetVector<Waypoint> trial_;
};

}  // namespace catmouse::hunt::reach
