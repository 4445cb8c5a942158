#include "hunt/reach/forecast.hpp"

#include <algorithm>
#include <bit>

namespace catmouse::hunt::reach {
namespace {

std::uint64_t bit_for(int cheese) { return std::uint64_t{1} << (cheese % 64); }

}  // namespace

Forecast::Forecast(const State& start, const Pack& pack, Effort& effort)
    : pack_(&pack),
      speed_(start.rules.mouse_speed),
      larder_(start.world.cheeses, effort.budget()),
      legs_(effort.budget()) {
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
  const Cell cell = leg.steps.back().cell;
  const int cheese = leg.steps.back().aim;
  larder_.remove(cell);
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
  const auto first_wasted = std::ranges::find(to_come, leg.steps.end(), cheese, &Step::aim);
  if (first_wasted == leg.steps.end()) return;
  leg.steps.erase(first_wasted, leg.steps.end());
  extend_to_meal(leg, effort);
}

void Forecast::extend_to_meal(Leg& leg, Effort& effort) const {
  Cell cell = leg.steps.empty() ? leg.origin : leg.steps.back().cell;
  int steps = leg.steps_before + static_cast<int>(leg.steps.size());
  for (bool arrived = false; !arrived;) {
    const Larder::Cheese& cheese = larder_.chosen_by(cell, effort);
    cell = step_toward(cell, cheese.cell, MouseStep::diagonal);
    const bool ends_move = ++steps % speed_ == 0;
    leg.steps.push_back(
        {cell, cheese.id, ends_move ? pack_->reaching({steps / speed_, cell}) : CatSet{}});
    arrived = cell == cheese.cell;
  }
  leg.meal_move = (steps + speed_ - 1) / speed_;

  leg.aims = 0;
  for (const Step& step : leg.steps) leg.aims |= bit_for(step.aim);
  const auto chance =
      std::ranges::find_if(leg.steps, [](const Step& step) { return step.cats != 0; });
  leg.first_chance.reset();
  if (chance != leg.steps.end()) {
    leg.first_chance = (leg.steps_before + (chance - leg.steps.begin()) + 1) / speed_;
  }
}

}  // namespace catmouse::hunt::reach
