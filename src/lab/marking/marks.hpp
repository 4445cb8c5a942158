#pragma once

/// An answer earns one point if its plan is correct, and one if its trace is genuine.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lab/marking/assignment.hpp"
#include "lab/marking/search_answer.hpp"
#include "lab/statistics.hpp"

namespace catmouse::lab {

/// How one search did, over all the boards.
struct SearchMarks {
  std::string_view name;
  std::size_t boards = 0;
  std::size_t correct = 0;
  std::size_t genuine = 0;
  /// Where it first goes wrong, and the question that shows it.
  std::optional<std::string> problem;
  std::optional<std::size_t> question;
  /// The length of each trace, and of each plan that wins.
  Sample nodes;
  Sample moves;
  /// For A*, the estimates that are above the fewest moves that win. They cost no point.
  std::optional<std::uint64_t> overestimates;
};

struct Marks {
  std::vector<SearchMarks> searches;
  /// The fewest changes to the rules under which every answer that was given earns both points.
  /// None if it takes none, or none are enough.
  std::optional<Settings> reading;

  /// The percentage of the points.
  double score() const;
};

/// Marks a response to each of the assignment's questions. With `any_reading`, they are marked
/// under their own reading. Throws GaveUp at a limit.
Marks mark(const Assignment& assignment, std::span<const Response> responses, bool any_reading,
           const Limits& limits);

}  // namespace catmouse::lab
