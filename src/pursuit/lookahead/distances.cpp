#include "pursuit/lookahead/distances.hpp"

#include <algorithm>
#include <numeric>

#include "pursuit/rules.hpp"

namespace catmouse::pursuit::lookahead {
namespace {

constexpr int first_horizon = 4;
constexpr int last_horizon = Distances::unmet - 1;
constexpr std::uint64_t most_kept_bytes = std::uint64_t{256} << 20;

}  // namespace

Surveyor::Surveyor(const Arena& arena, Effort& effort, Budget& budget)
    : arena_(arena),
      effort_(effort),
      budget_(budget),
      spots_(arena, budget),
      mouse_links_(arena, Side::mouse, Links::Way::forward, spots_, effort, budget),
      horizon_(first_horizon),
      from_cats_(budget),
      by_place_(budget),
      most_bytes_(std::min(most_kept_bytes, budget.room() / 2)),
      queue_(budget) {
  if (arena.cat_moves != arena.mouse_moves || is_barred_from_food(arena, Side::cat)) {
    cat_links_.emplace(arena, Side::cat, Links::Way::forward, spots_, effort, budget);
  }
}

bool Surveyor::look_ahead(int turns) {
  const int needed = turns / 2 + 1;
  if (needed <= horizon_) return false;
  if (needed > last_horizon) throw OutOfWork();
  horizon_ = std::clamp(2 * horizon_, needed, last_horizon);
  to_food_ = {};
  forget_cats();
  return true;
}

void Surveyor::make_room() {
  if (kept_bytes_ > most_bytes_) forget_cats();
}

void Surveyor::forget_cats() {
  by_place_.clear();
  from_cats_.clear();
  kept_bytes_ = 0;
}

Distances Surveyor::from_cat(int place) {
  if (const Distances* known = by_place_.find(place)) return *known;
  queue_.assign(1, spots_.spot_of(place));
  from_cats_.push_back(measure(links(Side::cat)));
  kept_bytes_ += from_cats_.back().moves.capacity() * sizeof(Distances::Moves);
  return by_place_.find_or_add(place, from_cats_.back().view());
}

Distances Surveyor::to_food(Side side) {
  if (spots_.food_count() == 0) return {};
  if (!cat_links_) side = Side::mouse;
  std::optional<Measured>& known = to_food_[static_cast<int>(side)];
  if (!known) {
    queue_.resize(spots_.food_count());
    std::iota(queue_.begin(), queue_.end(), 0);
    known.emplace(measure(links_back(side)));
  }
  return known->view();
}

Links& Surveyor::links_back(Side side) {
  if (has_two_way_moves(arena_, side)) return links(side);
  std::optional<Links>& back = links_back_[static_cast<int>(side)];
  if (!back) back.emplace(arena_, side, Links::Way::backward, spots_, effort_, budget_);
  return *back;
}

Surveyor::Measured Surveyor::measure(Links& links) {
  BudgetVector<Distances::Moves> moves(spots_.size(), Distances::unmet, budget_);
  effort_.spend(moves.size() / 8);
  for (const int source : queue_) moves[source] = 0;
  std::size_t next = 0;
  for (int distance = 1; distance <= horizon_ && next < queue_.size(); ++distance) {
    std::size_t followed = 0;
    for (const std::size_t end = queue_.size(); next < end; ++next) {
      const std::span<const int> targets = links.from(queue_[next]);
      if (std::ssize(moves) < spots_.size()) moves.resize(spots_.size(), Distances::unmet);
      followed += targets.size();
      for (const int target : targets) {
        if (moves[target] != Distances::unmet) continue;
        moves[target] = static_cast<Distances::Moves>(distance);
        queue_.push_back(target);
      }
    }
    effort_.spend(1 + followed / 4);
  }
  return {std::move(moves), next == queue_.size() ? never : horizon_ + 1};
}

}  // namespace catmouse::pursuit::lookahead
