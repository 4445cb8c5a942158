#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "catmouse/hunt_heuristic.hpp"
#include "core/budget_map.hpp"
#include "hunt/joint_problem.hpp"
#include "hunt/solve.hpp"
#include "search/a_star.hpp"
#include "search/run.hpp"

namespace catmouse::hunt {
namespace {

/// sqrt(45) / sqrt(5) may come out as a hair over 3.
constexpr double rounding_error = 1e-9;

double ask(const OwnHeuristic& heuristic, const State& state) {
  const double moves = heuristic(state);
  if (std::isnan(moves)) throw InputError("the heuristic's estimate is not a number");
  return moves;
}

int whole_moves(double estimate) {
  // No game is nearly so long, and adding a path's cost to it cannot overflow.
  constexpr double most = 1 << 30;
  return static_cast<int>(std::ceil(std::clamp(estimate - rounding_error, 0.0, most)));
}

/// The smallest of the cases that it is offered. Equal ones keep their order.
template <typename Case>
class SmallestCases {
 public:
  SmallestCases(std::size_t most, Budget& budget) : most_(most), memory_(budget) {}

  void offer(Case found, int true_moves) {
    const State& state = found.state;
    const Rank rank{state.size.cell_count(),
                    state.cats.size() + free_mouse_count(state.world) + state.world.cheeses.size(),
                    true_moves, count_++};
    if (cases_.size() < most_) memory_.add(bytes_for(state));
    cases_.emplace(rank, std::move(found));
    if (cases_.size() > most_) cases_.erase(std::prev(cases_.end()));
  }

  std::uint64_t count() const { return count_; }

  std::vector<Case> take() {
    std::vector<Case> listed;
    listed.reserve(cases_.size());
    for (auto& [rank, found] : cases_) listed.push_back(std::move(found));
    return listed;
  }

 private:
  using Rank = std::tuple<int, std::size_t, int, std::uint64_t>;

  /// Generous: a case is held twice as it is listed, and may have two states.
  static std::uint64_t bytes_for(const State& state) {
    const std::size_t cells =
        state.cats.size() + 3 * state.world.mice.size() + state.world.cheeses.size();
    return 4 * sizeof(Case) + 2 * cells * sizeof(Cell);
  }

  std::size_t most_;
  MemoryClaim memory_;
  std::uint64_t count_ = 0;
  std::map<Rank, Case> cases_;
};

/// What the audit of several games adds up to.
struct AuditLog {
  const OwnHeuristic& heuristic;
  Budget& budget;
  /// Only counts, and watches the limits.
  search::Run<WorldId> run;
  SmallestCases<Overestimate> overestimates;
  SmallestCases<Inconsistency> inconsistencies;
  SmallestCases<CheeseLoss> cheese_losses;
};

/// The game as a textbook poses it, in which a plan costs only its moves.
template <std::size_t Capacity>
struct CheeseBlindProblem : JointProblem<Capacity> {
  using JointProblem<Capacity>::JointProblem;

  static int penalty(const typename JointProblem<Capacity>::State& /*state*/) { return 0; }
};

/// Goes depth first through a game's states. No state can repeat, so each is judged as it is left,
/// when all its successors have been.
template <std::size_t Capacity>
class Auditor {
 public:
  Auditor(const State& start, AuditLog& log)
      : log_(log),
        worlds_(start, log.budget),
        problem_(start, worlds_),
        values_(log.budget),
        path_(log.budget) {}

  void run() {
    enter(problem_.start());
    while (!path_.empty()) {
      if (Node child; path_.back().successors.next(child)) {
        log_.run.count_successor();
        meet(child);
      } else {
        leave();
      }
    }
    look_for_cheese_loss();
  }

 private:
  using Node = typename JointProblem<Capacity>::State;

  /// More moves than any game has, and 1 can still be added to it.
  static constexpr int never = std::numeric_limits<int>::max() - 1;

  struct Value {
    double estimate = 0;
    int true_moves = never;
    /// By any winning plan through the state, counted from the game's start.
    int least_eaten = never;
  };

  struct Visit {
    Node node;
    typename JointProblem<Capacity>::Successors successors;
    Value value;
    /// The successor with the least estimate so far.
    Node lowest{};
    double lowest_estimate = std::numeric_limits<double>::infinity();
  };

