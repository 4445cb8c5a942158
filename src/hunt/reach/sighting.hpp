#pragma once

#include <compare>
#include <cstdint>

#include "core/budget.hpp"
#include "hunt/knight.hpp"

namespace catmouse::hunt::reach {

/// A cell at the end of a move. Sightings compare by move first.
struct Sighting {
  int move = 0;
  Cell cell;

  friend constexpr auto operator<=>(const Sighting&, const Sighting&) = default;
};

/// Whether `to` is in the reach set of a cat that was at `from`, `wait` or more moves before.
inline bool reaches(const Knight& knight, const Sighting& from, const Sighting& to, int wait = 0) {
  return from.move + wait <= to.move && knight.reaches(from.cell, to.cell, to.move - from.move);
}

/// Counts one thread's work, in units of a few nanoseconds, and checks the Budget now and then.
/// Unlike a clock, it gives the same reading on every run.
class Effort {
 public:
  explicit Effort(Budget& budget) : budget_(budget) {}

  void spend(std::uint64_t units) {
    spent_ += units;
    if (spent_ < next_check_) return;
    next_check_ = spent_ + units_between_checks;
    budget_.check();
  }

  std::uint64_t spent() const { return spent_; }
  Budget& budget() const { return budget_; }

 private:
  static constexpr std::uint64_t units_between_checks = 1U << 15U;

  Budget& budget_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_check_ = 0;
};

}  // namespace catmouse::hunt::reach
