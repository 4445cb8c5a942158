#include "hunt/reach/remaining_cheese.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace catmouse::hunt::reach {
namespace {

/// A mouse in line with its cheese runs straight at it, and so no other can become the nearer.
bool is_in_line(Cell mouse, Cell cheese) {
  const int rows = std::abs(cheese.row - mouse.row);
  const int cols = std::abs(cheese.col - mouse.col);
  return rows == 0 || cols == 0 || rows == cols;
}

/// A mouse's way to its cheese is at most 1.083 times the straight line, so it never turns to one
/// that is further than that from where it began. Both distances are squared.
constexpr bool is_out_of_the_running(std::uint64_t distance, std::uint64_t least) {
  return 5 * distance > 6 * least;
}

}  // namespace

RemainingCheese::RemainingCheese(std::span<const Cell> cells, CheeseTies ties, Budget& budget)
    : cheeses_(budget), uneaten_(static_cast<int>(cells.size())) {
  cheeses_.reserve(cells.size());
  for (const Cell cell : cells) cheeses_.push_back({cell});
  if (ties == CheeseTies::south_east) std::ranges::sort(cheeses_, wins_tie, &Cheese::cell);
  for (int number = 0; number < uneaten_; ++number) cheeses_[number].number = number;
  std::ranges::sort(cheeses_, {}, &Cheese::cell);
}

/// Of the first that is not before the cell. A branch in this search would be a coin toss.
std::size_t RemainingCheese::index_of(Cell cell) const {
  const auto place = [](Cell one) { return one.row * Size::max_side + one.col; };
  std::size_t first = 0;
  for (std::size_t count = cheeses_.size(); count > 1; count -= count / 2) {
    first += place(cheeses_[first + count / 2 - 1].cell) < place(cell) ? count / 2 : 0;
  }
  return first + (place(cheeses_[first].cell) < place(cell) ? 1 : 0);
}

void RemainingCheese::eat(Cell cell, Moment moment, Moment now) {
  cheeses_[index_of(cell)].eaten_at = moment;
  --uneaten_;
  if (8 * ++meals_since_sweep_ < uneaten_) return;
  meals_since_sweep_ = 0;
  std::erase_if(cheeses_, [now](const Cheese& cheese) { return cheese.eaten_at <= now; });
}

/// It looks outward from the mouse's row, until the rows alone are too far away.
RemainingCheese::Choice RemainingCheese::chosen_by(Cell mouse, Moment moment,
                                                   Effort& effort) const {
  // A rank holds a cheese's squared distance, then its number, and then its index.
  constexpr int bits = std::bit_width(unsigned{Game::max_cheeses - 1});
  constexpr std::uint64_t unranked = std::numeric_limits<std::uint64_t>::max();
  const auto distance_in = [](std::uint64_t rank) { return rank >> (2 * bits); };
  std::uint64_t best = unranked;
  std::uint64_t second = unranked;
  const auto consider = [&](std::size_t index) {
    const Cheese& cheese = cheeses_[index];
    const int rows = cheese.cell.row - mouse.row;
    if (is_out_of_the_running(static_cast<unsigned>(rows * rows), distance_in(best))) return false;
    const std::uint64_t distance = squared_distance(mouse, cheese.cell);
    const std::uint64_t rank = (((distance << bits) + cheese.number) << bits) + index;
    const std::uint64_t if_there = rank | (unranked * std::uint64_t{cheese.eaten_at <= moment});
    second = std::min(second, std::max(best, if_there));
    best = std::min(best, if_there);
    return true;
  };
  std::size_t south = index_of({mouse.row, 0});
  std::size_t north = south;
  while (south < cheeses_.size() && north > 0 && consider(south)) {
    ++south;
    if (!consider(north - 1)) break;
    --north;
  }
  while (south < cheeses_.size() && consider(south)) ++south;
  while (north > 0 && consider(north - 1)) --north;
  effort.spend(8 + (south - north));
  const Cheese& chosen = cheeses_[best % (1U << bits)];
  return {chosen, is_out_of_the_running(distance_in(second), distance_in(best)) ||
                      is_in_line(mouse, chosen.cell)};
}

}  // namespace catmouse::hunt::reach