  const State& state_of(const Node& node) {
    return worlds_.state_of(node.world, problem_.cats_of(node));
  }

  void enter(const Node& node) {
    log_.run.count_expansion(node.world, static_cast<int>(path_.size()));
    log_.budget.check();
    const double estimate = ask(log_.heuristic, state_of(node));
    path_.push_back({node, problem_.successors(node), {.estimate = estimate}});
  }

  void meet(const Node& child) {
    const search::Status status = problem_.status(child);
    if (status == search::Status::dead_end) return;
    if (status == search::Status::goal) {
      return pass_up(child, {.true_moves = 0, .least_eaten = worlds_.cheese_eaten(child.world)});
    }
    if (const Value* known = values_.find(child)) return pass_up(child, *known);
    enter(child);
  }

  void pass_up(const Node& child, Value value) {
    Visit& parent = path_.back();
    parent.value.true_moves = std::min(parent.value.true_moves, value.true_moves + 1);
    parent.value.least_eaten = std::min(parent.value.least_eaten, value.least_eaten);
    if (value.estimate >= parent.lowest_estimate) return;
    parent.lowest = child;
    parent.lowest_estimate = value.estimate;
  }

  void leave() {
    const Visit visit = path_.back();
    path_.pop_back();
    const auto [estimate, true_moves, least_eaten] = visit.value;
    if (true_moves != never && estimate > true_moves + rounding_error) {
      log_.overestimates.offer({state_of(visit.node), estimate, true_moves}, true_moves);
    }
    if (estimate > visit.lowest_estimate + 1 + rounding_error) {
      log_.inconsistencies.offer(
          {state_of(visit.node), estimate, state_of(visit.lowest), visit.lowest_estimate},
          true_moves);
    }
    values_.find_or_add(visit.node, visit.value);
    if (!path_.empty()) pass_up(visit.node, visit.value);
  }

  /// Every estimate is known by now, so the heuristic is not asked again.
  void look_for_cheese_loss() {
    const Value start = *values_.find(problem_.start());
    if (start.true_moves == never) return;
    search::Run<Node> run(log_.budget);
    const auto estimate = [this](const Node& node) {
      return std::optional(search::Cost{.steps = whole_moves(values_.find(node)->estimate)});
    };
    search::a_star(problem_, estimate, run);
    const std::vector<Node>& path = run.best()->states;
    const int eaten = worlds_.cheese_eaten(path.back().world);
    if (eaten == start.least_eaten) return;
    Plan plan(path.size());
    std::ranges::transform(path, plan.begin(),
                           [this](const Node& node) { return state_of(node).cats; });
    log_.cheese_losses.offer(
        {state_of(problem_.start()), std::move(plan), eaten, start.least_eaten}, start.true_moves);
  }

  AuditLog& log_;
  WorldGraph worlds_;
  CheeseBlindProblem<Capacity> problem_;
  BudgetMap<Node, Value> values_;
  BudgetVector<Visit> path_;
};

}  // namespace

Solution solve_with(const OwnHeuristic& heuristic, const State& start, const Limits& limits,
                    bool tree) {
  const auto estimate = [&](const Outlook& outlook) -> Estimate {
    outlook.budget.check();
    const double moves = ask(heuristic, outlook.worlds.state_of(outlook.world, outlook.cats));
    return Cost{.moves = whole_moves(moves)};
  };
  Budget budget(limits);
  const Search search{.name = "astar:own", .algorithm = Algorithm::a_star, .heuristic = {estimate}};
  return solve(start, search, tree, budget);
}

Audit audit(const OwnHeuristic& heuristic, std::span<const Game> games, const Limits& limits,
            std::size_t most_listed) {
  for (const Game& game : games) require_valid(game);
  Budget budget(limits);
  AuditLog log{heuristic,
               budget,
               search::Run<WorldId>(budget),
               {most_listed, budget},
               {most_listed, budget},
               {most_listed, budget}};
  for (const Game& game : games) {
    if (game.cats.size() <= 3) {
      Auditor<3>(start_of(game), log).run();
    } else {
      Auditor<Game::max_cats>(start_of(game), log).run();
    }
  }
  return {log.run.counts().expanded, log.overestimates.count(),  log.inconsistencies.count(),
          log.overestimates.take(),  log.inconsistencies.take(), log.cheese_losses.count(),
          log.cheese_losses.take()};
}

}  // namespace catmouse::hunt
