#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/budget_allocator.hpp"

namespace catmouse::duel {

/// A function's recent results, each in the one place that its arguments hash to.
template <std::size_t Count>
class Memo {
 public:
  /// They may not all be 0.
  using Arguments = std::array<std::uint32_t, Count>;

  /// `size` is a power of 2.
  Memo(std::size_t size, Budget& budget) : entries_(size, budget) {}

  template <typename Compute>
  std::uint32_t find_or(const Arguments& arguments, Compute compute) {
    std::uint64_t hash = 0;
    std::uint64_t factor = 0x9e3779b97f4a7c15;
    for (const std::uint32_t argument : arguments) {
      hash += argument * factor;
      factor *= 0xd1342543de82ef95;
    }
    Entry& entry = entries_[(hash >> 40U) & (entries_.size() - 1)];
    std::uint32_t difference = 0;
    for (std::size_t at = 0; at < Count; ++at) difference |= entry.arguments[at] ^ arguments[at];
    if (difference != 0) entry = {arguments, static_cast<std::uint32_t>(compute())};
    return entry.result;
  }

  void clear() { std::ranges::fill(entries_, Entry{}); }

 private:
  struct alignas(std::bit_ceil(4 * Count + 4)) Entry {
    Arguments arguments;
    std::uint32_t result;
  };

  BudgetVector<Entry> entries_;
};

}  // namespace catmouse::duel
