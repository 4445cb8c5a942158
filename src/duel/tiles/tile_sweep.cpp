#include "duel/tiles/tile_sweep.hpp"

#include <algorithm>
#include <utility>

#include "core/cell_set.hpp"

namespace catmouse::duel {

TileSweep::TileSweep(const Arena& arena, TileStore& store, Scope scope, Budget& budget)
    : arena_(arena),
      store_(store),
      scope_(std::move(scope)),
      budget_(budget),
      food_(arena.grid.size().index_of(arena.food)),
      cat_cells_(scope_.cat_cells(0)),
      held_(arena.grid.size().cell_count(), TileSet::unset, budget),
      places_(held_.size(), unlisted, budget),
      candidates_(budget),
      changes_(budget) {}

bool TileSweep::advance() {
  ++level_;
  budget_.check({"mouse moves searched", static_cast<std::uint64_t>(level_)});
  const TileSet cat_cells = scope_.cat_cells(level_);
  cat_cells_shrank_ |= std::exchange(cat_cells_, cat_cells) != cat_cells;
  candidates_.clear();
  // The cat gets no move after the mouse has reached the food.
  if (level_ == 1) pass_on(food_, store_.with(TileSet::empty, arena_.food));
  for (std::size_t next = 0; next < changes_.size(); ++next) {
    if (next % 256 == 255) budget_.check();
    if (next + 1 < changes_.size()) store_.prefetch(changes_[next + 1].after);
    pass_on(changes_[next].mouse, store_.dilate(changes_[next].after, cat_cells_));
  }

  changes_.clear();
  for (std::size_t next = 0; next < candidates_.size(); ++next) {
    if (next % 256 == 255) budget_.check();
    if (next + 1 < candidates_.size()) {
      for (const TileSet set : candidates_[next + 1].sets.sets()) store_.prefetch(set);
    }
    update(candidates_[next]);
  }
  return !changes_.empty();
}

/// Applies a cell's new threat to each cell one jump away.
void TileSweep::pass_on(int mouse, TileSet threat) {
  const Size size = arena_.grid.size();
  const Word* floor = arena_.grid.floor_bits().data();
  const auto follow = [&](int step, int room) {
    int from = mouse + step;
    for (int left = std::min(arena_.mouse_jump, room); left > 0 && contains(floor, from); --left) {
      add_threat(from, threat);
      from += step;
    }
  };
  const Cell to = size.cell_at(mouse);
  follow(-size.cols, to.row);
  follow(-1, to.col);
  follow(1, size.cols - 1 - to.col);
  follow(size.cols, size.rows - 1 - to.row);
}

inline void TileSweep::add_threat(int mouse, TileSet threat) {
  int& place = places_[mouse];
  if (place == unlisted) {
    if (mouse == food_ || (scope_.admits && !scope_.admits(mouse, level_))) return;
    place = static_cast<int>(candidates_.size());
    candidates_.emplace_back(mouse, held(mouse));
  }
  Intersection& sets = candidates_[place].sets;
  if (sets.is_full()) sets = Intersection(store_.intersect(sets));
  sets.add(threat);
}

void TileSweep::update(const Candidate& candidate) {
  const auto& [mouse, sets] = candidate;
  places_[mouse] = unlisted;
  const Cell cell = arena_.grid.size().cell_at(mouse);
  const TileSet before = held(mouse);
  TileSet after = store_.contains(cat_cells_, cell) ? store_.intersect_with(sets, cell)
                                                    : store_.intersect(sets);
  if (after != before && scope_.beaten_by)
    after = store_.unite(after, scope_.beaten_by(mouse, level_));
  // Losing cells that no longer count is no change.
  if (after == before || (cat_cells_shrank_ && !store_.differ(before, after, cat_cells_))) return;
  held_[mouse] = after;
  changes_.push_back({mouse, before, after});
}

}  // namespace catmouse::duel
