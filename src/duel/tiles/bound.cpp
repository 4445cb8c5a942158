#include "duel/tiles/bound.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "duel/rules.hpp"
#include "duel/tempo.hpp"

namespace catmouse::duel {

Bound::Bound(const BoundContext& context, Side confined, std::span<const Patch> patches,
             int horizon)
    : context_(context),
      arena_(context.game.arena),
      horizon_(horizon),
      store_(arena_.grid, arena_.cat_jump, context.budget, context.tile_side),
      log_(arena_.grid.size(), context.budget),
      cat_cells_(store_.floor()) {
  if (horizon != never) context.from_start.extend(horizon);
  const TileSet cells = cover(patches);
  TileSweep sweep(arena_, store_,
                  confined == Side::mouse ? confine_mouse(cells) : confine_cat(cells),
                  context.budget);
  while (moves_ == never && sweep.advance()) {
    log_.record(sweep);
    moves_ = moves_to_win(context.game.start);
  }
}

/// The patches grow together, and each joins when the growth that is left is its radius.
TileSet Bound::cover(std::span<const Patch> patches) {
  std::vector<Patch> widest_first(patches.begin(), patches.end());
  std::ranges::stable_sort(widest_first, std::greater(), &Patch::radius);
  TileSet cells = TileSet::empty;
  int left = widest_first.front().radius;
  const auto grow_until = [&](int radius) {
    for (TileSet before = TileSet::unset; left > radius && cells != before; --left) {
      context_.budget.check();
      before = std::exchange(cells, store_.dilate(cells, store_.floor()));
    }
    left = radius;
  };
  for (const Patch& patch : widest_first) {
    grow_until(patch.radius);
    if (!store_.contains(cells, patch.centre)) cells = store_.with(cells, patch.centre);
  }
  grow_until(0);
  return cells;
}

TileSet Bound::ball(int moves) {
  const auto is_full = [&] { return balls_.size() > 1 && balls_.back() == balls_.end()[-2]; };
  while (std::ssize(balls_) <= moves && !is_full()) {
    context_.budget.check();
    balls_.push_back(store_.dilate(balls_.back(), store_.floor()));
  }
  return balls_[std::min<std::size_t>(moves, balls_.size() - 1)];
}

bool Bound::is_in_time(int mouse, int level) {
  if (horizon_ == never || context_.from_start.at_index(mouse) <= horizon_ - level) return true;
  cut_short_ = true;
  return false;
}

TileSweep::Scope Bound::confine_mouse(TileSet cells) {
  const Position& start = context_.game.start;
  context_.to_food.extend(horizon_);
  const std::int64_t on_the_way = std::ranges::count_if(context_.to_food.reached(), [&](int index) {
    return context_.from_start.at_index(index) <= horizon_ - context_.to_food.at_index(index);
  });
  exact_ = on_the_way <= context_.worth_of_exactness * std::int64_t{store_.count(cells)};
  cut_short_ = true;
  balls_ = {store_.with(TileSet::empty, start.cat)};
  const auto cat_cells = [this, lead = cat_lead(start.to_move)](int level) {
    return ball(std::max(0, horizon_ - level) + lead);
  };
  const auto admits = [this, cells](int mouse, int level) {
    return is_in_time(mouse, level) &&
           (exact_ || store_.contains(cells, arena_.grid.size().cell_at(mouse)));
  };
  return {cat_cells, admits};
}

TileSweep::Scope Bound::confine_cat(TileSet cells) {
  cat_cells_ = cells;
  exact_ = store_.dilate(cells, store_.floor()) == cells;
  balls_ = {store_.with(TileSet::empty, arena_.food)};
  const auto admits = [this](int mouse, int level) { return is_in_time(mouse, level); };
  // Wherever it is confined to, a cat that is nearer the food can leave and run for it.
  const auto beaten_by = [this](int mouse, int level) {
    context_.to_food.extend(level);
    return store_.intersect(ball(context_.to_food.at_index(mouse) - 1), cat_cells_);
  };
  return {[cells](int) { return cells; }, admits, beaten_by};
}

int Bound::moves_with_mouse_to_move(Cell mouse, Cell cat) const {
  // A cat that lands where it may not has lost.
  if (!store_.contains(cat_cells_, cat)) return 0;
  if (ending(arena_, {mouse, cat}) == Side::cat) return never;
  int moves = never;
  log_.for_each_level(arena_.grid.size().index_of(mouse), [&](int level, TileSet held) {
    if (!store_.contains(held, cat)) moves = level;
  });
  return moves;
}

/// For a position that can come up after `t` moves of the mouse, this is right if it is at most
/// `min(horizon_, moves_) - t`. Otherwise it is some number above that.
int Bound::moves_to_win(const Position& position) const {
  if (ending(arena_, position) == Side::mouse) return 0;
  int moves = moves_with_mouse_to_move(position.mouse, position.cat);
  if (position.to_move == Side::mouse) return moves;
  for_each_jump(arena_.grid, position.cat, arena_.cat_jump, [&](Cell to) {
    if (moves != never) moves = std::max(moves, moves_with_mouse_to_move(position.mouse, to));
  });
  return moves;
}

Cell Bound::best_move(const Position& position, std::span<const Cell> moves) const {
  const int sign = position.to_move == Side::mouse ? 1 : -1;
  Cell best;
  std::int64_t best_value = std::int64_t{never} + 1;
  for (const Cell to : moves) {
    const int value = sign * moves_to_win(after_move(position, to));
    if (value < best_value) std::tie(best, best_value) = std::pair(to, value);
  }
  return best;
}

}  // namespace catmouse::duel
