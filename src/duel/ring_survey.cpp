#include "duel/ring_survey.hpp"

#include <utility>

#include "core/geometry.hpp"
#include "duel/tempo.hpp"

namespace catmouse::duel {
namespace {

/// Gives each cell of a ring a row, by combining the rows of the cells one jump nearer the food.
template <typename Combine>
BitMatrix step_outward(Rings& rings, int ring, const BitMatrix& inner, int cols, Combine combine,
                       Budget& budget) {
  const int rows = rings.size(ring);
  BitMatrix outer(rows, cols, budget);
  for (int place = 0; place < rows; ++place) {
    if (place % 256 == 255) budget.check();
    const std::span<const int> nearer = rings.inner(ring, place);
    const Word* so_far = inner[nearer.back()];
    for (const int other : nearer.first(std::max<std::size_t>(1, nearer.size() - 1))) {
      combine(std::exchange(so_far, outer[place]), inner[other], outer[place], outer.words());
    }
  }
  return outer;
}

}  // namespace

RingSurvey::RingSurvey(const Arena& arena, Side to_move, bool logged, Budget& budget)
    : arena_(arena),
      to_move_(to_move),
      budget_(budget),
      floor_count_(floor_count(arena.grid)),
      mice_(arena, arena.mouse_jump, budget) {
  if (arena.cat_jump > arena.mouse_jump) faster_cats_.emplace(arena, arena.cat_jump, budget);
  const Size size = arena.grid.size();
  totals_.wins_by_mouse_cell.resize(size.cell_count());
  // The cat gets no move after the mouse has reached the food.
  BitMatrix threats(1, cats().size(1), budget);
  for (int level = 1; mice_.size(level) > 0; ++level) {
    budget.check({"mouse cells reached", static_cast<std::uint64_t>(mice_.inside(level)),
                  static_cast<std::uint64_t>(mice_.inside(size.cell_count()))});
    const BitMatrix held = move_mouse(level, threats);
    threats = move_cat(level, held);
    const BitMatrix& unbeaten = to_move == Side::mouse ? held : threats;
    const bool is_longest = count_wins(level, unbeaten);
    if (is_longest && !logged) unbeaten_.clear();
    if (is_longest || logged) unbeaten_.emplace(level, unbeaten);
  }
  if (!totals_.longest) return;
  int cat = 0;
  while (!beats(totals_.longest->mouse, size.cell_at(cat))) ++cat;
  totals_.longest->cat = size.cell_at(cat);
}

/// The held sets of a level's mouse cells, within the cat's ring of that level.
BitMatrix RingSurvey::move_mouse(int level, const BitMatrix& threats) {
  BitMatrix held =
      step_outward(mice_, level, threats, cats().size(level), kernels_.intersect, budget_);
  for (int place = 0; place < mice_.size(level); ++place) {
    const Cell mouse = arena_.grid.size().cell_at(mice_.cell_index(level, place));
    if (cats().ring_of(mouse) == level) insert(held[place], cats().place_of(mouse));
  }
  return held;
}

/// Their threats, within the cat's next ring. With a row for each cat cell, its move is a union.
BitMatrix RingSurvey::move_cat(int level, const BitMatrix& held) {
  return step_outward(cats(), level + 1, held.transposed(), mice_.size(level), kernels_.unite,
                      budget_)
      .transposed();
}

/// Adds a level's wins to the totals. True if one of them is now the longest.
bool RingSurvey::count_wins(int level, const BitMatrix& unbeaten) {
  const bool in_time = level <= mouse_moves_allowed(arena_, to_move_);
  const std::uint64_t not_ahead = floor_count_ - cats().inside(level + cat_lead(to_move_));
  const Size size = arena_.grid.size();
  int first_mouse = size.cell_count();
  for (int place = 0; place < mice_.size(level); ++place) {
    const std::uint64_t wins = not_ahead - kernels_.count(unbeaten[place], unbeaten.words());
    (in_time ? totals_.mouse_wins : totals_.past_limit) += wins;
    if (!in_time || wins == 0) continue;
    const int mouse = mice_.cell_index(level, place);
    totals_.wins_by_mouse_cell[mouse] = static_cast<std::uint32_t>(wins);
    first_mouse = std::min(first_mouse, mouse);
  }
  if (first_mouse == size.cell_count()) return false;
  totals_.longest = {size.cell_at(first_mouse), {}, turn_of_mouse_move(level, to_move_)};
  return true;
}

bool RingSurvey::beats(Cell mouse, Cell cat) const {
  const int level = mice_.ring_of(mouse);
  const int tie = level + cat_lead(to_move_);
  if (cats().ring_of(cat) != tie) return cats().ring_of(cat) > tie && arena_.grid.is_floor(cat);
  return !contains(unbeaten_.at(level)[mice_.place_of(mouse)], cats().place_of(cat));
}

void RingSurvey::write_levels(Cell mouse, std::span<int> levels) const {
  const int level = mice_.ring_of(mouse);
  if (level == 0 || level == Distances::unreached) return;
  const Size size = arena_.grid.size();
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      if (beats(mouse, {row, col})) levels[size.index_of({row, col})] = level;
    }
  }
}

}  // namespace catmouse::duel
