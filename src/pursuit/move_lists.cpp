#include "pursuit/move_lists.hpp"

#include <algorithm>
#include <numeric>

namespace catmouse::pursuit {

MoveLists::MoveLists(const Arena& arena, Side side, std::span<const int> places, Budget& budget,
                     Rule rule)
    : MoveLists(budget) {
  for (const int from : places) {
    if (size() % 64 == 63) budget.check();
    for (const int to : rule(arena, side, from)) moves_.push_back(index_among(places, to));
    end_list();
  }
}

std::vector<int> MoveLists::breadth_first_order() const {
  std::vector<int> order;
  order.reserve(size());
  std::vector<bool> seen(size());
  const auto meet = [&](int place) {
    if (!seen[place]) order.push_back(place);
    seen[place] = true;
  };
  std::size_t next = 0;
  for (int first = 0; first < size(); ++first) {
    for (meet(first); next < order.size(); ++next)
      std::ranges::for_each((*this)[order[next]], meet);
  }
  return order;
}

MoveLists MoveLists::renumbered(std::span<const int> order) const {
  const std::vector<int> numbers = inverse_of(order);
  MoveLists lists(budget());
  lists.moves_.reserve(moves_.size());
  for (const int from : order) {
    for (const int to : (*this)[from]) lists.add(numbers[to]);
    lists.end_list();
  }
  return lists;
}

MoveLists MoveLists::reversed() const {
  MoveLists lists(budget());
  lists.moves_.resize(moves_.size());
  lists.starts_.assign(starts_.size(), 0);
  for (const int to : moves_) ++lists.starts_[to];
  std::partial_sum(lists.starts_.begin(), lists.starts_.end(), lists.starts_.begin());
  // Each list is filled from its end, which leaves its start behind.
  for (int from = size() - 1; from >= 0; --from) {
    for (const int to : (*this)[from]) lists.moves_[--lists.starts_[to]] = from;
  }
  return lists;
}

MoveLists MoveLists::among(std::span<const int> places) const {
  BudgetVector<int> numbers(size(), -1, budget());
  for (int index = 0; index < std::ssize(places); ++index) numbers[places[index]] = index;
  MoveLists lists(budget());
  for (const int from : places) {
    for (const int to : (*this)[from]) {
      if (numbers[to] >= 0) lists.add(numbers[to]);
    }
    lists.end_list();
  }
  return lists;
}

void MoveLists::end_list() {
  const auto first = moves_.begin() + static_cast<std::ptrdiff_t>(starts_.back());
  if (!std::is_sorted(first, moves_.end())) std::sort(first, moves_.end());
  moves_.erase(std::unique(first, moves_.end()), moves_.end());
  starts_.push_back(moves_.size());
}

int index_among(std::span<const int> places, int place) {
  const auto found = std::ranges::lower_bound(places, place);
  return found != places.end() && *found == place ? static_cast<int>(found - places.begin()) : -1;
}

std::vector<int> inverse_of(std::span<const int> order) {
  std::vector<int> inverse(order.size());
  for (std::size_t index = 0; index < order.size(); ++index) {
    inverse[order[index]] = static_cast<int>(index);
  }
  return inverse;
}

}  // namespace catmouse::pursuit
