#include "pursuit/regions.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "pursuit/rules.hpp"

namespace catmouse::pursuit {
namespace {

constexpr int places_between_checks = 4096;

/// A shape that connects the same places with as few moves: a long jump is many short ones.
Shape connecting_shape(const Arena& arena, Side side) {
  const Shape& shape = shape_of(arena, side);
  return shape.kind() == Shape::Kind::jump ? Shape::jump(1) : shape;
}

/// For each place, the lowest place of its part.
BudgetVector<int> lowest_places(const Arena& arena, Budget& budget) {
  BudgetVector<int> lowest(place_limit(arena.board), budget);
  std::iota(lowest.begin(), lowest.end(), 0);
  const auto root_of = [&](int place) {
    while (lowest[place] != place) place = lowest[place] = lowest[lowest[place]];
    return place;
  };
  std::vector shapes{connecting_shape(arena, Side::cat), connecting_shape(arena, Side::mouse)};
  if (shapes.front() == shapes.back()) shapes.pop_back();
  for (int from = 0; from < std::ssize(lowest); ++from) {
    if (from % places_between_checks == 0) budget.check();
    if (!is_place(arena.board, from)) continue;
    for (const Shape& shape : shapes) {
      for_each_neighbour(arena.board, shape, from, [&](int to) {
        const int first = root_of(from);
        const int second = root_of(to);
        lowest[std::max(first, second)] = std::min(first, second);
      });
    }
  }
  for (int& place : lowest) place = lowest[place];
  return lowest;
}

}  // namespace

BudgetVector<int> range_of(const Game& game, Side side, Budget& budget) {
  const Board& board = game.arena.board;
  const Shape shape = connecting_shape(game.arena, side);
  std::vector<bool> seen(place_limit(board));
  BudgetVector<int> places(budget);
  const auto meet = [&](int place) {
    if (!seen[place]) places.push_back(place);
    seen[place] = true;
  };
  std::ranges::for_each(pieces_of(game.start, side), meet);
  for (std::size_t next = 0; next < places.size(); ++next) {
    if (next % places_between_checks == 0) budget.check();
    for_each_neighbour(board, shape, places[next], meet);
  }
  places.clear();
  for (int place = 0; place < std::ssize(seen); ++place) {
    if (seen[place]) places.push_back(place);
  }
  return places;
}

Parts::Parts(const Arena& arena, Budget& budget) : places_(budget), parts_(budget) {
  const BudgetVector<int> lowest = lowest_places(arena, budget);
  // A counting sort by part: `next` has each part's size, and then where its next place goes.
  BudgetVector<int> next(lowest.size(), budget);
  const auto for_each_place = [&](auto visit) {
    for (int place = 0; place < std::ssize(lowest); ++place) {
      if (is_place(arena.board, place)) visit(place);
    }
  };
  for_each_place([&](int place) { ++next[lowest[place]]; });
  places_.resize(std::reduce(next.begin(), next.end()));
  int start = 0;
  for (int& size : next) {
    if (size > 0) parts_.emplace_back(places_.data() + start, size);
    start += std::exchange(size, start);
  }
  for_each_place([&](int place) { places_[next[lowest[place]]++] = place; });
  std::ranges::stable_sort(parts_, std::greater(), [](auto part) { return part.size(); });
}

}  // namespace catmouse::pursuit
