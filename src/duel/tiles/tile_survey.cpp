#include "duel/tiles/tile_survey.hpp"

#include "duel/tempo.hpp"

namespace catmouse::duel {

TileSurvey::TileSurvey(const Arena& arena, Side to_move, bool logged, Budget& budget, int tile_side)
    : size_(arena.grid.size()),
      to_move_(to_move),
      budget_(budget),
      store_(arena.grid, arena.cat_jump, Sharing::all, budget, tile_side) {
  if (logged) log_.emplace(size_, budget);
  TileSweep sweep(arena, store_, {.cat_cells = [this](int) { return store_.floor(); }}, budget);
  const auto advance = [&] {
    if (!log_) sweep.collect_garbage();
    const bool ran = sweep.advance();
    if (ran && log_) log_->record(sweep);
    return ran;
  };
  const int allowed = mouse_moves_allowed(arena, to_move);
  while (sweep.level() < allowed && advance()) note_longest(sweep);
  count_wins_in_time(sweep);
  if (sweep.level() < allowed) return;
  while (advance()) {
  }
  for (int mouse = 0; mouse < size_.cell_count(); ++mouse) {
    totals_.past_limit += count_wins(sweep, mouse) - totals_.wins_by_mouse_cell[mouse];
  }
}

/// The cat's starts that a mouse with that held set does not beat.
TileSet TileSurvey::unbeaten(TileSet held) {
  return to_move_ == Side::mouse ? held : store_.dilate(held, store_.floor());
}

void TileSurvey::note_longest(const TileSweep& sweep) {
  int first_mouse = size_.cell_count();
  TileSet first_before = TileSet::empty;
  for (const auto& [mouse, before, after] : sweep.changes()) {
    if (mouse > first_mouse || unbeaten(before) == unbeaten(after)) continue;
    first_mouse = mouse;
    first_before = before;
  }
  if (first_before == TileSet::empty) return;
  const TileSet cats = store_.subtract(unbeaten(first_before), unbeaten(sweep.held(first_mouse)));
  totals_.longest = {size_.cell_at(first_mouse), store_.first(cats),
                     turn_of_mouse_move(sweep.level(), to_move_)};
}

std::uint32_t TileSurvey::count_wins(const TileSweep& sweep, int mouse) {
  if (mouse % 256 == 255) budget_.check();
  return store_.count(store_.floor()) - store_.count(unbeaten(sweep.held(mouse)));
}

void TileSurvey::count_wins_in_time(const TileSweep& sweep) {
  totals_.wins_by_mouse_cell.resize(size_.cell_count());
  for (int mouse = 0; mouse < size_.cell_count(); ++mouse) {
    totals_.wins_by_mouse_cell[mouse] = count_wins(sweep, mouse);
    totals_.mouse_wins += totals_.wins_by_mouse_cell[mouse];
  }
}

void TileSurvey::write_levels(Cell mouse, std::span<int> levels) {
  // The log runs backward, so a level's wins are known once the set before it comes up.
  int later_level = 0;
  TileSet later = TileSet::empty;
  const auto step_back = [&](int level, TileSet held) {
    const TileSet cats = unbeaten(held);
    if (later_level != 0) {
      store_.for_each_cell(store_.subtract(cats, later),
                           [&](Cell cat) { levels[size_.index_of(cat)] = later_level; });
    }
    later_level = level;
    later = cats;
  };
  log_.value().for_each_level(size_.index_of(mouse), step_back);
  step_back(0, store_.floor());
}

}  // namespace catmouse::duel
