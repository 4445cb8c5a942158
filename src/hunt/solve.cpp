#include "hunt/solve.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <stdexcept>

#include "core/text.hpp"
#include "hunt/heuristics.hpp"
#include "hunt/match.hpp"
#include "hunt/reach/reach.hpp"
#include "hunt/textbook.hpp"

namespace catmouse::hunt {
namespace {

Heuristic admissible(Estimate (*estimate)(const Outlook&)) { return {estimate, true}; }
Heuristic inadmissible(Estimate (*estimate)(const Outlook&)) { return {estimate, false}; }

/// Plays a search's plan by the plain rules, so that no answer rests on a fast path alone.
Chase chase_of(const State& start, Plan plan, const Limits& limits) {
  Chase chase;
  chase.mice.reserve(plan.size());
  Match match(start);
  try {
    match.replay(plan, [&](const Move& move) {
      if (limits.cancelled && limits.cancelled()) throw Cancelled();
      auto& cells = chase.mice.emplace_back();
      cells.reserve(move.mice.size());
      for (const MouseMove& mouse : move.mice) cells.push_back(mouse.cell);
      std::ranges::move(captures_of(move), std::back_inserter(chase.captures));
    });
  } catch (const InputError& error) {
    // Cats may catch the last mouse by chance, sooner than a plan that is not the best meant to.
    if (!match.winner())
      throw std::logic_error(fmt::format("a search's plan is illegal: {}", error.what()));
  }
  if (match.winner() != Side::cat) throw std::logic_error("a search's plan does not win");
  chase.cost = match.cost();
  plan.resize(chase.cost.moves);
  chase.plan = std::move(plan);
  return chase;
}

Finding find_plan(const State& state, const Search& search, bool tree, Budget& budget,
                  const Observer& observer) {
  if (ending(state.world) == Side::cat) return {.plan = Plan{}};
  if (ending(state.world) == Side::mouse) return {};
  try {
    if (search.algorithm == Algorithm::reach) {
      const bool in_order = observer || budget.limits().nodes;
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

std::span<const Search> searches() {
  static const std::array table{
      Search{"reach", "reach sets: branches on the mice's meals, not on the cats' moves",
             Algorithm::reach},
      Search{"bfs", "breadth-first", Algorithm::breadth_first},
      Search{"dfs", "depth-first, first plan found", Algorithm::depth_first},
      Search{"iddfs", "iterative-deepening depth-first", Algorithm::deepening},
      Search{"astar:gap", "A*, from how fast the distance to the mice can close", Algorithm::a_star,
             admissible(heuristics::gap)},
      Search{"astar:intercept", "A*, from the cats' distances to where the mice will be",
             Algorithm::a_star, admissible(heuristics::intercept)},
      Search{"astar:mean", "A*, the average of gap and intercept", Algorithm::a_star,
             admissible(heuristics::mean)},
      Search{"astar:euclid", "A*, distance to the mouse over sqrt(5), which overestimates",
             Algorithm::a_star, inadmissible(heuristics::euclid)},
  };
  return table;
}

const Search& search_named(std::string_view name) {
  const std::string_view full_name = name == "astar" ? "astar:intercept" : name;
  for (const Search& search : searches()) {
    if (search.name == full_name) return search;
  }
  std::vector<std::string_view> names(searches().size());
  std::ranges::transform(searches(), names.begin(), &Search::name);
  throw InputError(
      fmt::format("there is no search called '{}'; did you mean '{}'? The searches are {}", name,
                  nearest_name(name, names), fmt::join(names, ", ")));
}

Solution solve(const State& state, const Search& search, bool tree, Budget& budget,
               const Observer& observer) {
  require_valid(state);
  const double started = budget.elapsed_seconds();
  Finding finding = find_plan(state, search, tree, budget, observer);

  Solution solution{.search = std::string(search.name),
                    .gave_up = finding.gave_up,
                    .expanded = finding.counts.expanded,
                    .generated = finding.counts.generated};
  if (finding.plan) {
    solution.winner = Side::cat;
    solution.chase = chase_of(state, std::move(*finding.plan), budget.limits());
    solution.chase->optimal = search.optimal() && !finding.gave_up;
  } else if (!finding.gave_up) {
    solution.winner = Side::mouse;
  }
  solution.seconds = budget.elapsed_seconds() - started;
  return solution;
}

Solution solve(const State& state, const Options& options, Budget& budget,
               const Observer& observer) {
  return solve(state, search_named(options.search), options.tree, budget, observer);
}

Solution solve(const State& state, const Options& options, const Limits& limits,
               const Observer& observer) {
  Budget budget(limits);
  return solve(state, options, budget, observer);
}

Solution solve(const Game& game, const Options& options, const Limits& limits) {
  require_valid(game);
  return solve(start_of(game), options, limits);
}

}  // namespace catmouse::hunt
