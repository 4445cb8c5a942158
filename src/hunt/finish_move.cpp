#include "hunt/finish_move.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "hunt/solve.hpp"

namespace catmouse::hunt {
namespace {

/// Steps through the ways to finish a move, as an odometer does.
class Finishes {
 public:
  /// The first is as like `preferred`, a whole move, as it can be.
  Finishes(const Match& match, std::span<const Cell> preferred) {
    const State& state = match.state();
    for (const Cell cell : match.moved_cats()) choices_.push_back({cell});
    for (std::size_t cat = choices_.size(); cat < state.cats.size(); ++cat) {
      auto& cells =
          choices_.emplace_back(legal_moves(state.size, state.rules.readings, state.cats[cat]));
      std::ranges::rotate(cells, std::ranges::find(cells, preferred[cat]));
    }
    chosen_.resize(choices_.size());
  }

  std::vector<Cell> current() const {
    std::vector<Cell> cells(choices_.size());
    for (std::size_t cat = 0; cat < cells.size(); ++cat) cells[cat] = choices_[cat][chosen_[cat]];
    return cells;
  }

  /// False once all have been seen.
  bool advance() {
    for (std::size_t cat = 0; cat < choices_.size(); ++cat) {
      if (++chosen_[cat] < choices_[cat].size()) return true;
      chosen_[cat] = 0;
    }
    return false;
  }

 private:
  std::vector<std::vector<Cell>> choices_;
  std::vector<std::size_t> chosen_;
};

/// As solve(), for the plans that begin with a given move.
Solution solve_after(const State& state, const std::vector<Cell>& move, const Options& options,
                     Budget& budget) {
  Match match(state);
  const Move& first = match.play(move);
  Solution solution = solve(match.state(), options, budget);
  if (!solution.chase) return solution;
  Chase& chase = *solution.chase;
  chase.plan.insert(chase.plan.begin(), move);
  auto& mice = *chase.mice.emplace(chase.mice.begin());
  for (const MouseMove& mouse : first.mice) mice.push_back(mouse.cell);
  for (Capture& capture : chase.captures) ++capture.move;
  const std::vector<Capture> captures = captures_of(first);
  chase.captures.insert(chase.captures.begin(), captures.begin(), captures.end());
  chase.cost = {chase.cost.cheese_eaten + match.cost().cheese_eaten, chase.cost.moves + 1};
  return solution;
}

}  // namespace

Solution finish_move(const Match& match, const Options& options, Budget& budget) {
  constexpr int most_tries = 512;
  const double started = budget.elapsed_seconds();
  Solution solution = solve(match.state(), options, budget);
  if (!solution.chase) return solution;
  const std::span<const Cell> moved = match.moved_cats();
  if (moved.empty() || std::equal(moved.begin(), moved.end(), solution.chase->plan[0].begin())) {
    return solution;
  }

  const Chase unbound = *std::exchange(solution.chase, std::nullopt);
  std::optional<Chase>& best = solution.chase;
  Finishes finishes(match, unbound.plan[0]);
  for (int tries = 1; !solution.gave_up; ++tries) {
    Solution tried = solve_after(match.state(), finishes.current(), options, budget);
    solution.expanded += tried.expanded;
    solution.generated += tried.generated;
    solution.gave_up = tried.gave_up;
    if (tried.chase && (!best || tried.chase->cost < best->cost)) best = std::move(tried.chase);
    if ((best && best->cost <= unbound.cost) || !finishes.advance()) break;
    if (tries == most_tries) {
      solution.gave_up.emplace(Resource::nodes, "there are too many ways to finish this move");
    }
  }
  if (best) {
    best->optimal = unbound.optimal && !solution.gave_up;
  } else {
    solution.winner = solution.gave_up ? std::nullopt : std::optional(Side::mouse);
  }
  solution.seconds = budget.elapsed_seconds() - started;
  return solution;
}

}  // namespace catmouse::hunt
