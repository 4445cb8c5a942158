#include "hunt/textbook.hpp"

#include <algorithm>

#include "hunt/heuristics.hpp"
#include "hunt/joint_problem.hpp"
#include "hunt/small_problem.hpp"
#include "search/a_star.hpp"
#include "search/breadth_first.hpp"
#include "search/depth_first.hpp"
#include "search/iterative_deepening.hpp"

namespace catmouse::hunt {
namespace {

struct Request {
  const State& start;
  const Search& search;
  bool tree;
  Budget& budget;
  const Observer& observer;
};

/// Gives up at once if the search must store every child of the start, and they cannot fit.
void require_room_for_first_move(const Request& request, WorldGraph& worlds,
                                 std::size_t state_bytes) {
  const Algorithm algorithm = request.search.algorithm;
  if (algorithm == Algorithm::depth_first) return;
  if (algorithm == Algorithm::deepening && request.tree) return;
  const auto [next, chances] = worlds.undisturbed(WorldId::start);
  if (worlds.status(next) != search::Status::open) return;

  const State& start = request.start;
  std::uint64_t bytes = state_bytes;
  for (const Cell cat : start.cats) {
    const std::vector<Cell> moves = legal_moves(start.size, start.rules.readings, cat);
    if (std::ranges::find_first_of(moves, chances) != moves.end()) return;
    bytes = std::min(bytes, (std::uint64_t{1} << 62U) / moves.size()) * moves.size();
  }
  request.budget.require_room(bytes);
}

template <typename Problem, typename Node = typename Problem::State>
void run_a_star(const Request& request, Problem& problem, WorldGraph& worlds,
                search::Run<Node>& run) {
  const Rules& rules = request.start.rules;
  const Mobility mobility(request.start.size, rules.readings.cat_moves, rules.readings.cat_pass,
                          request.budget);
  const Closing closing(rules);
  const bool with_cheese = weighs_cheese(request.start);
  const auto heuristic = [&](const Node& node) -> std::optional<search::Cost> {
    const Estimate estimate = request.search.heuristic.estimate(
        {problem.cats_of(node), node.world, worlds, mobility, closing, request.budget});
    if (!estimate) return std::nullopt;
    return search::Cost{with_cheese ? estimate->cheese_eaten : 0, estimate->moves};
  };
  // A heuristic may prove a loss with no search at all.
  if (heuristic(problem.start())) require_room_for_first_move(request, worlds, sizeof(Node));
  search::a_star(problem, heuristic, run);
}

template <typename Problem, typename Node = typename Problem::State>
void run_algorithm(const Request& request, Problem& problem, WorldGraph& worlds,
                   search::Run<Node>& run) {
  const Algorithm algorithm = request.search.algorithm;
  if (algorithm == Algorithm::a_star) return run_a_star(request, problem, worlds, run);
  require_room_for_first_move(request, worlds, sizeof(Node));
  if (algorithm == Algorithm::breadth_first) return search::breadth_first(problem, run);
  if (algorithm == Algorithm::depth_first) return search::depth_first(problem, run);
  search::iterative_deepening(problem, run);
}

template <typename Problem, typename Node = typename Problem::State>
Finding search_as(const Request& request) {
  WorldGraph worlds(request.start, request.budget);
  Problem problem(request.start, worlds);
  typename search::Run<Node>::Observer observer;
  if (request.observer) {
    observer = [&](const Node& node, int move, std::optional<search::Cost> h) {
      const State& state = worlds.state_of(node.world, problem.cats_of(node));
      request.observer({.move = move,
                        .cells = state.cats,
                        .state = &state,
                        .cheese_eaten = worlds.cheese_eaten(node.world),
                        .estimate = h ? Estimate({h->penalty, h->steps}) : std::nullopt});
    };
  }
  search::Run<Node> run(request.budget, request.tree, std::move(observer));

  Finding finding;
  try {
    run_algorithm(request, problem, worlds, run);
  } catch (const GaveUp& gave_up) {
    finding.gave_up = gave_up;
  }
  finding.counts = run.counts();
  if (run.best()) {
    finding.plan.emplace();
    for (const Node& node : run.best()->states) {
      const std::span<const Cell> cats = problem.cats_of(node);
      finding.plan->emplace_back(cats.begin(), cats.end());
    }
  }
  return finding;
}

}  // namespace

bool weighs_cheese(const State& start) {
  return free_mouse_count(start.world) > 1 || start.rules.readings.capture == CaptureTime::either;
}

Finding textbook_search(const State& start, const Search& search, bool tree, Budget& budget,
                        const Observer& observer) {
  const Request request{start, search, tree, budget, observer};
  if (SmallProblem::suits(start, search.algorithm)) return search_as<SmallProblem>(request);
  if (start.cats.size() == 1) return search_as<JointProblem<1>>(request);
  if (start.cats.size() <= 3) return search_as<JointProblem<3>>(request);
  return search_as<JointProblem<Game::max_cats>>(request);
}

}  // namespace catmouse::hunt
