#include <algorithm>
#include <optional>

#include "duel/plain_survey.hpp"
#include "duel/ring_survey.hpp"
#include "duel/rules.hpp"
#include "duel/solve.hpp"
#include "duel/tempo.hpp"
#include "duel/tiles/tile_survey.hpp"

namespace catmouse::duel {
namespace {

template <typename Solved>
Survey report(Solved& solved, const Arena& arena, Side to_move, Budget& budget,
              std::span<int> turns, const StartVisitor& visit) {
  const Size size = arena.grid.size();
  for (int index = 0; index < std::ssize(turns); ++index) {
    const Cell mouse = size.cell_at(index);
    if (!arena.grid.is_floor(mouse) || mouse == arena.food) continue;
    budget.check({"cells written", static_cast<std::uint64_t>(index), turns.size()});
    std::ranges::fill(turns, 0);
    solved.write_levels(mouse, turns);
    for (int& level : turns) level = level == 0 ? 0 : turn_of_mouse_move(level, to_move);
    visit(mouse, turns);
  }
  Survey survey = solved.totals();
  const std::uint64_t others = floor_count(arena.grid) - 1;
  survey.starts = others * (others - 1);
  return survey;
}

/// Falls back on shared tiles if the quicker method does not fit.
template <typename Quicker>
Survey survey_by(const Arena& arena, Side to_move, Budget& budget, std::span<int> turns,
                 const StartVisitor& visit) {
  const bool logged = visit != nullptr;
  std::optional<Quicker> quicker;
  try {
    quicker.emplace(arena, to_move, logged, budget);
  } catch (const GaveUp& gave_up) {
    if (gave_up.resource() != Resource::memory) throw;
    TileSurvey tiled(arena, to_move, logged, budget);
    return report(tiled, arena, to_move, budget, turns, visit);
  }
  return report(*quicker, arena, to_move, budget, turns, visit);
}

}  // namespace

Survey survey(const Arena& arena, Side to_move, const Limits& limits) {
  Budget budget(limits);
  return survey(arena, to_move, budget);
}

Survey survey(const Arena& arena, Side to_move, Budget& budget, const StartVisitor& visit) {
  require_valid(arena);
  const Size size = arena.grid.size();
  const bool logged = visit != nullptr;
  const std::uint64_t table_bytes = MouseSweep::table_bytes(size, floor_count(arena.grid));
  budget.require_room(TileSurvey::least_bytes(size), MouseSweep::usual_bytes(table_bytes, logged));
  BudgetVector<int> turns(logged ? size.cell_count() : 0, budget);
  return arena.cat_jump >= arena.mouse_jump
             ? survey_by<RingSurvey>(arena, to_move, budget, turns, visit)
             : survey_by<PlainSurvey>(arena, to_move, budget, turns, visit);
}

}  // namespace catmouse::duel
