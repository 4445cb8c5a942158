#include "duel/plain_survey.hpp"

#include <bit>

#include "duel/distances.hpp"
#include "duel/tempo.hpp"

namespace catmouse::duel {

PlainSurvey::PlainSurvey(const Arena& arena, Side to_move, bool logged, Budget& budget)
    : size_(arena.grid.size()),
      to_move_(to_move),
      allowed_(mouse_moves_allowed(arena, to_move)),
      cells_(arena, Distances(arena.grid, arena.food, arena.mouse_jump, {}, budget).reached(),
             budget),
      sweep_(arena, cells_, to_move, budget),
      tallies_(cells_.count(), budget),
      log_(logged ? cells_.count() : 0, words_for(size_.cell_count()), budget) {
  const MouseSweep::Observer observe = [&](const Wins& wins) {
    count(wins);
    if (logged) log_.record(wins);
  };
  while (sweep_.advance(observe)) {
  }
}

void PlainSurvey::count(const Wins& wins) {
  Tally& tally = tallies_[index_of(wins.row)];
  const auto cats = kernels_.count(wins.cells + wins.range.begin, wins.range.size());
  if (wins.level > allowed_) {
    tally.past_limit += cats;
    return;
  }
  tally.wins += cats;
  tally.last_level = wins.level;
  int word = wins.range.begin;
  while (wins.cells[word] == 0) ++word;
  tally.last_cat_index = word * word_bits + std::countr_zero(wins.cells[word]);
}

Survey PlainSurvey::totals() const {
  Survey survey;
  survey.wins_by_mouse_cell.resize(size_.cell_count());
  for (std::size_t row = 0; row < tallies_.size(); ++row) {
    const int index = cells_.cell_index(static_cast<MouseRow>(row));
    const Tally& tally = tallies_[row];
    survey.mouse_wins += tally.wins;
    survey.past_limit += tally.past_limit;
    survey.wins_by_mouse_cell[index] = tally.wins;
    const int turns = turn_of_mouse_move(tally.last_level, to_move_);
    if (tally.wins == 0 || (survey.longest && turns < survey.longest->turns)) continue;
    const Cell mouse = size_.cell_at(index);
    if (!survey.longest || turns > survey.longest->turns || mouse < survey.longest->mouse) {
      survey.longest = {mouse, size_.cell_at(tally.last_cat_index), turns};
    }
  }
  return survey;
}

void PlainSurvey::write_levels(Cell mouse, std::span<int> levels) {
  if (const auto row = cells_.row_of(mouse)) log_.write_levels(*row, sweep_.reported(*row), levels);
}

}  // namespace catmouse::duel
