#include "hunt/reach/timetable.hpp"

#include <algorithm>

namespace catmouse::hunt::reach {

Timetable::Timetable(const Pack& pack, Effort& effort)
    : knight_(pack.knight()), effort_(effort), settled_(effort.budget()), trial_(effort.budget()) {
  for (int cat = 0; cat < pack.size(); ++cat) starts_[cat] = pack.start_of(cat);
}

void Timetable::attend(const Roster& roster, Router* router) {
  roster_ = &roster;
  router_ = router;
  if (settled_.size() >= roster.sightings.size()) return;
  settled_.resize(roster.sightings.size());
  trial_.resize(roster.sightings.size());
}

bool Timetable::in_set(const Anchors& anchors, int capture, const Sighting& place) {
  const int wait = least_wait(anchors.capture, capture);
  for (const Sighting& anchor : anchors.places) {
    if (travels(anchor, place, wait)) return true;
  }
  return false;
}

Timetable::Anchors Timetable::after(const Anchors& anchors, int capture,
                                    BudgetVector<Sighting>& space) {
  const std::span<const Sighting> sightings = roster_->sightings_of(capture);
  Sighting* const kept = space.data() + roster_->captures[capture].begin;
  std::size_t count = 0;
  for (const Sighting& sighting : sightings) {
    if (in_set(anchors, capture, sighting) && !in_set({{kept, count}}, capture, sighting))
      kept[count++] = sighting;
  }
  effort_.spend(sightings.size() * (anchors.places.size() + count));
  return {{kept, count}, capture};
}

/// Whether the cat can go on to make `capture`, and then the tour from `position` on.
bool Timetable::can_finish(Anchors anchors, int capture, const Tour& tour, int position) {
  for (; position < tour.size(); capture = tour[position++]) {
    anchors = after(anchors, capture, trial_);
    if (anchors.places.empty()) return false;
  }
  const std::span<const Sighting> sightings = roster_->sightings_of(capture);
  effort_.spend(sightings.size());
  return std::ranges::any_of(sightings, [&](const Sighting& sighting) {
    return in_set(anchors, capture, sighting) && can_rest(sighting);
  });
}

bool Timetable::can_make(int cat, const Tour& tour) {
  return tour.size() == 0 ? can_rest(starts_[cat]) : can_finish(start_of(cat), tour[0], tour, 1);
}

Timetable::Positions Timetable::openings(int cat, const Tour& tour, int capture) {
  const Capture& added = roster_->captures[capture];
  Positions positions = 0;
  Anchors anchors = start_of(cat);
  int anchored = 0;
  CaptureSet later = tour.members();
  for (int position = 0;; ++position) {
    if ((later & ~added.followers) == 0) {
      while (anchored < position) anchors = after(anchors, tour[anchored++], settled_);
      if (can_finish(anchors, capture, tour, position)) positions |= Positions{1} << position;
    }
    if (later == 0 || (added.leaders >> tour[position] & 1U) == 0) return positions;
    later &= ~(1U << tour[position]);
  }
}

std::vector<Sighting> Timetable::appointments(int cat, const Tour& tour) {
  std::vector<Anchors> stages{start_of(cat)};
  for (int position = 0; position < tour.size(); ++position) {
    stages.push_back(after(stages.back(), tour[position], settled_));
  }
  std::vector<Sighting> chosen(tour.size());
  for (int position = tour.size() - 1; position >= 0; --position) {
    const bool last = position == tour.size() - 1;
    chosen[position] =
        *std::ranges::find_if(stages[position + 1].places, [&](const Sighting& anchor) {
          return last ? can_rest(anchor) : travels(anchor, chosen[position + 1], 0);
        });
  }
  return chosen;
}

}  // namespace catmouse::hunt::reach
