#include "hunt/solve.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "core/text.hpp"
#include "hunt/heuristics.hpp"
#include "hunt/reach/reach.hpp"
#include "hunt/textbook.hpp"

namespace catmouse::hunt {
namespace {

constexpr Heuristic admissible(Estimate (*estimate)(const Outlook&)) { return {estimate, true}; }
constexpr Heuristic inadmissible(Estimate (*estimate)(const Outlook&)) { return {estimate, false}; }

constexpr std::array table{
    Search{"reach", "reach sets: branches on captures, not on the cats' moves", Algorithm::reach},
    Search{"bfs", "breadth-first", Algorithm::breadth_first},
    Search{"dfs", "depth-first, first plan found", Algorithm::depth_first},
    Search{"iddfs", "iterative-deepening depth-first", Algorithm::deepening},
    Search{"astar:gap", "A*, from how fast the distance to the mice can close", Algorithm::a_star,
           admissible(heuristics::gap)},
    Search{"astar:intercept", "A*, from knight distances to where the mice will be",
           Algorithm::a_star, admissible(heuristics::intercept)},
    Search{"astar:mean", "A*, the average of gap and intercept", Algorithm::a_star,
           admissible(heuristics::mean)},
    Search{"astar:euclid", "A*, distance to the mouse over sqrt(5), which overestimates",
           Algorithm::a_star, inadmissible(heuristics::euclid)},
};

/// Plays a search's plan by the plain rules, so that no answer rests on a fast path alone.
Chase replay(State state, Plan plan, const Limits& limits) {
  Chase chase;
  const std::size_t cheeses = state.world.cheeses.size();
  for (const std::vector<Cell>& cats : plan) {
    if (ending(state.world)) break;
    if (limits.cancelled && limits.cancelled()) throw Cancelled();
    auto& cells = chase.mice.emplace_back();
    for (const MouseMove& move : play_move(state, cats)) cells.push_back(move.cell);
  }
  if (ending(state.world) != Side::cat) throw std::logic_error("a search's plan does not win");
  plan.resize(chase.mice.size());
  chase.cost = {static_cast<int>(cheeses - state.world.cheeses.size()),
                static_cast<int>(plan.size())};
  chase.plan = std::move(plan);
  return chase;
}

Finding find_plan(const State& state, const Search& search, bool tree, const Limits& limits,
                  Budget& budget, const Observer& observer) {
  if (ending(state.world) == Side::cat) return {.plan = Plan{}};
  if (ending(state.world) == Side::mouse) return {};
  try {
    if (search.algorithm == Algorithm::reach) {
      const bool in_order = observer || limits.nodes;
      return reach::search(state, budget, in_order ? 1 : budget.threads(), observer);
    }
    return textbook_search(state, search, tree, budget, observer);
  } catch (const GaveUp& gave_up) {
    // The limits left no room even to set the search up.
    return {.gave_up = gave_up};
  }
}

}  // namespace

bool Search::optimal() const {
  return algorithm == Algorithm::a_star ? heuristic.admissible
                                        : algorithm != Algorithm::depth_first;
}

std::span<const Search> searches() { return table; }

const Search& search_named(std::string_view name) {
  const std::string_view full_name = name == "astar" ? "astar:intercept" : name;
  for (const Search& search : table) {
    if (search.name == full_name) return search;
  }
  std::array<std::string_view, table.size()> names;
  std::ranges::transform(table, names.begin(), &Search::name);
  throw InputError(
      fmt::format("there is no search called '{}'; did you mean '{}'? The searches are {}", name,
                  nearest_name(name, names), fmt::join(names, ", ")));
}

Solution solve(const State& state, const Options& options, const Limits& limits,
               const Observer& observer) {
  const Search& search = search_named(options.search);
  require_valid(state);
  Budget budget(limits);
  Finding finding = find_plan(state, search, options.tree, limits, budget, observer);

  Solution solution{.search = std::string(search.name),
                    .gave_up = finding.gave_up,
                    .expanded = finding.counts.expanded,
                    .generated = finding.counts.generated};
  if (finding.plan) {
    solution.winner = Side::cat;
    solution.chase = replay(state, std::move(*finding.plan), limits);
    solution.chase->optimal = search.optimal() && !finding.gave_up;
  } else if (!finding.gave_up) {
    solution.winner = Side::mouse;
  }
  solution.seconds = budget.elapsed_seconds();
  return solution;
}

Solution solve(const Game& game, const Options& options, const Limits& limits) {
  require_valid(game);
  return solve(start_of(game), options, limits);
}

}  // namespace catmouse::hunt
