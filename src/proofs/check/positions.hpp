#pragma once

/// Positions as a proof has them: the cats are alike, so their places are kept in rising order.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "core/budget_allocator.hpp"
#include "turns/rules.hpp"

namespace catmouse::proofs {

using turns::Position;

/// Where the mouse is before it has chosen its start.
inline constexpr int unplaced = -1;
/// Stands for whatever a proof names that is no place of its board.
inline constexpr int off_board = -2;

inline Position in_order(Position position) {
  std::ranges::sort(position.cats);
  return position;
}

/// Calls `visit` with each legal move, and the position that it leads to.
void for_each_reply(const turns::Rules& rules, const Position& position, auto visit) {
  Position next = position;
  rules.for_each_move(position, [&](std::span<const int> to) {
    next.to_move = position.to_move;
    next = in_order(turns::after_move(std::move(next), to));
    visit(to, next);
  });
}

/// A set of positions with the same count of cats, numbered from 0 in the order that they came.
class Positions {
 public:
  using Index = std::uint32_t;

  Positions(std::size_t cats, Budget& budget);

  std::size_t cats() const { return width_ - 1; }
  Index size() const { return size_; }
  Position operator[](Index index) const;

  std::optional<Index> find(const Position& position) const;
  /// Gives it the next number. False if it has one already.
  bool add(const Position& position);

  /// Changes nothing, but starts to fetch the memory that looking for the replies will read. In a
  /// large set, waiting for each in turn would take most of the time.
  void expect_replies(const turns::Rules& rules, const Position& position) const;

 private:
  struct Slot {
    /// The position itself, packed; or else a hash of one that is too wide, with the top bit set.
    std::array<std::uint32_t, 2> code;
    Index index;
  };

  std::span<const int> row(Index index) const { return {&rows_[index * width_], width_}; }
  std::uint64_t code_of(const Position& position) const;
  std::size_t first_slot(std::uint64_t code) const;
  /// The slot that has the position, or else the free one where it belongs.
  std::size_t slot_for(const Position& position, std::uint64_t code) const;
  void grow();

  std::size_t width_;
  /// What a code has for each item of a row.
  unsigned item_bits_;
  Index size_ = 0;
  /// For each position, a head that holds the mouse's place and the side to move, then the cats.
  BudgetVector<int> rows_;
  /// A hash table, at most three quarters full.
  BudgetVector<Slot> slots_;
};

}  // namespace catmouse::proofs
