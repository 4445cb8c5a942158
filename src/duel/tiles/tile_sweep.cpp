#include "duel/tiles/tile_sweep.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/cell_set.hpp"

namespace catmouse::duel {

TileSweep::TileSweep(const Arena& arena, TileStore& store, Scope scope, Budget& budget)
    : arena_(arena),
      store_(store),
      scope_(std::move(scope)),
      budget_(budget),
      cat_cells_(scope_.cat_cells(0)),
      held_(arena.grid.size().cell_count(), TileSet::unset, budget),
      threats_(held_.size(), TileSet::unset, budget),
      marks_(held_.size(), 0, budget),
      changes_(budget),
      operands_(arena.grid.size().rows + arena.grid.size().cols) {
  const int food = arena.grid.size().index_of(arena.food);
  marks_[food] = barred;
  const std::int64_t width = scope_.bands.width;
  passes_[0] = {jumps_to(food) - 1 + width, width};
  for (int pass = 1; pass < most_waits; ++pass) passes_[pass] = pass_after(passes_[pass - 1]);
  measure_pass();
  changes_.push_back({food, cat_cells_, store_.with(TileSet::empty, arena.food)});
  pass_on_changes();
}

template <typename Visit>
void TileSweep::for_each_neighbour(int mouse, Visit visit) const {
  const Size size = arena_.grid.size();
  const Word* floor = arena_.grid.floor_bits().data();
  const auto follow = [&](int step, int room) {
    int to = mouse + step;
    for (int left = std::min(arena_.mouse_jump, room); left > 0 && contains(floor, to); --left) {
      visit(to);
      to += step;
    }
  };
  const Cell from = size.cell_at(mouse);
  follow(-size.cols, from.row);
  follow(-1, from.col);
  follow(1, size.cols - 1 - from.col);
  follow(size.cols, size.rows - 1 - from.row);
}

TileSweep::Pass TileSweep::pass_after(const Pass& pass) const {
  const auto width = std::min<std::int64_t>(pass.width * scope_.bands.growth, scope_.bands.horizon);
  return {pass.longest + width, width};
}

/// Finds the mouse's jumps to the rows of the pass in hand, and to their neighbours.
void TileSweep::measure_pass() {
  const Bands& bands = scope_.bands;
  if (bands.from_start == nullptr) return;
  const auto longest = std::min<std::int64_t>(passes_[0].longest, bands.horizon - 1);
  bands.from_start->extend(static_cast<int>(longest) + 1);
}

bool TileSweep::advance() {
  const auto is_done = [](const Pass& pass) { return pass.steps.empty(); };
  if (std::ranges::all_of(passes_, is_done)) return false;
  while (is_done(passes_[0])) {
    passes_[0] = pass_after(passes_.back());
    std::rotate(passes_.begin(), passes_.begin() + 1, passes_.end());
    measure_pass();
  }
  const auto step = passes_[0].steps.extract(passes_[0].steps.begin());
  const auto& [threats, rows] = step.mapped();
  level_ = step.key();
  budget_.check({"mouse moves searched", static_cast<std::uint64_t>(level_)});
  cat_cells_ = scope_.cat_cells(level_);
  changes_.clear();
  for (const auto [mouse, cats] : threats) {
    threats_[mouse] = cats;
    store_.prefetch(cats);
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row % 256 == 255) budget_.check();
    if (row + 1 < rows.size()) store_.prefetch(held(rows[row + 1]));
    update(rows[row]);
  }
  for (const Threat& threat : threats) threats_[threat.mouse] = TileSet::unset;
  pass_on_changes();
  return true;
}

void TileSweep::update(int mouse) {
  marks_[mouse] &= ~waiting_mark(level_);
  const TileSet before = held(mouse);
  // A row that starts short of some cells must wake its neighbours, whose starts are their own.
  const bool starts = scope_.may_hold && held_[mouse] == TileSet::unset;
  TileSet* end = operands_.data();
  *end++ = starts ? scope_.may_hold(mouse) : before;
  for_each_neighbour(mouse, [&](int to) {
    *end = threats_[to];
    end += *end != TileSet::unset ? 1 : 0;
  });
  const std::span<const TileSet> sets(operands_.data(), end);
  const Cell cell = arena_.grid.size().cell_at(mouse);
  const bool can_capture =
      store_.contains(scope_.pounces, cell) || store_.contains(cat_cells_, cell);
  TileSet after = can_capture ? store_.intersect_with(sets, cell) : store_.intersect(sets);
  if (after != before && scope_.beaten_by) {
    after = store_.unite(after, scope_.beaten_by(mouse, level_));
  }
  // Losing cells that no longer count is no change.
  if (!starts && !store_.differ(before, after, cat_cells_)) return;
  held_[mouse] = after;
  changes_.push_back({mouse, before, after});
}

inline bool TileSweep::admits(int mouse) {
  std::uint8_t& marks = marks_[mouse];
  if (marks == 0) marks = !scope_.admits || scope_.admits(mouse) ? admitted : barred;
  return marks != barred;
}

/// Puts each changed row's threat, and the rows one jump away, in the steps of the next level.
void TileSweep::pass_on_changes() {
  const int level = level_ + 1;
  const TileSet cat_cells = scope_.cat_cells(level);
  std::array<Step*, most_waits> steps{};
  const auto step = [&](int pass) -> Step& {
    if (steps[pass] == nullptr) {
      steps[pass] = &passes_[pass].steps.try_emplace(level, budget_).first->second;
    }
    return *steps[pass];
  };
  const std::uint8_t waiting = waiting_mark(level);
  for (std::size_t next = 0; next < changes_.size(); ++next) {
    if (next % 256 == 255) budget_.check();
    const int mouse = changes_[next].mouse;
    const TileSet after = changes_[next].after;
    Word read_by = 0;
    for_each_neighbour(mouse, [&](int to) {
      if (!admits(to)) return;
      const std::int64_t length = std::int64_t{jumps_to(to)} + level;
      if (length > scope_.bands.horizon) {
        cut_short_ = true;
        return;
      }
      const int pass = int{length > passes_[0].longest} + int{length > passes_[1].longest};
      read_by |= bit_of(pass);
      if ((marks_[to] & waiting) == 0) step(pass).rows.push_back(to);
      marks_[to] |= waiting;
    });
    if (read_by == 0) continue;
    // The cat gets no move after the mouse has reached the food.
    const TileSet cats = level_ == 0 ? after : store_.dilate(after, cat_cells);
    for_each_bit(read_by, [&](int pass) { step(pass).threats.push_back({mouse, cats}); });
  }
}

void TileSweep::collect_garbage() {
  if (!store_.wants_collecting()) return;
  BudgetVector<TileSet> waiting(budget_);
  for (const Pass& pass : passes_) {
    for (const auto& [level, step] : pass.steps) {
      for (const Threat& threat : step.threats) waiting.push_back(threat.cats);
    }
  }
  store_.collect({held_, waiting});
}

}  // namespace catmouse::duel
