#include "pursuit/table/history.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace catmouse::pursuit {

History::History(Sweeper& sweeper, Claim claim, const std::function<bool(const SetTable&)>& enough)
    : claim_(claim), last_(sweeper.new_table()) {
  std::unique_ptr<SetTable> next = sweeper.new_table();
  sweeper.start(claim, *last_);
  bool changed = true;
  for (unsigned step = 1; changed && !enough(*last_); ++step) {
    if (std::has_single_bit(step)) {
      SetTable& digit = *digits_.emplace_back(sweeper.new_table());
      std::fill(digit[0], digit[sweeper.placements().size()], 0);
    }
    std::vector<Word*> marks;
    for_each_bit(step, [&](int digit) { marks.push_back((*digits_[digit])[0]); });
    changed = sweeper.step(*last_, *next, marks).changed;
    std::swap(last_, next);
  }
}

std::optional<int> History::step_of(Entry entry) const {
  if (!shows_win(*last_, claim_, entry)) return std::nullopt;
  int step = 0;
  for (std::size_t digit = 0; digit < digits_.size(); ++digit) {
    if (contains((*digits_[digit])[entry.row], entry.bit)) step |= 1 << digit;
  }
  return step;
}

}  // namespace catmouse::pursuit
