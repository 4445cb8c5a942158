#include "pursuit/part.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "pursuit/small/quick.hpp"
#include "pursuit/table/rounds.hpp"
#include "pursuit/table/sweeper.hpp"

namespace catmouse::pursuit {

bool Part::can_catch(int cats) {
  const auto quick = quick_answer(arena_, places_, {.cats = cats}, budget_.limits());
  return quick ? quick->caught : can_catch_by_table(cats);
}

std::optional<Capture> Part::capture_with(int cats) {
  auto quick = quick_answer(arena_, places_, {.cats = cats, .rounds = true}, budget_.limits());
  if (!quick) return capture_by_table(cats);
  return quick->caught ? std::optional(std::move(quick->capture)) : std::nullopt;
}

bool Part::can_catch_by_table(int cats) {
  Sweeper sweeper(layout_for(cats, 1), cats, budget_);
  sweeper.stop_when_cornered();
  const auto table = sweeper.new_table();
  Findings found = sweeper.start(Claim::survives_odd, *table);
  while (found.changed && found.cornering_row == Findings::none) found = sweeper.sweep(*table);
  return found.cornering_row != Findings::none;
}

std::optional<Capture> Part::capture_by_table(int cats) {
  if (cats >= std::ssize(places_)) {
    std::vector<int> start(cats - places_.size(), places_.front());
    start.insert(start.end(), places_.begin(), places_.end());
    return Capture{std::move(start), 0};
  }
  return soonest_capture(layout_for(cats, 2), cats, budget_);
}

const Layout& Part::layout_for(int cats, int tables) {
  const std::uint64_t least = tables * bytes_for(cats);
  budget_.require_room(least, least + 4 * bytes_for(cats - 1) + (least >> 3U));
  if (!layout_) layout_.emplace(arena_, Extent{places_, places_}, budget_);
  return *layout_;
}

}  // namespace catmouse::pursuit
