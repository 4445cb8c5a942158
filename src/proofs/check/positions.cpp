#include "proofs/check/positions.hpp"

#include <bit>
#include <limits>

#include "core/hash.hpp"

namespace catmouse::proofs {
namespace {

constexpr Positions::Index free_slot = std::numeric_limits<Positions::Index>::max();
constexpr std::uint64_t is_hashed = std::uint64_t{1} << 63U;

int head_of(const Position& position) {
  return 2 * (position.mouse - unplaced) + (position.to_move == Side::cat ? 1 : 0);
}

}  // namespace

Positions::Positions(std::size_t cats, Budget& budget)
    : width_(1 + cats),
      item_bits_(static_cast<unsigned>(63 / width_)),
      rows_(budget),
      slots_(16, {.index = free_slot}, budget) {}

Position Positions::operator[](Index index) const {
  const std::span<const int> found = row(index);
  return {.mouse = found[0] / 2 + unplaced,
          .cats = {found.begin() + 1, found.end()},
          .to_move = found[0] % 2 == 1 ? Side::cat : Side::mouse};
}

std::optional<Positions::Index> Positions::find(const Position& position) const {
  const Index index = slots_[slot_for(position, code_of(position))].index;
  return index == free_slot ? std::nullopt : std::optional(index);
}

bool Positions::add(const Position& position) {
  if (size_ >= slots_.size() / 4 * 3) grow();
  const std::uint64_t code = code_of(position);
  Slot& slot = slots_[slot_for(position, code)];
  if (slot.index != free_slot) return false;
  if (size_ == free_slot) throw GaveUp(Resource::memory, "it has too many positions to number");
  rows_.push_back(head_of(position));
  rows_.insert(rows_.end(), position.cats.begin(), position.cats.end());
  slot = {std::bit_cast<decltype(slot.code)>(code), size_++};
  return true;
}

void Positions::expect_replies(const turns::Rules& rules, const Position& position) const {
  constexpr std::size_t cached_slots = 1 << 15;
  constexpr std::size_t most_cats = 4;  // More have too many replies for the cache to hold.
  if (slots_.size() <= cached_slots || cats() > most_cats) return;
  for_each_reply(rules, position, [&](std::span<const int> /*to*/, const Position& next) {
    __builtin_prefetch(&slots_[first_slot(code_of(next))]);
  });
}

std::uint64_t Positions::code_of(const Position& position) const {
  std::uint64_t code = head_of(position);
  std::uint64_t all_bits = code;
  for (const std::uint64_t cat : position.cats) {
    code = (code << item_bits_) | cat;
    all_bits |= cat;
  }
  if (all_bits >> item_bits_ == 0) return code;
  code = head_of(position);
  for (const std::uint64_t cat : position.cats) code = Hash()(code) + cat;
  return code | is_hashed;
}

std::size_t Positions::first_slot(std::uint64_t code) const {
  // The hash's top bits keep the slots in order as the table grows, so that is quick.
  return static_cast<std::size_t>(Hash()(code) >> (64 - std::countr_zero(slots_.size())));
}

std::size_t Positions::slot_for(const Position& position, std::uint64_t code) const {
  for (std::size_t at = first_slot(code);; at = (at + 1) & (slots_.size() - 1)) {
    const Slot& slot = slots_[at];
    if (slot.index == free_slot) return at;
    if (std::bit_cast<std::uint64_t>(slot.code) != code) continue;
    if (code < is_hashed || (*this)[slot.index] == position) return at;
  }
}

void Positions::grow() {
  BudgetVector<Slot> old(2 * slots_.size(), {.index = free_slot}, slots_.get_allocator());
  std::swap(old, slots_);
  for (const Slot& slot : old) {
    if (slot.index == free_slot) continue;
    std::size_t at = first_slot(std::bit_cast<std::uint64_t>(slot.code));
    while (slots_[at].index != free_slot) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  }
}

}  // namespace catmouse::proofs
