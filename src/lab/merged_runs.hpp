#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "catmouse/errors.hpp"
#include "lab/results.hpp"

namespace catmouse::lab {

/// Saved runs from any number of files, and what is amiss with them.
class MergedRuns {
 public:
  /// A run that was added before is only counted.
  void add(const Run& run, const Place& place);

  const Results& results() const { return results_; }
  /// Of runs that are missing or repeated, or are from different experiments or versions.
  std::vector<std::string> warnings() const;

 private:
  Results results_;
  std::set<std::string> versions_;
  std::uint64_t repeats_ = 0;
  std::string first_repeat_;
};

}  // namespace catmouse::lab
