#include "duel/tiles/bound.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "duel/rules.hpp"
#include "duel/tempo.hpp"

namespace catmouse::duel {

Bound::Bound(const BoundContext& context, int horizon)
    : context_(context),
      arena_(context.game.arena),
      horizon_(horizon),
      store_(arena_.grid, arena_.cat_jump, Sharing::recent, context.budget, context.tile_side),
      log_(arena_.grid.size(), context.budget),
      cat_cells_(store_.floor()),
      near_cat_(store_, context.game.start.cat, context.budget),
      near_food_(store_, arena_.food, context.budget) {}

Bound::Bound(const BoundContext& context, Side confined, std::span<const Patch> patches,
             int horizon)
    : Bound(context, horizon) {
  const TileSet cells = cover(patches);
  solve(confined == Side::mouse ? confine_mouse(cells) : confine_cat(cells));
}

Bound::Bound(const BoundContext& context, Schedule schedule, int horizon)
    : Bound(context, horizon) {
  solve(confine_cat(schedule));
}

void Bound::solve(TileSweep::Scope scope) {
  context_.from_start.extend(context_.race.mouse_jumps);
  scope.bands.from_start = &context_.from_start;
  scope.bands.horizon = horizon_;
  TileSweep sweep(arena_, store_, std::move(scope), context_.budget);
  while (moves_ == never && sweep.advance()) {
    log_.record(sweep);
    moves_ = moves_to_win(context_.game.start);
  }
  cut_short_ |= sweep.is_cut_short();
}

/// The patches grow together, and each joins when the growth that is left is its radius.
TileSet Bound::cover(std::span<const Patch> patches) {
  std::vector<Patch> widest_first(patches.begin(), patches.end());
  std::ranges::stable_sort(widest_first, std::greater(), &Patch::radius);
  TileSet cells = TileSet::empty;
  int left = widest_first.front().radius;
  const auto grow_until = [&](int radius) {
    for (TileSet before = TileSet::empty; left > radius && store_.differ(cells, before); --left) {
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

TileSweep::Scope Bound::confine_mouse(TileSet cells) {
  const Position& start = context_.game.start;
  context_.from_start.extend(horizon_);
  context_.to_food.extend(horizon_);
  const std::int64_t on_the_way = std::ranges::count_if(context_.to_food.reached(), [&](int index) {
    return context_.from_start.at_index(index) <= horizon_ - context_.to_food.at_index(index);
  });
  exact_ = on_the_way <= context_.worth_of_exactness * std::int64_t{store_.count(cells)};
  cut_short_ = true;
  const auto cat_cells = [this, lead = cat_lead(start.to_move)](int level) {
    return near_cat_.within(std::max(0, horizon_ - level) + lead);
  };
  const auto admits = [this, cells](int mouse) {
    return exact_ || store_.contains(cells, arena_.grid.size().cell_at(mouse));
  };
  return {.cat_cells = cat_cells, .admits = admits, .bands = {.width = 1}};
}

TileSweep::Scope Bound::confine_cat(TileSet cells) {
  cat_cells_ = cells;
  exact_ = !store_.differ(store_.dilate(cells, store_.floor()), cells);
  // Wherever it is confined to, a cat that is nearer the food can leave and run for it.
  const auto beaten_by = [this](int mouse, int level) {
    context_.to_food.extend(level);
    return store_.intersect(near_food_.within(context_.to_food.at_index(mouse) - 1), cat_cells_);
  };
  // Far from the patches, the rows of a level are all alike, so narrow bands would repeat them.
  return {.cat_cells = [cells](int) { return cells; },
          .beaten_by = beaten_by,
          .bands = {.width = 9, .growth = 16}};
}

TileSweep::Scope Bound::confine_cat(Schedule schedule) {
  const int longest_run = context_.race.cat_jumps + schedule.slack;
  cat_cells_ = TileSet::empty;
  for (int made = 0; made <= longest_run; ++made) {
    const TileSet on_the_way =
        store_.intersect(near_cat_.within(made), near_food_.within(longest_run - made));
    cat_cells_ = store_.unite(cat_cells_, on_the_way);
  }
  const int due = context_.race.deadline() + schedule.slack;
  context_.to_food.extend(due);
  const auto moves_left = [this, due](int mouse) {
    return due - context_.from_start.at_index(mouse);
  };
  // On any other cell, the mouse has lost the race to a cat that is on schedule.
  const auto admits = [this, moves_left](int mouse) {
    return context_.to_food.at_index(mouse) <= moves_left(mouse);
  };
  const auto may_hold = [this, moves_left](int mouse) {
    return store_.intersect(cat_cells_, near_food_.within(moves_left(mouse)));
  };
  return {.cat_cells = [this](int) { return cat_cells_; },
          .pounces = store_.dilate(cat_cells_, store_.floor()),
          .admits = admits,
          .may_hold = may_hold,
          .bands = {.width = 1}};
}

int Bound::moves_with_mouse_to_move(Cell mouse, Cell cat) const {
  if (ending(arena_, {mouse, cat}) == Side::cat) return never;
  // A cat that lands where it may not has lost.
  if (!store_.contains(cat_cells_, cat)) return 0;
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
