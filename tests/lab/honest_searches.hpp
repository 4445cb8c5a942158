#pragma once

/// Searches as students write them, with each free choice made at random, over the plain rules.

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "catmouse/hunt_state.hpp"
#include "core/random.hpp"
#include "lab/marking/search_answer.hpp"

namespace catmouse::testing {

enum class SeenSet : std::uint8_t { none, on_generating, on_expanding };

struct SearchStyle {
  SeenSet seen = SeenSet::none;
  /// Whether the goal is tested as a node is generated, or as it is taken.
  bool tests_early = false;
  /// Whether the trace has every node that is taken, even one that is ended or seen.
  bool records_all = false;
  /// For depth-first search: whether it goes on after a capture, to look for a better.
  bool improves = false;
};

class HonestSearch {
 public:
  HonestSearch(const hunt::Game& game, SearchStyle style, std::uint64_t seed)
      : start_{hunt::first_state(game), {}}, style_(style), random_(seed) {}

  lab::SearchAnswer breadth_first() {
    return pass(no_limit, [](const Visit& visit) { return visit.node().move; });
  }

  lab::SearchAnswer depth_first() { return pass(no_limit, deepest_first); }

  lab::SearchAnswer deepening(int last_limit) {
    for (int limit = style_.tests_early ? 1 : 0; limit <= last_limit && !answer_.plan; ++limit) {
      pass(limit, deepest_first);
    }
    return answer_;
  }

  /// Its heuristic is neither admissible nor consistent, and it drops some nodes that are lost.
  lab::SearchAnswer a_star() {
    std::map<lab::Node, double> known;
    pass(no_limit, [&](const Visit& visit) -> double {
      if (hunt::winner_of(visit.state)) return visit.node().move;
      const auto [entry, is_new] = known.try_emplace(visit.node(), random_.below(7) / 3.0);
      if (is_new && random_.below(3) == 0 && !hunt::solve_from(visit.state).chase) {
        entry->second = lab::Estimates::dropped;
      }
      return visit.node().move + entry->second;
    });
    answer_.estimates = lab::Estimates({known.begin(), known.end()});
    return answer_;
  }

 private:
  static constexpr int no_limit = 1000;

  struct Visit {
    hunt::State state;
    hunt::Plan plan;

    lab::Node node() const { return {static_cast<int>(plan.size()), state.cats.front()}; }
  };

  static double deepest_first(const Visit& visit) { return -visit.node().move; }

  /// Takes the node with the least priority, and breaks ties at random.
  lab::SearchAnswer pass(int limit, auto priority) {
    std::multimap<std::pair<double, std::uint64_t>, Visit> queue;
    std::set<lab::Node> seen;
    const auto offer = [&](const Visit& visit) {
      if (style_.seen == SeenSet::on_generating && !seen.insert(visit.node()).second) return;
      const double rank = priority(visit);
      if (rank != lab::Estimates::dropped) queue.emplace(std::pair(rank, random_.next()), visit);
    };
    for (offer(start_); !queue.empty() && (!answer_.plan || style_.improves);) {
      const Visit visit = std::move(queue.extract(queue.begin()).mapped());
      const lab::Node node = visit.node();
      const std::optional<Side> winner = hunt::winner_of(visit.state);
      if (winner == Side::cat) keep(visit.plan);
      if (answer_.plan && !winner && node.move + 1 >= std::ssize(*answer_.plan)) continue;
      const bool is_seen = style_.seen == SeenSet::on_expanding && !seen.insert(node).second;
      const bool expands = !winner && !is_seen && node.move < limit;
      if (expands || style_.records_all) answer_.trace.push_back(node);
      if (expands) expand(visit, offer);
    }
    return answer_;
  }

  void expand(const Visit& visit, const auto& offer) {
    for (const Cell cell : hunt::legal_moves(visit.state, 0)) {
      Visit next{hunt::next_state(visit.state, {&cell, 1}), visit.plan};
      next.plan.push_back({cell});
      if (style_.tests_early && hunt::winner_of(next.state) == Side::cat) keep(next.plan);
      offer(next);
    }
  }

  void keep(const hunt::Plan& plan) {
    if (!answer_.plan || plan.size() < answer_.plan->size()) answer_.plan = plan;
  }

  Visit start_;
  SearchStyle style_;
  Random random_;
  lab::SearchAnswer answer_;
};

}  // namespace catmouse::testing
