#pragma once

#include <tsl/robin_map.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "core/budget.hpp"
#include "core/hash.hpp"

namespace catmouse {

/// A hash map that is charged to a Budget.
///
/// It claims its memory before each growth, so that a limit leaves the table whole. It cannot be
/// iterated over, so that no answer can depend on a platform's hashes.
template <typename Key, typename Value, typename Hasher = Hash>
class BudgetMap {
 public:
  explicit BudgetMap(Budget& budget) : budget_(budget) { table_.max_load_factor(most_load); }

  std::size_t size() const { return table_.size(); }

  /// Null if the key is absent.
  const Value* find(const Key& key) const {
    const auto found = table_.find(key);
    return found == table_.end() ? nullptr : &found->second;
  }

  /// The key's value, which is `initial` if the key is new. Valid until the next call.
  Value& find_or_add(const Key& key, const Value& initial = {}) {
    if (table_.size() == room_) grow();
    return table_.try_emplace(key, initial).first.value();
  }

  void clear() { table_.clear(); }

 private:
  static constexpr float most_load = 0.75F;

  /// A slot holds its entry, and how far that is from where it hashed to.
  static constexpr std::uint64_t slot_bytes = sizeof(std::pair<int, std::pair<Key, Value>>);

  void grow() {
    const std::size_t slots = std::max<std::size_t>(16, 2 * table_.bucket_count());
    auto claim = std::make_unique<MemoryClaim>(budget_, slots * slot_bytes);
    table_.rehash(slots);
    claim_ = std::move(claim);
    room_ = slots / 4 * 3;
  }

  Budget& budget_;
  tsl::robin_map<Key, Value, Hasher> table_;
  std::unique_ptr<MemoryClaim> claim_;
  std::size_t room_ = 0;
};

}  // namespace catmouse
