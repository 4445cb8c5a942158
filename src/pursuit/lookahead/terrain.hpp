#pragma once

/// The part of a board that a search has come to. Nothing is worked out for the rest.

#include <cstdint>
#include <optional>
#include <span>

#include "catmouse/pursuit.hpp"
#include "core/budget_allocator.hpp"
#include "pursuit/lookahead/effort.hpp"

namespace catmouse::pursuit::lookahead {

/// Numbers places in the order in which they are met. Such a number is a *spot*, and an array by
/// spot is only as long as the search has been wide.
class Spots {
 public:
  Spots(const Arena& arena, Budget& budget);

  int size() const { return static_cast<int>(places_.size()); }
  int spot_of(int place);
  int place_of(int spot) const { return places_[spot]; }
  bool has_food(int spot) const { return spot < food_count_; }
  /// The spots with food are the first so many.
  int food_count() const { return food_count_; }

 private:
  /// By place; -1 until it is met.
  BudgetVector<int> spots_;
  BudgetVector<int> places_;
  int food_count_ = 0;
};

/// Whether each move of a side, were it not barred from food, has one back.
bool has_two_way_moves(const Arena& arena, Side side);

/// One side's steps between spots, listed when they are first asked for.
class Links {
 public:
  enum class Way : std::uint8_t { forward, backward };

  /// Backward links take no notice of a bar on food.
  Links(const Arena& arena, Side side, Way way, Spots& spots, Effort& effort, Budget& budget);

  /// May add spots. Valid until the next call.
  std::span<const int> from(int spot) {
    if (spot >= std::ssize(lists_) || lists_[spot].size < 0) list(spot);
    return {targets_.data() + lists_[spot].start, static_cast<std::size_t>(lists_[spot].size)};
  }

 private:
  struct List {
    std::size_t start = 0;
    int size = -1;
  };

  void list(int spot);

  const Board& board_;
  Shape shape_;
  /// For the way back along a graph's one-way edges.
  std::optional<Board> reversed_;
  MemoryClaim reversed_claim_;
  bool avoids_food_;
  Spots& spots_;
  Effort& effort_;
  BudgetVector<List> lists_;
  BudgetVector<int> targets_;
};

}  // namespace catmouse::pursuit::lookahead
