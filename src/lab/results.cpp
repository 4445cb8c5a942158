#include "lab/results.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "hunt/settings.hpp"
#include "hunt/solve.hpp"

namespace catmouse::lab {

bool BoardSet::contains(std::uint64_t board) const {
  const auto after = last_by_first_.upper_bound(board);
  return after != last_by_first_.begin() && std::prev(after)->second >= board;
}

bool BoardSet::insert(std::uint64_t board) {
  if (contains(board)) return false;
  std::uint64_t last = board;
  auto after = last_by_first_.upper_bound(board);
  if (after != last_by_first_.end() && after->first == board + 1) {
    last = after->second;
    after = last_by_first_.erase(after);
  }
  const bool extends = after != last_by_first_.begin() && std::prev(after)->second + 1 == board;
  last_by_first_[extends ? std::prev(after)->first : board] = last;
  return true;
}

std::uint64_t BoardSet::first_missing() const {
  return contains(1) ? last_by_first_.begin()->second + 1 : 1;
}

bool CombinationOrder::operator()(const Combination& left, const Combination& right) const {
  const auto key = [](const Combination& combination) {
    // A saved run may name a search that this version does not have. Those come last.
    const auto listed = hunt::searches();
    const auto place = std::ranges::find(listed, combination.search, &hunt::Search::name);
    return std::tuple(combination.size, combination.mouse_speed, place - listed.begin(),
                      std::string_view(combination.search));
  };
  return key(left) < key(right);
}

bool SetupOrder::operator()(const Setup& left, const Setup& right) const {
  const auto key = [](const Setup& setup) {
    return std::tie(setup.cats, setup.mice, setup.cheeses, setup.seed, setup.count,
                    setup.time_limit, setup.memory_limit, setup.node_limit, setup.tree);
  };
  if (key(left) != key(right)) return key(left) < key(right);
  return left.readings != right.readings &&
         hunt::spell_readings(left.readings) < hunt::spell_readings(right.readings);
}

bool Results::add(const Run& run) {
  Tally& tally = by_setup_[run.setup][run.combination];
  if (!tally.boards.insert(run.board)) return false;
  if (run.outcome == Outcome::gave_up) {
    ++tally.gave_up;
    return true;
  }
  tally.expanded.add(static_cast<double>(run.expanded));
  tally.generated.add(static_cast<double>(run.generated));
  tally.seconds.add(run.seconds);
  if (run.outcome == Outcome::mouse) {
    ++tally.lost;
    return true;
  }
  ++tally.won;
  tally.moves.add(run.cost.value().moves);
  tally.cheese_eaten.add(run.cost.value().cheese_eaten);
  if (run.optimal) tally.optimal.add(*run.optimal ? 1 : 0);
  return true;
}

bool Results::has(const Setup& setup, const Combination& combination, std::uint64_t board) const {
  const auto tallies = by_setup_.find(setup);
  if (tallies == by_setup_.end()) return false;
  const auto tally = tallies->second.find(combination);
  return tally != tallies->second.end() && tally->second.boards.contains(board);
}

}  // namespace catmouse::lab
