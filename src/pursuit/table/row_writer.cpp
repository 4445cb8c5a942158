#include "pursuit/table/row_writer.hpp"

#include <algorithm>

namespace catmouse::pursuit {

RowWriter::RowWriter(const Layout& layout, Budget& budget)
    : mouse_(layout.mouse()),
      budget_(budget),
      margin_(words_for((mouse_.words() + 2 * block_words) * word_bits)),
      batches_(4, mouse_.batch_words() + 2 * margin_, budget),
      open_(batches_[0] + margin_),
      held_(batches_[1] + margin_),
      moved_(batches_[2] + margin_),
      food_(batches_[3] + margin_) {
  std::fill(batches_[0], batches_[4], 0);
  for (int row = 0; row < mouse_.batch_rows(); ++row) {
    std::copy_n(mouse_.food(), mouse_.words(), food_ + row * mouse_.words());
  }
}

void RowWriter::begin(const Pass& pass, std::size_t first_row) {
  pass_ = &pass;
  first_row_ = first_row;
  waiting_ = 0;
  findings_ = {};
}

void RowWriter::add(LastCat cat) {
  const int end = cat.stations.end;
  for (int begin = cat.stations.begin; begin < end; begin = cat.stations.end) {
    cat.stations = {begin, std::min(end, begin + mouse_.batch_rows() - waiting_)};
    cat.open = open_ + waiting_ * mouse_.words();
    cat.held = held_ + waiting_ * mouse_.words();
    if (const int emptied = kernels_.move_last_cat(cat); emptied >= 0) {
      const std::size_t row = first_row_ + waiting_ + (emptied - begin);
      findings_.cornering_row = std::min(findings_.cornering_row, row);
    }
    waiting_ += cat.stations.end - begin;
    if (waiting_ == mouse_.batch_rows()) flush();
  }
}

Findings RowWriter::end() {
  if (waiting_ > 0) flush();
  return findings_;
}

void RowWriter::flush() {
  if (pass_->mouse_moves) kernels_.move_mouse({mouse_, waiting_, held_, open_, food_, moved_});
  const Word* const rows = pass_->mouse_moves ? moved_ : open_;
  const std::size_t first = first_row_ * mouse_.words();
  const std::size_t count = waiting_ * mouse_.words();

  const bool changed = !pass_->in || !std::equal(rows, rows + count, pass_->in + first);
  if (changed) {
    findings_.changed = true;
    for (Word* const mark : pass_->marks) {
      for (std::size_t word = 0; word < count; ++word) {
        mark[first + word] |= rows[word] ^ pass_->in[first + word];
      }
    }
  }
  if (changed || pass_->out != pass_->in) std::copy_n(rows, count, pass_->out + first);
  first_row_ += waiting_;
  waiting_ = 0;

  constexpr std::size_t words_between_checks = 1 << 15;
  words_since_check_ += count;
  if (words_since_check_ >= words_between_checks) {
    words_since_check_ = 0;
    budget_.check();
  }
}

}  // namespace catmouse::pursuit
