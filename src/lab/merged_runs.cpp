#include "lab/merged_runs.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "hunt/settings.hpp"

namespace catmouse::lab {
namespace {

std::string name_run(std::uint64_t board, const Combination& combination) {
  return fmt::format("board {} of {} with {} at mouse speed {}", board, to_text(combination.size),
                     combination.search, combination.mouse_speed);
}

}  // namespace

void MergedRuns::add(const Run& run, const Place& place) {
  if (versions_.size() < 2) versions_.insert(run.version);
  if (results_.add(run) || repeats_++ > 0) return;
  first_repeat_ = located(place, name_run(run.board, run.combination));
}

std::vector<std::string> MergedRuns::warnings() const {
  std::vector<std::string> found;
  for (const auto& [setup, tallies] : results_.by_setup()) {
    std::uint64_t missing = 0;
    std::string first;
    for (const auto& [combination, tally] : tallies) {
      if (missing == 0) first = name_run(tally.boards.first_missing(), combination);
      missing += setup.count - tally.runs();
    }
    if (missing == 0) continue;
    const std::string readings = hunt::spell_readings(setup.readings);
    found.push_back(fmt::format("{} of seed {} missing; the first is {}{}{}",
                                counted(missing, "run"), setup.seed, first,
                                readings.empty() ? "" : ", under ", readings));
  }
  if (repeats_ > 0) {
    found.push_back(fmt::format("{} left out; the first is {}", counted(repeats_, "repeated run"),
                                first_repeat_));
  }
  if (results_.by_setup().size() > 1) {
    found.push_back(fmt::format("the runs are from {} different experiments, which are kept apart",
                                results_.by_setup().size()));
  }
  if (versions_.size() > 1) {
    found.emplace_back("the runs name different versions of catmouse, whose counts may differ");
  }
  return found;
}

}  // namespace catmouse::lab
