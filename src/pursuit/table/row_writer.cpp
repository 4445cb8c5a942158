#include "pursuit/table/row_writer.hpp"

#include <algorithm>

namespace catmouse::pursuit {

RowBatch::RowBatch(const MouseBits& mouse, Budget& budget)
    : mouse_(mouse),
      margin_(words_for((mouse.words() + 2 * block_words) * word_bits)),
      rows_(4, mouse.batch_words() + 2 * margin_, budget) {
  std::fill(rows_[0], rows_[4], 0);
  for (int row = 0; row < mouse.batch_rows(); ++row) {
    std::copy_n(mouse.food(), mouse.words(), food() + row * mouse.words());
  }
}

RowWriter::RowWriter(const Layout& layout, Budget& budget)
    : mouse_(layout.mouse()), budget_(budget), batch_(mouse_, budget) {}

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
    cat.open = batch_.open() + waiting_ * mouse_.words();
    cat.held = batch_.held() + waiting_ * mouse_.words();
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

void RowWriter::mark_changed_rows(const Word* rows, const Word* before) const {
  const std::size_t words = mouse_.words();
  for (int index = 0; index < waiting_; ++index, rows += words, before += words) {
    if (std::equal(rows, rows + words, before)) continue;
    const std::size_t row = first_row_ + index;
    pass_->changed_rows[row / word_bits].fetch_or(Word{1} << row % word_bits,
                                                  std::memory_order_relaxed);
  }
}

void RowWriter::flush() {
  const std::size_t first = first_row_ * mouse_.words();
  const std::size_t count = waiting_ * mouse_.words();
  if (pass_->held) std::copy_n(batch_.held(), count, pass_->held + first);
  const Word* rows = pass_->keeps == Pass::Keeps::open ? batch_.open() : batch_.held();
  if (pass_->keeps == Pass::Keeps::moved) {
    kernels_.move_mouse(batch_.turn(waiting_));
    rows = batch_.moved();
  }
  if (pass_->changed_rows) mark_changed_rows(rows, pass_->in ? pass_->out + first : batch_.open());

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
