#pragma once

/// What a search of a hunt with one cat and one mouse hands in: its plan, and how it came by it.

#include <algorithm>
#include <compare>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "catmouse/hunt.hpp"

namespace catmouse::lab {

/// The cat's cell after so many moves. The mouse ignores the cat, so that is the whole state.
struct Node {
  int move = 0;
  Cell cat;

  friend constexpr auto operator<=>(const Node&, const Node&) = default;
};

/// A*'s `h` for each node that it gave one.
class Estimates {
 public:
  using Entry = std::pair<Node, double>;

  /// The estimate of a node that is dropped as lost.
  static constexpr double dropped = std::numeric_limits<double>::infinity();
  /// Smaller differences are taken for rounding errors.
  static constexpr double tolerance = 1e-6;

  Estimates() = default;
  /// Of several for one node it keeps the least, which is the one that a queue would bring out.
  explicit Estimates(std::vector<Entry> entries) : entries_(std::move(entries)) {
    std::sort(entries_.begin(), entries_.end());
    entries_.erase(std::ranges::unique(entries_, {}, &Entry::first).begin(), entries_.end());
  }

  std::optional<double> of(Node node) const {
    const auto found = std::ranges::lower_bound(entries_, node, {}, &Entry::first);
    if (found == entries_.end() || found->first != node) return std::nullopt;
    return found->second;
  }

  /// In the order of the nodes.
  std::span<const Entry> all() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

/// Nothing in it need be legal.
struct SearchAnswer {
  /// None for the claim that no plan wins.
  std::optional<hunt::Plan> plan;
  /// The nodes as they were expanded.
  std::vector<Node> trace;
  Estimates estimates;
  /// Why the trace, or the estimates, could not be read. The plan is marked all the same.
  std::optional<std::string> unread_trace;
  std::optional<std::string> unread_estimates;
};

/// What came of asking one question.
struct Response {
  std::optional<SearchAnswer> answer;
  /// Sentences on why there is none.
  std::string problem;
};

}  // namespace catmouse::lab
