#include "hunt/reach/beam.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace catmouse::hunt::reach {
namespace {

/// Of all the branches that are kept, so that a long game gets a narrower beam.
constexpr std::size_t most_weight = 200'000;

}  // namespace

Beam::Beam(const Pack& pack, Task& task, const Observer& observer)
    : cats_(pack.size()),
      task_(task),
      brancher_(pack, task, observer),
      hungry_(task.effort.budget()),
      fed_(task.effort.budget()),
      spare_(task.effort.budget()) {}

void Beam::run(std::size_t width) {
  for (hungry_.assign(1, task_.branch); !hungry_.empty(); keep_best(width)) {
    for (Branch& branch : hungry_) advance(std::move(branch));
  }
}

/// Feeds the branch in each way: with no capture before the meal, with one, and so on.
void Beam::advance(Branch branch) {
  while (brancher_.can_beat_bound(branch)) {
    if (branch.forecast.free_mice() == 0) {
      brancher_.finish(branch);
      break;
    }
    const int mouse = brancher_.step_to_meal(branch);
    Branch caught = spare_like(branch);
    const bool can_catch = branch.forecast.within_reach(mouse, branch.schedule.deadline) &&
                           brancher_.catch_mouse(mouse, branch, caught);
    (brancher_.let_eat(mouse, branch) ? fed_ : spare_).push_back(std::move(branch));
    branch = std::move(caught);
    if (!can_catch) break;
  }
  spare_.push_back(std::move(branch));
}

void Beam::keep_best(std::size_t width) {
  std::vector<std::pair<int, std::size_t>> ranks;
  ranks.reserve(fed_.size());
  for (const Branch& branch : fed_) ranks.emplace_back(outlook(branch), ranks.size());
  std::ranges::sort(ranks);
  task_.effort.spend(32 * ranks.size());
  hungry_.clear();
  std::size_t weight = 0;
  for (const auto& rank : ranks) {
    Branch& branch = fed_[rank.second];
    const bool kept = hungry_.size() < width && weight < most_weight;
    weight += branch.weight();
    (kept ? hungry_ : spare_).push_back(std::move(branch));
  }
  fed_.clear();
}

/// Lower is better. Mice that run together eat as one, a cheese is as good as lost if a mouse that
/// is after it is out of reach, and the longer that the same number of meals has taken, the more
/// time the cats have had. The weights come from trials on random boards.
int Beam::outlook(const Branch& branch) const {
  const Forecast& forecast = branch.forecast;
  CheeseSet wanted;
  CheeseSet lost;
  for (const int mouse : Members(forecast.free_mice())) {
    wanted |= forecast.cheeses_at_stake(mouse);
    if (forecast.chances(mouse).empty()) lost |= forecast.cheeses_at_stake(mouse);
  }
  const int cheeses = static_cast<int>(9 * wanted.count() + 6 * lost.count());
  return std::popcount(forecast.free_mice()) + cheeses -
         2 * cats_ * forecast.meal_move(forecast.next_to_eat());
}

Branch Beam::spare_like(const Branch& branch) {
  if (spare_.empty()) return branch;
  Branch spare = std::move(spare_.back());
  spare_.pop_back();
  return spare;
}

}  // namespace catmouse::hunt::reach
