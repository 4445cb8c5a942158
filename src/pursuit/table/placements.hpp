#pragma once

/// Cats are interchangeable, so a table has one row for each placement: their stations in rising
/// order, repeats allowed. Rows are in colex order, which sorts by the highest cat first:
///
///     00  01 11  02 12 22  03 13 23 33
///
/// So the placements that share their highest cats lie together, and form a table for fewer cats.

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace catmouse::pursuit {

/// How many placements there are. It can be far more than an integer holds.
inline double placement_count(double stations, int cats) {
  double count = 1;
  for (int cat = 1; cat <= cats; ++cat) count = count * (stations + cat - 1) / cat;
  return count;
}

/// The row of two cats, in either order.
inline std::size_t pair_row(int one, int other) {
  const auto higher = static_cast<std::size_t>(std::max(one, other));
  return higher * (higher + 1) / 2 + std::min(one, other);
}

/// Turns placements into rows and back. They must be few enough for a table.
class Placements {
 public:
  Placements(int stations, int cats)
      : stride_(stations + 1), cats_(cats), counts_(stride_ * (cats + 1)) {
    std::fill_n(counts_.begin(), stride_, 1);
    for (std::size_t index = stride_; index < counts_.size(); ++index) {
      if (index % stride_ != 0) counts_[index] = counts_[index - 1] + counts_[index - stride_];
    }
  }

  int stations() const { return static_cast<int>(stride_) - 1; }
  int cats() const { return cats_; }
  std::size_t size() const { return below(stations(), cats_); }

  /// How many placements of that many cats use only stations below this one. It is also the first
  /// row whose highest cat is there.
  std::size_t below(int station, int cats) const { return counts_[cats * stride_ + station]; }

  std::size_t row_of(std::span<const int> placement) const {
    std::size_t row = 0;
    for (int cat = 0; cat < cats_; ++cat) row += below(placement[cat], cat + 1);
    return row;
  }

  std::vector<int> placement_at(std::size_t row) const {
    std::vector<int> placement(cats_);
    int station = stations();
    for (int cats = cats_; cats > 0; --cats) {
      while (below(station, cats) > row) --station;
      placement[cats - 1] = station;
      row -= below(station, cats);
    }
    return placement;
  }

 private:
  std::size_t stride_;
  int cats_;
  std::vector<std::size_t> counts_;
};

}  // namespace catmouse::pursuit
