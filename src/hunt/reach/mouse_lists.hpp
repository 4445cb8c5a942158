#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

#include "catmouse/hunt.hpp"
#include "core/budget_allocator.hpp"

namespace catmouse::hunt::reach {

/// A list for each mouse. They share one block of memory, since every branch copies them all.
template <typename Item>
class MouseLists {
 public:
  explicit MouseLists(Budget& budget) : items_(budget) {}

  std::span<const Item> operator[](int mouse) const {
    return {items_.data() + ranges_[mouse].begin, ranges_[mouse].size};
  }
  std::span<Item> operator[](int mouse) {
    return {items_.data() + ranges_[mouse].begin, ranges_[mouse].size};
  }
  /// The room that they take, in items.
  std::size_t footprint() const { return items_.size(); }

  void keep_first(int mouse, std::size_t count) {
    ranges_[mouse].size = static_cast<std::uint32_t>(count);
  }
  void drop_first(int mouse, std::uint32_t count) {
    ranges_[mouse].begin += count;
    ranges_[mouse].size -= count;
  }
  void erase_if(int mouse, auto is_unwanted) {
    // Which are unwanted is hard to predict, so there is no branch on it.
    const std::span<Item> list = (*this)[mouse];
    std::size_t kept = 0;
    for (const Item item : list) {
      list[kept] = item;
      kept += is_unwanted(item) ? 0 : 1;
    }
    keep_first(mouse, kept);
  }

  /// Moves a list to the end of the block. Until another is opened, it can grow.
  void open(int mouse) {
    if (end_ > close_gaps_at_) close_gaps();
    const auto [begin, size] = std::exchange(ranges_[mouse], {end_, 0});
    for (std::uint32_t index = begin; index < begin + size; ++index)
      push_back(mouse, items_[index]);
  }
  /// The list must be the open one, and not have shrunk since it was opened.
  [[gnu::always_inline]] void push_back(int mouse, Item item) {
    if (end_ == items_.size()) [[unlikely]]
      grow();
    items_[end_++] = item;
    ++ranges_[mouse].size;
  }

 private:
  struct Range {
    std::uint32_t begin = 0;
    std::uint32_t size = 0;
  };
  static constexpr std::size_t least_slack = 128;

  [[gnu::noinline]] void grow() { items_.resize(items_.size() + least_slack / 4); }

  [[gnu::noinline]] void close_gaps() {
    std::array<std::uint8_t, Game::max_mice> order;
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int mouse) { return ranges_[mouse].begin; });
    std::uint32_t end = 0;
    for (const int mouse : order) {
      if (ranges_[mouse].begin != end) std::ranges::copy((*this)[mouse], items_.data() + end);
      ranges_[mouse].begin = end;
      end += ranges_[mouse].size;
    }
    items_.resize(end);
    end_ = end;
    close_gaps_at_ = end + end / 2 + least_slack;
  }

  BudgetVector<Item> items_;
  std::array<Range, Game::max_mice> ranges_{};
  /// Of the items in use.
  std::uint32_t end_ = 0;
  std::size_t close_gaps_at_ = least_slack;
};

}  // namespace catmouse::hunt::reach
