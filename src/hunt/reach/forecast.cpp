#include "hunt/reach/forecast.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace catmouse::hunt::reach {
namespace {

/// Farther from every cell than any two cells are from each other.
constexpr Cell far_away{-2 * Size::max_side, -2 * Size::max_side};

std::uint64_t bit_for(int cheese) { return std::uint64_t{1} << (cheese % 64); }

}  // namespace

Forecast::Forecast(const State& start, Effort& effort)
    : speed_(start.mouse_speed),
      cheeses_(start.world.cheeses.begin(), start.world.cheeses.end(), effort.budget()),
      legs_(effort.budget()) {
  std::ranges::sort(cheeses_, std::greater(),
                    [](Cell cell) { return std::pair(cell.row + cell.col, cell.row); });
  legs_.reserve(start.world.mice.size());
  for (const std::optional<Cell>& mouse : start.world.mice) {
    if (mouse) free_mice_ |= 1U << legs_.size();
    legs_.push_back(
        {.origin = mouse.value_or(Cell{}), .steps = BudgetVector<Step>(effort.budget())});
    if (mouse) extend_to_meal(legs_.back(), effort);
  }
}

int Forecast::next_to_eat() const {
  int first = std::countr_zero(free_mice_);
  for (std::uint32_t mice = free_mice_; mice != 0; mice &= mice - 1) {
    const int mouse = std::countr_zero(mice);
    if (meal_move(mouse) < meal_move(first)) first = mouse;
  }
  return first;
}

void Forecast::eat(int mouse, Effort& effort) {
  Leg& leg = legs_[mouse];
  const int move = leg.meal_move;
  const auto [cell, cheese] = leg.steps.back();
  cheeses_[cheese] = far_away;
  ++cheese_eaten_;

  leg.origin = cell;
  leg.steps_before += static_cast<int>(leg.steps.size());
  leg.steps.clear();
  extend_to_meal(leg, effort);

  for (std::uint32_t others = free_mice_ & ~(1U << mouse); others != 0; others &= others - 1) {
    const int other = std::countr_zero(others);
    if ((legs_[other].aims & bit_for(cheese)) == 0) continue;
    const int moves_taken = other < mouse ? move : move - 1;
    turn_away_from(cheese, legs_[other], moves_taken * speed_, effort);
  }
}

void Forecast::turn_away_from(int cheese, Leg& leg, int steps_taken, Effort& effort) const {
  const auto to_come = leg.steps.begin() + (steps_taken - leg.steps_before);
  leg.steps.erase(std::ranges::find(to_come, leg.steps.end(), cheese, &Step::aim), leg.steps.end());
  extend_to_meal(leg, effort);
}

void Forecast::extend_to_meal(Leg& leg, Effort& effort) const {
  Cell cell = leg.steps.empty() ? leg.origin : leg.steps.back().cell;
  while (leg.steps.empty() || cell != cheeses_[leg.steps.back().aim]) {
    const int aim = nearest_cheese(cell);
    cell = step_toward(cell, cheeses_[aim]);
    leg.steps.push_back({cell, aim});
    effort.spend(1 + cheeses_.size() / 4);
  }
  leg.meal_move = (leg.steps_before + static_cast<int>(leg.steps.size()) + speed_ - 1) / speed_;
  leg.aims = 0;
  for (const Step& step : leg.steps) leg.aims |= bit_for(step.aim);
}

int Forecast::nearest_cheese(Cell mouse) const {
  int nearest = 0;
  int least = std::numeric_limits<int>::max();
  for (std::size_t cheese = 0; cheese < cheeses_.size(); ++cheese) {
    const int distance = squared_distance(mouse, cheeses_[cheese]);
    nearest = distance < least ? static_cast<int>(cheese) : nearest;
    least = std::min(least, distance);
  }
  return nearest;
}

}  // namespace catmouse::hunt::reach
