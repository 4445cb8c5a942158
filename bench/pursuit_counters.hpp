#pragma once

/// The pursuit's baselines: retrograde analysis with a queue, and a byte for each position that
/// counts the moves not yet known to lose. Each stops as soon as it has its answer, and keeps its
/// memory from one question to the next.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "catmouse/pursuit.hpp"

namespace catmouse::bench {

/// Where a piece can go from each place, staying included, in rising order. Moves are two-way.
using Moves = std::vector<std::vector<std::uint16_t>>;

/// Cops and Robbers for that many cats, over sorted placements and moving one cat at a time.
template <int Cats>
class CaptureCounters {
 public:
  /// The capture time, or none if the mouse escapes. The cats must be fewer than the places.
  std::optional<int> rounds(const Moves& moves);

 private:
  using Team = std::array<std::uint16_t, Cats>;

  /// A position in which the mouse is to move, and has lost.
  struct Lost {
    Team cats;
    std::uint16_t mouse;
  };

  void reset();
  template <int Placed>
  void add_captures(Team cats, std::size_t& placement);
  template <int Moved>
  void take_back(const Team& cats, std::uint16_t mouse);
  void record_win(const Team& cats, std::size_t placement, std::uint16_t mouse);

  const Moves* moves_ = nullptr;
  std::size_t places_ = 0;
  /// `below_[k][v]` placements of `k` cats use only places below `v`.
  std::array<std::vector<std::uint32_t>, Cats + 1> below_;
  std::vector<std::uint8_t> degrees_;
  std::vector<std::uint8_t> counters_;
  /// For each count of cats that have moved, a bit for each half-made move that is known to win.
  std::array<std::vector<std::uint64_t>, Cats> seen_;
  /// For each placement, the mouse's starts that are not yet known to lose.
  std::vector<std::uint16_t> starts_left_;
  std::vector<Lost> lost_;
  std::vector<Lost> next_lost_;
  bool cornered_ = false;
};

/// The number of a connected graph that needs at most three cats.
class NumberCounters {
 public:
  struct Found {
    int cats;
    int rounds;
  };

  Found number(std::span<const std::uint64_t> rows);

 private:
  Moves moves_;
  CaptureCounters<1> one_;
  CaptureCounters<2> two_;
  CaptureCounters<3> three_;
};

/// The winner of a case of LeetCode 913.
std::optional<Side> counter_verdict(const Graph& graph);

}  // namespace catmouse::bench
