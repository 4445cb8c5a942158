#include "lab/marking/search_space.hpp"

#include <algorithm>

#include "hunt/heuristics.hpp"
#include "hunt/solve.hpp"

namespace catmouse::lab {

SearchSpace::SearchSpace(const hunt::Game& game, Budget& budget)
    : game_(game),
      budget_(budget),
      worlds_(hunt::start_of(game), budget),
      mobility_(game.size, game.readings.cat_moves, game.readings.cat_pass, budget) {
  while (worlds_.status(route_.back()) == search::Status::open) {
    route_.push_back(worlds_.undisturbed(route_.back()).next);
  }
}

search::Status SearchSpace::status(Node node) {
  if (node == start()) return search::Status::open;
  if (node.move < 1 || node.move > last_move() || !game_.size.contains(node.cat)) {
    return search::Status::dead_end;
  }
  const hunt::WorldId before = route_[node.move - 1];
  const auto [next, chances] = worlds_.undisturbed(before);
  const bool meets = std::ranges::find(chances, node.cat) != chances.end();
  return worlds_.status(meets ? worlds_.after(before, {&node.cat, 1}) : next);
}

std::optional<int> SearchSpace::moves_to_win(Node node) {
  const hunt::Closing closing({game_.mouse_speed, game_.readings});
  const hunt::Estimate exact = hunt::heuristics::intercept(
      {{&node.cat, 1}, route_[node.move], worlds_, mobility_, closing, budget_});
  return exact ? std::optional(exact->moves) : std::nullopt;
}

const hunt::Solution& SearchSpace::best() {
  if (!best_) best_ = hunt::solve(hunt::start_of(game_), {}, budget_);
  if (best_->gave_up) throw GaveUp(*best_->gave_up);
  return *best_;
}

}  // namespace catmouse::lab
