#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/budget_allocator.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::pursuit {

/// Where a piece can go from each of some places, which are numbered from 0.
class MoveLists {
 public:
  /// options() or steps().
  using Rule = std::vector<int> (*)(const Arena& arena, Side side, int from);

  explicit MoveLists(Budget& budget) : moves_(budget), starts_(1, 0, budget) {}
  /// A side's moves among `places`, which are in rising order and are numbered in it. No move
  /// may lead out of them.
  MoveLists(const Arena& arena, Side side, std::span<const int> places, Budget& budget,
            Rule rule = options);

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  std::size_t move_count() const { return moves_.size(); }
  /// In rising order.
  std::span<const int> operator[](int from) const {
    return {moves_.data() + starts_[from], moves_.data() + starts_[from + 1]};
  }

  /// Every place once, so that those a move apart are near each other.
  std::vector<int> breadth_first_order() const;
  /// The same moves when `order[i]` is numbered `i`.
  MoveLists renumbered(std::span<const int> order) const;
  /// The places that have a move to each.
  MoveLists reversed() const;
  /// The moves among some places, which are in rising order and are numbered in it.
  MoveLists among(std::span<const int> places) const;

  /// Lists are made in order: the moves of the next place, in any order, and then its end.
  void add(int to) { moves_.push_back(to); }
  void end_list();

  Budget& budget() const { return moves_.get_allocator().budget(); }

 private:
  BudgetVector<int> moves_;
  BudgetVector<std::size_t> starts_;
};

/// Where a place stands among some that are in rising order, or -1 if it is not there.
int index_among(std::span<const int> places, int place);

/// Where each number stands in an order of them all.
std::vector<int> inverse_of(std::span<const int> order);

}  // namespace catmouse::pursuit
