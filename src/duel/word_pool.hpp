#pragma once

#include <algorithm>
#include <deque>

#include "core/cell_set.hpp"

namespace catmouse::duel {

/// Hands out runs of words, and takes them all back at once to use the memory again.
class WordPool {
 public:
  /// No run is longer than `longest` words.
  WordPool(int longest, Budget& budget)
      : budget_(budget), chunk_words_(std::max(4 * longest, std::min(64 * longest, 1 << 14))) {}

  Word* take(int words) {
    if (chunks_used_ == 0 || words_used_ + words > chunk_words_) {
      if (chunks_used_ == chunks_.size()) chunks_.emplace_back(1, chunk_words_, budget_);
      ++chunks_used_;
      words_used_ = 0;
    }
    words_used_ += words;
    return chunks_[chunks_used_ - 1][0] + words_used_ - words;
  }

  void reset() { chunks_used_ = 0; }

 private:
  Budget& budget_;
  int chunk_words_;
  std::deque<SetTable> chunks_;
  std::size_t chunks_used_ = 0;
  int words_used_ = 0;
};

}  // namespace catmouse::duel
