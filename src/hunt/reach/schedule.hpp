#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>

#include "catmouse/hunt.hpp"
#include "core/budget_allocator.hpp"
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
  /// The cats that could make it if they had nothing else to do.
  CatSet cats = 0;
  /// The captures that one cat could make after it, and those that it could make before.
  CaptureSet followers = 0;
  CaptureSet leaders = 0;
};

/// The captures that a branch of the search has promised, and one way to share them out.
struct Schedule {
  static constexpr int no_deadline = std::numeric_limits<int>::max();

  explicit Schedule(Budget& budget) : chances(budget), captures(budget) {}

  std::span<const Waypoint> chances_of(int capture) const {
    return {chances.data() + captures[capture].begin, chances.data() + captures[capture].end};
  }

  BudgetVector<Waypoint> chances;
  BudgetVector<PromisedCapture> captures;
  /// The last move on which a capture may be made.
  int deadline = no_deadline;
  Tours tours;
};

}  // namespace catmouse::hunt::reach
