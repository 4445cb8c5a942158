#include "lab/marking/traces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "hunt/check.hpp"
#include "lab/marking/frontier.hpp"

namespace catmouse::lab {
namespace {

using Trace = std::span<const Node>;

/// One pass from the start: the whole of a trace, but for iterative deepening.
class Pass {
 public:
  Pass(Trace trace, SearchSpace& space, Frontier::Priority priority)
      : trace_(trace), space_(space), frontier_(space, std::move(priority)) {}
  Pass(Trace trace, SearchSpace& space) : Pass(trace, space, [](Node node) { return node.move; }) {}

  SearchSpace& space() const { return space_; }
  const Frontier& frontier() const { return frontier_; }

  /// Asks `objection` about each open node, just before it is expanded.
  Problem follow(auto objection) {
    for (const Node node : trace_) {
      if (!frontier_.is_generated(node)) return unconnected(node);
      if (!space_.is_open(node)) continue;
      if (Problem problem = objection(node)) return problem;
      frontier_.expand(node);
    }
    return std::nullopt;
  }

  /// The question to ask about a node that was passed over.
  std::string_view why_skipped(Node waiting, std::string_view otherwise) const {
    return shuns_cell_of(waiting) ? "is your visited set keyed on the cat's cell alone?"
                                  : otherwise;
  }

  /// For a claim of a loss, when the node is the first that still waits.
  std::string gave_up_before(Node waiting) const {
    return fmt::format("The search said that no plan wins while {} was still waiting: {}",
                       describe(waiting),
                       why_skipped(waiting, "does it stop early, or think that game is over?"));
  }

 private:
  std::string unconnected(Node node) const {
    return fmt::format(
        "The trace has {}, which follows no open state before it: {}", describe(node),
        node.move > space_.last_move()
            ? fmt::format("does the search go on after the last cheese, eaten on move {}?",
                          space_.last_move())
            : "is each state [move, row, col], and does the search stop at a capture?");
  }

  /// Whether the node's cell came up at another move too, in a trace that never returns to a cell.
  bool shuns_cell_of(Node waiting) const {
    std::map<Cell, int> moves;
    for (const Node node : trace_) {
      // Many a search forgets to put the start in its set.
      if (node.cat == space_.start().cat && node != waiting) continue;
      if (node == waiting || moves.try_emplace(node.cat, node.move).first->second != node.move) {
        return false;
      }
    }
    // The start's successors are generated before any cell but its own can have been seen.
    if (waiting.move == 1) return waiting.cat == space_.start().cat;
    for (int move = 0; move <= space_.last_move(); ++move) {
      if (move != waiting.move && frontier_.is_generated({move, waiting.cat})) return true;
    }
    return false;
  }

  Trace trace_;
  SearchSpace& space_;
  Frontier frontier_;
};

/// For a claim of a loss, in a search that drops nothing.
Problem unfinished(const Pass& pass) {
  const std::optional<Node> waiting = pass.frontier().first_waiting();
  return waiting ? Problem(pass.gave_up_before(*waiting)) : std::nullopt;
}

Problem judge_breadth_first(const SearchAnswer& answer, SearchSpace& space) {
  Pass pass(answer.trace, space);
  int latest = 0;
  Problem problem = pass.follow([&](Node node) -> Problem {
    constexpr std::string_view advice = "does your queue give back its oldest state first?";
    if (node.move < latest) {
      return fmt::format("The search went back to {} after move {} had begun: {}", describe(node),
                         latest, advice);
    }
    latest = node.move;
    const std::optional<Node> waiting = pass.frontier().first_waiting();
    if (!waiting || waiting->move >= node.move) return std::nullopt;
    return fmt::format("Move {} began while {} was still waiting: {}", node.move,
                       describe(*waiting), pass.why_skipped(*waiting, advice));
  });
  return problem || answer.plan ? problem : unfinished(pass);
}

/// The present path of a depth-first pass, in which nothing waits beyond the `deepest` move.
class Descent {
 public:
  Descent(const Pass& pass, int deepest) : pass_(pass), deepest_(deepest) {}

