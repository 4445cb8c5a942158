#include <algorithm>
#include <bit>

#include "duel/distances.hpp"
#include "duel/mouse_sweep.hpp"
#include "duel/rules.hpp"
#include "duel/solve.hpp"
#include "duel/tempo.hpp"

namespace catmouse::duel {
namespace {

/// Counts a sweep's wins row by row, so that threads share nothing.
class Tally {
 public:
  Tally(const Arena& arena, Side to_move, const MouseCells& cells, Budget& budget)
      : arena_(arena),
        to_move_(to_move),
        allowed_(mouse_moves_allowed(arena, to_move)),
        cells_(cells),
        rows_(cells.count(), budget) {}

  void add(const Wins& wins) {
    RowTally& row = rows_[index_of(wins.row)];
    const auto count = kernels_.count(wins.cells + wins.range.begin, wins.range.size());
    if (wins.level > allowed_) {
      row.past_limit += count;
      return;
    }
    row.wins += count;
    row.last_level = wins.level;
    int word = wins.range.begin;
    while (wins.cells[word] == 0) ++word;
    row.last_cat_index = word * word_bits + std::countr_zero(wins.cells[word]);
  }

  Survey total() const {
    const Size size = arena_.grid.size();
    const std::uint64_t others = floor_count(arena_.grid) - 1;
    Survey survey{.starts = others * (others - 1)};
    survey.wins_by_mouse_cell.resize(size.cell_count());
    for (int index = 0; index < size.cell_count(); ++index) {
      const auto found = cells_.row_of(size.cell_at(index));
      if (!found) continue;
      const RowTally& row = rows_[index_of(*found)];
      survey.mouse_wins += row.wins;
      survey.past_limit += row.past_limit;
      survey.wins_by_mouse_cell[index] = row.wins;
      const int turns = turn_of_mouse_move(row.last_level, to_move_);
      if (row.wins > 0 && (!survey.longest || turns > survey.longest->turns)) {
        survey.longest = {size.cell_at(index), size.cell_at(row.last_cat_index), turns};
      }
    }
    return survey;
  }

 private:
  struct RowTally {
    std::uint32_t wins = 0;
    std::uint32_t past_limit = 0;
    /// The longest win within the limit, and the first cat cell that it is against.
    int last_level = 0;
    int last_cat_index = 0;
  };

  const Arena& arena_;
  Side to_move_;
  int allowed_;
  const MouseCells& cells_;
  const BitKernels& kernels_ = kernels();
  BudgetVector<RowTally> rows_;
};

}  // namespace

Survey survey(const Arena& arena, Side to_move, const Limits& limits) {
  Budget budget(limits);
  return survey(arena, to_move, budget);
}

Survey survey(const Arena& arena, Side to_move, Budget& budget, const StartVisitor& visit) {
  require_valid(arena);
  const Size size = arena.grid.size();
  const Distances to_food(arena.grid, arena.food, arena.mouse_jump, {}, budget);
  const std::uint64_t table_bytes = MouseSweep::table_bytes(size, to_food.reached().size());
  budget.require_room(table_bytes, MouseSweep::usual_bytes(table_bytes, visit != nullptr));
  const MouseCells cells(arena, to_food.reached(), budget);
  MouseSweep sweep(arena, cells, to_move, budget);
  Tally tally(arena, to_move, cells, budget);
  WinLog log(visit ? cells.count() : 0, words_for(size.cell_count()), budget);
  const MouseSweep::Observer observe = [&](const Wins& wins) {
    tally.add(wins);
    if (visit) log.record(wins);
  };
  while (sweep.advance(observe)) {
  }
  if (!visit) return tally.total();

  BudgetVector<int> turns(size.cell_count(), budget);
  for (int index = 0; index < size.cell_count(); ++index) {
    const Cell mouse = size.cell_at(index);
    if (!arena.grid.is_floor(mouse) || mouse == arena.food) continue;
    budget.check({"cells written", static_cast<std::uint64_t>(index), turns.size()});
    std::ranges::fill(turns, 0);
    if (const auto row = cells.row_of(mouse)) log.write_levels(*row, sweep.reported(*row), turns);
    for (int& level : turns) level = level == 0 ? 0 : turn_of_mouse_move(level, to_move);
    visit(mouse, turns);
  }
  return tally.total();
}

}  // namespace catmouse::duel
