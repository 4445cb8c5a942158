#include "hunt/reach/tour_checker.hpp"

#include <algorithm>

namespace catmouse::hunt::reach {

TourChecker::TourChecker(const Pack& pack, Effort& effort)
    : mobility_(pack.mobility()),
      effort_(effort),
      settled_(effort.budget()),
      trial_(effort.budget()) {
  for (int cat = 0; cat < pack.size(); ++cat) starts_[cat] = pack.start_of(cat);
}

void TourChecker::attend(const Schedule& schedule, Router* router) {
  schedule_ = &schedule;
  router_ = router;
  if (settled_.size() >= schedule.chances.size()) return;
  settled_.resize(schedule.chances.size());
  trial_.resize(schedule.chances.size());
}

bool TourChecker::in_set(const Anchors& anchors, int capture, const Waypoint& place) {
  const int wait = least_wait(anchors.capture, capture);
  for (const Waypoint& anchor : anchors.places) {
    if (travels(anchor, place, wait)) return true;
  }
  return false;
}

TourChecker::Anchors TourChecker::after(const Anchors& anchors, int capture,
                                        BudgetVector<Waypoint>& space) {
  const std::span<const Waypoint> chances = schedule_->chances_of(capture);
  Waypoint* const kept = space.data() + schedule_->captures[capture].begin;
  std::size_t count = 0;
  for (const Waypoint& chance : chances) {
    if (in_set(anchors, capture, chance) && !in_set({{kept, count}}, capture, chance))
      kept[count++] = chance;
  }
  effort_.spend(chances.size() * (anchors.places.size() + count));
  return {{kept, count}, capture};
}

/// Whether the cat can go on to make `capture`, and then the tour from `position` on.
bool TourChecker::can_finish(Anchors anchors, int capture, const Tour& tour, int position) {
  for (; position < tour.size(); capture = tour[position++]) {
    anchors = after(anchors, capture, trial_);
    if (anchors.places.empty()) return false;
  }
  const std::span<const Waypoint> chances = schedule_->chances_of(capture);
  effort_.spend(chances.size());
  return std::ranges::any_of(chances, [&](const Waypoint& chance) {
    return in_set(anchors, capture, chance) && can_rest(chance);
  });
}

bool TourChecker::can_make(int cat, const Tour& tour) {
  return tour.size() == 0 ? can_rest(starts_[cat]) : can_finish(start_of(cat), tour[0], tour, 1);
}

TourChecker::Positions TourChecker::openings(int cat, const Tour& tour, int capture) {
  const PromisedCapture& added = schedule_->captures[capture];
  if ((tour.members() & added.rivals()) != 0) return 0;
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

std::vector<Waypoint> TourChecker::appointments(int cat, const Tour& tour) {
  std::vector<Anchors> stages{start_of(cat)};
  for (int position = 0; position < tour.size(); ++position) {
    stages.push_back(after(stages.back(), tour[position], settled_));
  }
  std::vector<Waypoint> chosen(tour.size());
  for (int position = tour.size() - 1; position >= 0; --position) {
    const bool last = position == tour.size() - 1;
    chosen[position] =
        *std::ranges::find_if(stages[position + 1].places, [&](const Waypoint& anchor) {
          return last ? can_rest(anchor) : travels(anchor, chosen[position + 1], 0);
        });
  }
  return chosen;
}

}  // namespace catmouse::hunt::reach