  Problem go_to(Node node) {
    if (!goes_on_from_path(node)) {
      return fmt::format(
          "The search jumped from {} to {}, which follows no state of the path that it was on: "
          "does it go on from its newest state, as a stack or recursion does?",
          describe(path_.back()), describe(node));
    }
    Problem problem = back_out_to(node.move, "does it go on from its newest state, to any depth?");
    path_.push_back(node);
    return problem;
  }

  /// Leaves every node from that move on.
  Problem back_out_to(int move, std::string_view advice) {
    for (; std::ssize(path_) > move; path_.pop_back()) {
      if (const std::optional<Node> waiting = successor_waiting(path_.back())) {
        return fmt::format("The search backed out of {} while its successor on {} was waiting: {}",
                           describe(path_.back()), to_text(waiting->cat),
                           pass_.why_skipped(*waiting, advice));
      }
    }
    return std::nullopt;
  }

 private:
  bool goes_on_from_path(Node node) const {
    if (node.move == 0) return path_.empty();
    if (node.move > std::ssize(path_)) return false;
    bool follows = false;
    pass_.space().for_each_successor(path_[node.move - 1],
                                     [&](Node next) { follows |= next == node; });
    return follows;
  }

  std::optional<Node> successor_waiting(Node node) const {
    // An open successor is a move deeper, and a capture from it is another.
    const std::optional<int> capture = pass_.frontier().first_capture();
    if (node.move >= deepest_ || (capture && node.move + 2 >= *capture)) return std::nullopt;
    std::optional<Node> waiting;
    pass_.space().for_each_successor(node, [&](Node next) {
      if (!waiting && pass_.frontier().is_waiting(next)) waiting = next;
    });
    return waiting;
  }

