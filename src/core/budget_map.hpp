#pragma once

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>

#include "core/budget.hpp"

namespace catmouse {

/// A hash map that is charged to a Budget.
///
/// It claims its memory before each growth rather than through an allocator, because an Abseil
/// table is left corrupt when its allocator throws. It cannot be iterated over, because Abseil's
/// order changes from run to run.
template <typename Key, typename Value>
class BudgetMap {
 public:
  explicit BudgetMap(Budget& budget) : budget_(budget) {}

  std::size_t size() const { return table_.size(); }

  /// Null if the key is absent.
  const Value* find(const Key& key) const {
    const auto found = table_.find(key);
    return found == table_.end() ? nullptr : &found->second;
  }

  /// The key's value, which is `initial` if the key is new. Valid until the next call.
  Value& find_or_add(const Key& key, const Value& initial = {}) {
    if (table_.size() == room_) grow();
    return table_.try_emplace(key, initial).first->second;
  }

  void clear() { table_.clear(); }

 private:
  /// Abseil fills 7 of every 8 slots before it doubles, and keeps a byte beside each.
  void grow() {
    const std::size_t room = std::max<std::size_t>(14, 2 * room_);
    auto claim =
        std::make_unique<MemoryClaim>(budget_, room / 7 * 8 * (sizeof(std::pair<Key, Value>) + 1));
    table_.reserve(room);
    claim_ = std::move(claim);
    room_ = room;
  }

  Budget& budget_;
  absl::flat_hash_map<Key, Value> table_;
  std::unique_ptr<MemoryClaim> claim_;
  std::size_t room_ = 0;
};

}  // namespace catmouse
