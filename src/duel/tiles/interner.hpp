#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <utility>
#include <vector>

#include "core/budget_allocator.hpp"
#include "duel/word_pool.hpp"

namespace catmouse::duel {

template <typename Plain>
auto words_of(const Plain& value) {
  return std::bit_cast<std::array<std::uint64_t, sizeof value / 8>>(value);
}

/// As ==, but with no call and no branch.
template <typename Plain>
bool same_words(const Plain& first, const Plain& second) {
  const auto ours = words_of(first);
  const auto theirs = words_of(second);
  std::uint64_t difference = 0;
  for (std::size_t word = 0; word < ours.size(); ++word) difference |= ours[word] ^ theirs[word];
  return difference == 0;
}

/// As Hash, but with multiplications that need not wait for each other.
template <typename Plain>
std::uint32_t hash_words(const Plain& value) {
  std::uint64_t sum = 0;
  std::uint64_t factor = 0x9e3779b97f4a7c15;
  for (const std::uint64_t word : words_of(value)) {
    sum += (word ^ word >> 29U) * factor;
    factor *= 0xd1342543de82ef95;
  }
  return static_cast<std::uint32_t>((sum ^ sum >> 32U) * factor >> 32U);
}

/// Stores each different value once, under a number. Values never move, and the one that is all
/// zeros has the number 0.
template <typename Value>
class Interner {
 public:
  /// Once its index has `most_slots`, a new value takes an old one's place there. A value that has
  /// not come up lately is then stored again, and keep_only() may not be used.
  Interner(std::size_t most_slots, Budget& budget)
      : budget_(budget), most_slots_(most_slots), pool_(chunk_words, budget), free_(budget) {
    rehash(64);
    take();
  }

  const Value& operator[](std::uint32_t number) const {
    return chunks_[number / chunk_size]->values[number % chunk_size];
  }

  /// How many values are stored.
  std::size_t size() const { return size_; }
  /// Every number is below this.
  std::size_t capacity() const { return taken_; }

  std::uint32_t number_of(const Value& value) {
    if (same_words(value, Value{})) return 0;
    const bool forgets = slots_.size() >= most_slots_;
    if (!forgets && 4 * size_ >= 3 * slots_.size()) rehash(2 * slots_.size());
    const std::uint32_t hash = hash_words(value);
    std::size_t place = hash & (slots_.size() - 1);
    for (; slots_[place].number != 0; place = (place + 1) & (slots_.size() - 1)) {
      const auto [other_hash, number] = slots_[place];
      if (other_hash == hash && same_words((*this)[number], value)) return number;
      if (forgets) break;
    }
    const std::uint32_t number = take();
    chunks_[number / chunk_size]->values[number % chunk_size] = value;
    slots_[place] = {hash, number};
    ++size_;
    return number;
  }

  /// Forgets the values that are not marked, so that their numbers can be used again.
  void keep_only(const BudgetVector<bool>& marked) {
    // Starting after a gap, every value is met after those that it could have been pushed past.
    std::size_t place = 0;
    while (slots_[place].number != 0) ++place;
    for (std::size_t left = slots_.size(); left > 0; --left) {
      place = (place + 1) & (slots_.size() - 1);
      const Slot slot = std::exchange(slots_[place], {});
      if (slot.number != 0 && marked[slot.number]) put(slot);
    }
    free_.clear();
    for (std::uint32_t number = taken_ - 1; number > 0; --number) {
      if (!marked[number]) free_.push_back(number);
    }
    size_ = taken_ - 1 - free_.size();
  }

 private:
  static constexpr std::uint32_t chunk_size = 1024;

  struct alignas(64) Chunk {
    std::array<Value, chunk_size> values;
  };

  static constexpr int chunk_words = sizeof(Chunk) / sizeof(Word);

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = 0;
  };

  std::uint32_t take() {
    if (!free_.empty()) {
      const std::uint32_t number = free_.back();
      free_.pop_back();
      return number;
    }
    if (taken_ % chunk_size == 0) {
      if (taken_ == 1U << 31U) throw GaveUp(Resource::memory, "it needs too many different tiles");
      chunks_.push_back(new (pool_.take(chunk_words)) Chunk);
      chunks_.back()->values.front() = {};
    }
    return taken_++;
  }

  void put(Slot slot) {
    std::size_t place = slot.hash & (slots_.size() - 1);
    while (slots_[place].number != 0) place = (place + 1) & (slots_.size() - 1);
    slots_[place] = slot;
  }

  void rehash(std::size_t count) {
    const auto old_memory =
        std::exchange(slot_memory_, std::make_unique<SetTable>(count, 1, budget_));
    Slot* const fresh = new ((*slot_memory_)[0]) Slot[count];
    for (const Slot slot : std::exchange(slots_, {fresh, count})) {
      if (slot.number != 0) put(slot);
    }
  }

  Budget& budget_;
  std::size_t most_slots_;
  /// Values and slots are met in no order, so both are on the huge pages that a SetTable asks for.
  WordPool pool_;
  std::unique_ptr<SetTable> slot_memory_;
  std::vector<Chunk*> chunks_;
  std::span<Slot> slots_;
  BudgetVector<std::uint32_t> free_;
  std::uint32_t taken_ = 0;
  std::size_t size_ = 0;
};

}  // namespace catmouse::duel
