#include "hunt/reach/pins.hpp"

#include <algorithm>
#include <bit>

namespace catmouse::hunt::reach {
namespace {

int latest(CaptureSet captures) { return static_cast<int>(std::bit_width(captures)) - 1; }

/// Gathers rivals of a capture, the latest first, until they need all the cats that they could use.
std::optional<Pin> pin_around(int capture, const Schedule& schedule) {
  Pin pin{schedule.captures[capture].cats, 1U << capture};
  CaptureSet rivals = schedule.needed & schedule.captures[capture].rivals() & ~pin.captures;
  while (std::popcount(pin.captures) < std::popcount(pin.cats)) {
    if (rivals == 0) return std::nullopt;
    const int rival = latest(rivals);
    rivals &= ~(1U << rival);
    if ((schedule.captures[rival].cats & pin.cats) == 0) continue;
    pin.cats |= schedule.captures[rival].cats;
    pin.captures |= 1U << rival;
    rivals &= schedule.captures[rival].rivals();
  }
  return pin;
}

}  // namespace

bool Pin::allows(const Waypoint& place, const Schedule& schedule, const Pack& pack) const {
  for (const int capture : Members(captures)) {
    const std::span<const Waypoint> chances = schedule.chances_of(capture);
    if (!pack.may_lead(chances.front(), place) && !pack.may_lead(place, chances.back())) continue;
    for (const Waypoint& chance : chances) {
      if (are_compatible(pack.mobility(), chance, place)) return true;
    }
  }
  return false;
}

std::optional<Pin> pin_another(Schedule& schedule) {
  for (const int capture : Members(schedule.needed & ~schedule.pinned)) {
    const std::optional<Pin> pin = pin_around(capture, schedule);
    if (!pin) continue;
    schedule.pinned |= pin->captures;
    CaptureSet barred = schedule.needed & ~pin->captures;
    for (const int member : Members(pin->captures)) barred &= schedule.captures[member].rivals();
    for (const int other : Members(barred)) schedule.captures[other].cats &= ~pin->cats;
    return pin;
  }
  return std::nullopt;
}

Whereabouts::Whereabouts(const Pack& pack, Budget& budget) : anchors_(budget) {
  anchors_.reserve(pack.size());
  for (int cat = 0; cat < pack.size(); ++cat) {
    anchors_.push_back({pack.start_of(cat), static_cast<CatSet>(1U << cat)});
  }
}

void Whereabouts::find_cats(std::span<Chance> chances, const Pack& pack, Effort& effort) const {
  if (chances.empty()) return;
  const Waypoint last = chances.back().place;
  for (const auto [place, cats] : anchors_) {
    if (!pack.may_lead(place, last)) continue;
    for (Chance& chance : chances) {
      const int moves = chance.place.move - place.move;
      chance.cats |= cats * CatSet{pack.mobility().reaches(place.cell, chance.place.cell, moves)};
    }
  }
  effort.spend(anchors_.size() * (2 + chances.size()) / 2);
}

void Whereabouts::allow_for(const Pin& pin, const Schedule& schedule, const Mobility& mobility) {
  const int first = std::countr_zero(pin.captures);
  CatSet moved = 0;
  for (const int cat : Members(pin.cats)) {
    if (since_[cat] > first) continue;
    since_[cat] = first;
    moved |= 1U << cat;
  }
  if (moved == 0) return;
  for (Anchor& anchor : anchors_) anchor.cats &= ~moved;
  std::erase_if(anchors_, [](const Anchor& anchor) { return anchor.cats == 0; });

  const auto others = std::ssize(anchors_);
  for (const int capture : Members(pin.captures)) {
    for (const Waypoint& chance : schedule.chances_of(capture)) {
      const auto covers = [&](const Anchor& anchor) {
        return reaches(mobility, anchor.place, chance);
      };
      if (std::none_of(anchors_.begin() + others, anchors_.end(), covers)) {
        anchors_.push_back({chance, moved});
      }
    }
  }
}

}  // namespace catmouse::hunt::reach
