#pragma once

#include <algorithm>
#include <deque>

#include "core/cell_set.hpp"

namespace catmouse::duel {

/// Hands out runs of words, and takes them all back at once to use the memory again.
/// Each thread has its own, on a cache line of its own.
class alignas(64) WordPool {
 public:
  /// No run is longer than `longest` words.
  WordPool(int longest, Budget& budget) : budget_(budget), longest_(longest) {}

  Word* take(int words) {
    if (end_ - next_ < words) open_chunk();
    next_ += words;
    return next_ - words;
  }

  /// Returns the unused end of the last run.
  void give_back(std::ptrdiff_t words) { next_ -= words; }

  void reset() {
    chunks_used_ = 0;
    next_ = end_ = nullptr;
  }

 private:
  /// Chunks double, so that a small board takes little and a large one gets huge pages.
  void open_chunk() {
    const int doubled = 1024 << std::min<std::size_t>(chunks_used_, 9);
    const int words = std::max(doubled, 4 * longest_);
    if (chunks_used_ == chunks_.size()) chunks_.emplace_back(1, words, budget_);
    next_ = chunks_[chunks_used_++][0];
    end_ = next_ + words;
  }

  Budget& budget_;
  int longest_;
  std::deque<SetTable> chunks_;
  std::size_t chunks_used_ = 0;
  Word* next_ = nullptr;
  Word* end_ = nullptr;
};

}  // namespace catmouse::duel
