#include "proofs/check/positions.hpp"

#include <limits>

#include "core/hash.hpp"

namespace catmouse::proofs {
namespace {

constexpr Positions::Index free_slot = std::numeric_limits<Positions::Index>::max();

int head_of(const Position& position) {
  return 2 * (position.mouse - unplaced) + (position.to_move == Side::cat ? 1 : 0);
}

}  // namespace

Positions::Positions(std::size_t cats, Budget& budget)
    : width_(1 + cats), rows_(budget), slots_(16, free_slot, budget) {}

Position Positions::operator[](Index index) const {
  const std::span<const int> found = row(index);
  return {.mouse = found[0] / 2 + unplaced,
          .cats = {found.begin() + 1, found.end()},
          .to_move = found[0] % 2 == 1 ? Side::cat : Side::mouse};
}

std::optional<Positions::Index> Positions::find(const Position& position) const {
  const Index index = slots_[slot_for(head_of(position), position.cats)];
  return index == free_slot ? std::nullopt : std::optional(index);
}

bool Positions::add(const Position& position) {
  if (size_ >= slots_.size() / 2) grow();
  Index& slot = slots_[slot_for(head_of(position), position.cats)];
  if (slot != free_slot) return false;
  if (size_ == free_slot) throw GaveUp(Resource::memory, "it has too many positions to number");
  rows_.push_back(head_of(position));
  rows_.insert(rows_.end(), position.cats.begin(), position.cats.end());
  slot = size_++;
  return true;
}

std::size_t Positions::slot_for(int head, std::span<const int> cats) const {
  std::uint64_t hash = Hash()(head);
  for (const int cat : cats) hash = Hash()(hash + static_cast<std::uint64_t>(cat));
  for (;; ++hash) {
    const auto slot = static_cast<std::size_t>(hash & (slots_.size() - 1));
    if (slots_[slot] == free_slot) return slot;
    const std::span<const int> other = row(slots_[slot]);
    if (other[0] == head && std::ranges::equal(other.subspan(1), cats)) return slot;
  }
}

void Positions::grow() {
  slots_.assign(2 * slots_.size(), free_slot);
  for (Index index = 0; index < size_; ++index) {
    slots_[slot_for(row(index)[0], row(index).subspan(1))] = index;
  }
}

}  // namespace catmouse::proofs
