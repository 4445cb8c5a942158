#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "lab/run.hpp"
#include "lab/statistics.hpp"

namespace catmouse::lab {

/// A set of board numbers, stored as ranges so that its size does not grow with an experiment.
class BoardSet {
 public:
  bool contains(std::uint64_t board) const;
  /// Returns false if it was there already.
  bool insert(std::uint64_t board);
  /// The lowest number, from 1, that is not in the set.
  std::uint64_t first_missing() const;

 private:
  std::map<std::uint64_t, std::uint64_t> last_by_first_;
};

/// The statistics of one combination.
struct Tally {
  BoardSet boards;
  std::uint64_t won = 0;
  std::uint64_t lost = 0;
  std::uint64_t gave_up = 0;
  /// Over the games won, where it is known: 1 for an optimal plan and 0 for another.
  Sample optimal;
  // Over the games won or lost. A run that gave up would only measure the limit.
  Sample expanded;
  Sample generated;
  Sample seconds;
  // Over the games won.
  Sample moves;
  Sample cheese_eaten;

  std::uint64_t runs() const { return won + lost + gave_up; }
};

/// Orders by size, then speed, then as the searches are listed.
struct CombinationOrder {
  bool operator()(const Combination& left, const Combination& right) const;
};

/// Orders by pieces, boards and limits, and then by readings, with the default ones first.
struct SetupOrder {
  bool operator()(const Setup& left, const Setup& right) const;
};

using Tallies = std::map<Combination, Tally, CombinationOrder>;

/// Runs, summed up. Those of different setups are never averaged together.
class Results {
 public:
  /// Returns false, and adds nothing, for a run that was added before.
  bool add(const Run& run);
  bool has(const Setup& setup, const Combination& combination, std::uint64_t board) const;

  const std::map<Setup, Tallies, SetupOrder>& by_setup() const { return by_setup_; }

 private:
  std::map<Setup, Tallies, SetupOrder> by_setup_;
};

}  // namespace catmouse::lab
