#pragma once

#include <span>
#include <vector>

#include "hunt/reach/roster.hpp"
#include "hunt/reach/router.hpp"

namespace catmouse::hunt::reach {

/// Works out whether, and when, one cat can make the captures of a tour.
///
/// After each capture the cat's reach set is the union of those that grow from the sightings at
/// which it could have made it. A sighting that is in the set of an earlier one adds nothing, and
/// is dropped. The few that are left are the *anchors* of the set.
class Timetable {
 public:
  /// Bit `i` is for the place before a tour's capture `i`.
  using Positions = std::uint64_t;

  Timetable(const Pack& pack, Effort& effort);

  /// Sets the roster that the questions are about. With no router, the sets' holes are ignored.
  void attend(const Roster& roster, Router* router);

  bool can_make(int cat, const Tour& tour);
  /// Where one more capture fits into a tour that the cat can make.
  Positions openings(int cat, const Tour& tour, int capture);
  /// A sighting for each capture of a tour that the cat can make, finishing as early as it can.
  std::vector<Sighting> appointments(int cat, const Tour& tour);

 private:
  struct Anchors {
    std::span<const Sighting> places;
    /// The capture that was made at one of them, or -1 for a cat's start.
    int capture = -1;
  };

  bool travels(const Sighting& from, const Sighting& to, int wait) {
    return reaches(knight_, from, to, wait) && (router_ == nullptr || router_->connects(from, to));
  }
  bool in_set(const Anchors& anchors, int capture, const Sighting& place);
  bool can_rest(const Sighting& place) { return router_ == nullptr || router_->can_wander(place); }
  Anchors start_of(int cat) const { return {{&starts_[cat], 1}}; }
  Anchors after(const Anchors& anchors, int capture, BudgetVector<Sighting>& space);
  bool can_finish(Anchors anchors, int capture, const Tour& tour, int position);

  const Knight& knight_;
  Effort& effort_;
  std::array<Sighting, Game::max_cats> starts_;
  const Roster* roster_ = nullptr;
  Router* router_ = nullptr;
  /// Room for each capture's anchors, at the place of its sightings in the roster.
  BudgetVector<Sighting> settled_;
  BudgetVector<Sighting> trial_;
};

}  // namespace catmouse::hunt::reach
