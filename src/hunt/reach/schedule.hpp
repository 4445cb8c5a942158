#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>

#include "catmouse/hunt.hpp"
#include "core/budget_allocator.hpp"
#include "hunt/reach/members.hpp"
#include "hunt/reach/pack.hpp"

namespace catmouse::hunt::reach {

/// Bit `i` is for capture `i`.
using CaptureSet = std::uint32_t;

/// The fewest moves from one capture to the next in a tour. Mice that are caught together come in
/// order of number, so that the search does not try every order of them.
constexpr int least_wait(int leader, int follower) { return leader < follower ? 0 : 1; }

/// The captures that one cat makes, in order.
class Tour {
 public:
  int size() const { return size_; }
  int operator[](int position) const { return captures_[position]; }
  CaptureSet members() const { return members_; }

  void insert(int position, int capture) {
    for (int later = size_++; later > position; --later) captures_[later] = captures_[later - 1];
    captures_[position] = capture;
    members_ |= 1U << capture;
  }

  void erase(int position) {
    members_ &= ~(1U << captures_[position]);
    for (--size_; position < size_; ++position) captures_[position] = captures_[position + 1];
  }

  void keep_only(CaptureSet kept) {
    for (int position = size_ - 1; (members_ & ~kept) != 0; --position) {
      if ((kept >> captures_[position] & 1U) == 0) erase(position);
    }
  }

 private:
  CaptureSet members_ = 0;
  int size_ = 0;
  std::array<std::uint8_t, Game::max_mice> captures_{};
};

using Tours = std::array<Tour, Game::max_cats>;

/// A mouse that some cat must catch, at any one of several chances.
struct PromisedCapture {
  /// The range of its chances in the schedule, which are in order of move.
  int begin = 0;
  int end = 0;
  /// The cats that may be able to make it.
  CatSet cats = 0;
  /// The captures that one cat could make after it, and those that it could make before.
  CaptureSet followers = 0;
  CaptureSet leaders = 0;

  /// The captures that it cannot share a cat with.
  CaptureSet rivals() const { return ~(followers | leaders); }
};

/// The captures that a branch of the search has promised, and one way to share them out.
struct Schedule {
  static constexpr int no_deadline = std::numeric_limits<int>::max();

  explicit Schedule(Budget& budget) : chances(budget), captures(budget) {}

  std::span<const Waypoint> chances_of(int capture) const {
    return {chances.data() + captures[capture].begin, chances.data() + captures[capture].end};
  }

  bool is_needed(int capture) const { return (needed >> capture & 1U) != 0; }
  /// Whether a cat that makes one capture is sure to make the other on the same spot.
  bool implies(int capture, int other) const;
  /// Stops needing a capture if another implies it, and any that it implies.
  void drop_implied(int capture);

  BudgetVector<Waypoint> chances;
  BudgetVector<PromisedCapture> captures;
  /// The last move on which a capture may be made.
  int deadline = no_deadline;
  /// The captures that no other is known to imply. Only these have a place in the tours.
  CaptureSet needed = 0;
  /// The captures that are in a Pin.
  CaptureSet pinned = 0;
  Tours tours;
};

}  // namespace catmouse::hunt::reach
