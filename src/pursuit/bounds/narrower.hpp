#pragma once

/// Closes in on the number of one part of a board, by whatever is cheapest.

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "pursuit/bounds/symmetries.hpp"
#include "pursuit/part.hpp"
#include "pursuit/why.hpp"

namespace catmouse::pursuit {

/// What has been proved of a part's number, and how.
struct Interval {
  int least = 1;
  int most = 0;
  Lower lower = Lower::one_cat;
  Upper upper = Upper::every_place;
};

/// What would answer the question, short of the number itself.
struct Goal {
  /// To show that so many cats are enough,
  int enough = 0;
  /// or that so many are too few.
  int too_few = std::numeric_limits<int>::max();

  bool is_met(const Interval& known) const {
    return known.least == known.most || known.most <= enough || known.least > too_few;
  }
};

class Narrower {
 public:
  /// All must outlive it. `known` is kept up to date, so it holds what was proved at a limit too.
  Narrower(const Arena& arena, std::span<const int> places, Interval& known, Goal goal,
           Budget& budget)
      : arena_(arena), places_(places), known_(known), goal_(goal), budget_(budget) {}

  /// Tries the devices with more and more effort, and any table that costs no more than they do.
  /// It may leave the goal unmet.
  void by_bounds() { by_devices(std::nullopt); }
  /// The same, with only an effort in proportion to the part.
  void by_first_bounds();
  /// Meets the goal, or throws.
  void by_tables();

 private:
  bool is_done() const { return goal_.is_met(known_); }
  void prove_too_few(int cats, Lower how);
  void prove_enough(int cats, Upper how);

  void by_devices(std::optional<int> steps_a_move);
  /// Sets the core, if the rules allow one.
  void fold_up();
  /// Gives each device about that many steps.
  void spend(std::int64_t steps);
  /// False if the steps ran out.
  bool seek_havens(std::int64_t steps);
  void seek_captures(std::int64_t steps);
  bool seek_capture(int cats, std::int64_t steps);
  bool seek_fence(int cats, std::int64_t steps);
  bool seek_echo(int cats, std::int64_t steps);

  /// The board that tables are made for: the core, if that has the same number and is smaller.
  std::pair<const Arena&, std::span<const int>> tabled();
  std::uint64_t next_table_bytes();
  void consult_table();

  const Arena& arena_;
  std::span<const int> places_;
  Interval& known_;
  Goal goal_;
  Budget& budget_;
  BoundsThatHold holds_ = bounds_that_hold(arena_);

  std::optional<MoveLists> core_;
  std::optional<Arena> core_arena_;
  std::vector<int> core_places_;
  bool has_no_more_havens_ = false;
  std::vector<Symmetry> slides_;
  /// The effort that the slides were last sought with, or the most if it was enough.
  std::int64_t slide_steps_ = 0;
};

/// One cat's quickest capture by ranking corners, or none if the mouse escapes. The rules must be
/// the classic ones, and the places a part.
std::optional<Capture> capture_by_one_cat(const Arena& arena, std::span<const int> places,
                                          Budget& budget);

}  // namespace catmouse::pursuit