  const Pass& pass_;
  int deepest_;
  std::vector<Node> path_;
};

Problem judge_depth_first(const SearchAnswer& answer, SearchSpace& space) {
  Pass pass(answer.trace, space);
  Descent descent(pass, space.last_move());
  Problem problem = pass.follow([&](Node node) { return descent.go_to(node); });
  return problem || answer.plan ? problem : unfinished(pass);
}

/// Ended nodes do not count, as a search that tests the goal early meets them beyond its limit.
int deepest_move(Trace trace, SearchSpace& space) {
  int deepest = 0;
  for (const Node node : trace) {
    if (node.move > deepest && space.is_open(node)) deepest = node.move;
  }
  return deepest;
}

Problem judge_deepening(const SearchAnswer& answer, SearchSpace& space) {
  Trace rest = answer.trace;
  for (int number = 1, allowed = 1; !rest.empty(); ++number) {
    const Trace trace(rest.begin(), std::find(rest.begin() + 1, rest.end(), space.start()));
    rest = rest.subspan(trace.size());
    const int deepest = deepest_move(trace, space);
    if (deepest > allowed) {
      return fmt::format(
          "Pass {} went down to move {}, but could go only to move {}: does the limit begin at 1, "
          "and rise by 1 for each pass from the start?",
          number, deepest, allowed);
    }
    allowed = deepest + 1;
    Pass pass(trace, space);
    Descent descent(pass, deepest);
    Problem problem = pass.follow([&](Node node) { return descent.go_to(node); });
    if (!problem && !rest.empty()) {
      problem = descent.back_out_to(0, "does each pass begin with no state seen?");
    }
    if (!problem && rest.empty() && !answer.plan) problem = unfinished(pass);
    if (problem) return fmt::format("{} (This is in pass {}.)", *problem, number);
  }
  return std::nullopt;
}

std::string lacks_estimate(Node node) {
  return fmt::format("There is no estimate for {}", describe(node));
}

Problem out_of_turn(const Pass& pass, const Estimates& estimates, Node node) {
  const std::optional<Node> rival = pass.frontier().first_waiting(node);
  if (!rival) return std::nullopt;
  const std::optional<double> rival_h = estimates.of(*rival);
  constexpr std::string_view advice = "does \"estimates\" list every open state that is generated?";
  if (!rival_h) {
    return fmt::format("{}, which was waiting: {}", lacks_estimate(*rival),
                       pass.why_skipped(*rival, advice));
  }
  const std::optional<double> h = estimates.of(node);
  const double f = node.move + h.value_or(Estimates::dropped);
  const double rival_f = rival->move + *rival_h;
  if (rival_f >= f - Estimates::tolerance) return std::nullopt;
  if (!h) return fmt::format("{}, which was expanded: {}", lacks_estimate(node), advice);
  return fmt::format(
      "The search expanded {}, whose move + h is {:.7g}, while {} was waiting with {:.7g}: {}",
      describe(node), f, describe(*rival), rival_f,
      f - rival_f < 0.01 ? "are the estimates printed with all their digits?"
      : *h <= *rival_h   ? "is your queue ordered by h alone, as in greedy search?"
                         : "is your queue ordered by move + h, least first?");
}

Problem wrongly_dropped(const Pass& pass, const Estimates& estimates) {
  SearchSpace& space = pass.space();
  for (const auto& [node, h] : estimates.all()) {
    if (h != Estimates::dropped || !pass.frontier().is_generated(node) || !space.is_open(node)) {
      continue;
    }
    if (const std::optional<int> moves = space.moves_to_win(node)) {
      return fmt::format(
          "The search dropped {} as lost, but it can win from there in {}: does the heuristic "
          "look at the mouse's whole route, its last move included?",
          describe(node), counted(*moves, "move"));
    }
  }
  return std::nullopt;
}

Problem judge_a_star(const SearchAnswer& answer, SearchSpace& space) {
  if (answer.unread_estimates) return answer.unread_estimates;
  const Estimates& estimates = answer.estimates;
  // A node with no estimate comes first, so that it is the one to be named.
  Pass pass(answer.trace, space, [&](Node node) {
    return node.move + estimates.of(node).value_or(-std::numeric_limits<double>::infinity());
  });
  Problem problem = pass.follow([&](Node node) { return out_of_turn(pass, estimates, node); });
  if (!problem) problem = wrongly_dropped(pass, estimates);
  if (problem || answer.plan) return problem;
  const std::optional<Node> waiting = pass.frontier().first_waiting();
  if (!waiting || estimates.of(*waiting) == Estimates::dropped) return std::nullopt;
  return pass.gave_up_before(*waiting);
}

Problem judge_order(hunt::Algorithm algorithm, const SearchAnswer& answer, SearchSpace& space) {
  if (algorithm == hunt::Algorithm::breadth_first) return judge_breadth_first(answer, space);
  if (algorithm == hunt::Algorithm::depth_first) return judge_depth_first(answer, space);
  if (algorithm == hunt::Algorithm::deepening) return judge_deepening(answer, space);
  return judge_a_star(answer, space);
}

Problem plan_not_searched(const SearchAnswer& answer, const hunt::Game& game) {
  const auto moves = hunt::moves_meant(game, *answer.plan);
  for (int move = 1; move < std::ssize(moves); ++move) {
    const Node node{move, moves[move - 1].front()};
    if (std::ranges::find(answer.trace, node) != answer.trace.end()) continue;
    return fmt::format(
        "The plan goes through {}, which the trace never expands: is it this search's own plan?",
        describe(node));
  }
  return std::nullopt;
}

}  // namespace

std::string describe(Node node) {
  return fmt::format("the cat on {} at move {}", to_text(node.cat), node.move);
}

Problem judge_trace(hunt::Algorithm algorithm, const SearchAnswer& answer, SearchSpace& space) {
  if (answer.unread_trace) return answer.unread_trace;
  const Node start = space.start();
  // A heuristic may prove a loss before anything is expanded.
  const bool drops_start = algorithm == hunt::Algorithm::a_star && !answer.plan &&
                           answer.estimates.of(start) == Estimates::dropped;
  if (answer.trace.empty() ? !drops_start : answer.trace.front() != start) {
    return fmt::format(
        "The trace must begin with the start, [0, {}, {}]: is each state recorded as it is "
        "expanded, as [move, row, col]?",
        start.cat.row, start.cat.col);
  }
  Problem problem = judge_order(algorithm, answer, space);
  return problem || !answer.plan ? problem : plan_not_searched(answer, space.game());
}

}  // namespace catmouse::lab
