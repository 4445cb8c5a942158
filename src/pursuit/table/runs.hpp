#pragma once

#include <cstddef>
#include <vector>

#include "pursuit/table/kernels.hpp"
#include "pursuit/table/placements.hpp"

namespace catmouse::pursuit {

/// Less work than this is not worth a thread, and this much is worth a look at the clock.
inline constexpr std::size_t words_worth_a_thread = 1 << 13;

/// Cuts the stations below `end` into runs, as the highest of `cats`, with about as many rows each.
class Runs {
 public:
  Runs(const Placements& placements, int cats, int end, std::size_t rows_each) {
    for (int station = 1; station <= end; ++station) {
      const std::size_t rows =
          placements.below(station, cats) - placements.below(cuts_.back(), cats);
      if (rows >= rows_each || station == end) cuts_.push_back(station);
    }
  }

  std::size_t size() const { return cuts_.size() - 1; }
  Stations operator[](std::size_t run) const { return {cuts_[run], cuts_[run + 1]}; }

 private:
  std::vector<int> cuts_{0};
};

}  // namespace catmouse::pursuit
