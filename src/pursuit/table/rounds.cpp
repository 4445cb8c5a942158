#include "pursuit/table/rounds.hpp"

#include <algorithm>
#include <utility>

#include "pursuit/table/changes.hpp"
#include "pursuit/table/sweeper.hpp"

namespace catmouse::pursuit {
namespace {

/// Works out every row in every round.
std::optional<Cornering> corner_by_steps(Sweeper& sweeper) {
  auto last = sweeper.new_table();
  auto next = sweeper.new_table();
  int rounds = sweeper.can_skip_start() ? 1 : 0;
  Findings found = rounds == 1 ? sweeper.first_round({.out = (*last)[0]})
                               : sweeper.start(Claim::survives_odd, *last);
  for (; found.cornering_row == Findings::none; ++rounds) {
    if (!found.changed) return std::nullopt;
    found = sweeper.step(*last, *next);
    std::swap(last, next);
  }
  return Cornering{found.cornering_row, rounds};
}

}  // namespace

std::optional<Capture> soonest_capture(const Layout& layout, int cats, Budget& budget) {
  // Measured: on shorter rows it costs more to keep track of changes than to work out every row.
  constexpr int least_words = 5;
  Sweeper sweeper(layout, cats, budget);
  sweeper.stop_when_cornered();
  const bool by_changes = cats <= 2 && !layout.lazy() && layout.mouse().words() >= least_words;
  const auto found = by_changes ? corner_by_changes(sweeper, budget) : corner_by_steps(sweeper);
  if (!found) return std::nullopt;
  Capture capture{sweeper.placements().placement_at(found->row), found->rounds};
  for (int& station : capture.start) station = layout.stations()[station].place;
  std::ranges::sort(capture.start);
  return capture;
}

}  // namespace catmouse::pursuit
