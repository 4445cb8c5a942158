#include "lab/marking/heuristic_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

namespace catmouse::lab {
namespace {

/// One search's estimates on each board, which are none where it gave no answer.
using EstimatesByBoard = std::vector<const Estimates*>;

EstimatesByBoard estimates_of(std::string_view search, const Assignment& assignment,
                              std::span<const Response> responses) {
  static const Estimates none;
  EstimatesByBoard boards(assignment.boards.size(), &none);
  for (std::size_t question = 0; question < responses.size(); ++question) {
    const std::optional<SearchAnswer>& answer = responses[question].answer;
    if (answer && assignment.searches[assignment.search_of(question)].name == search) {
      boards[assignment.board_of(question)] = &answer->estimates;
    }
  }
  return boards;
}

bool agree(double one, double other) {
  return one == other || std::abs(one - other) <= Estimates::tolerance;
}

Problem never_varies(const EstimatesByBoard& boards) {
  std::optional<double> only;
  for (const Estimates* estimates : boards) {
    for (const auto& [node, h] : estimates->all()) {
      if (only && !agree(h, *only)) return std::nullopt;
      if (!only) only = h;
    }
  }
  if (!only) return "There are no estimates, here or on any board: is \"estimates\" filled in?";
  return fmt::format(
      "Every estimate is {:.7g}, here and on every board, which makes A* breadth-first: does the "
      "heuristic look at the state?",
      *only);
}

/// With no state in common, as when the first crashed, nothing is held against the second.
Problem never_differs(const EstimatesByBoard& first, const EstimatesByBoard& second) {
  bool compared = false;
  for (std::size_t board = 0; board < first.size(); ++board) {
    for (const auto& [node, h] : second[board]->all()) {
      const std::optional<double> other = first[board]->of(node);
      if (other && !agree(h, *other)) return std::nullopt;
      compared |= other.has_value();
    }
  }
  if (!compared) return std::nullopt;
  return fmt::format(
      "The estimates are those of {}, here and on every board: do the two have different "
      "heuristics?",
      first_a_star);
}

Problem not_the_mean(const Estimates& first, const Estimates& second, const Estimates& mean) {
  for (const auto& [node, h] : mean.all()) {
    const std::optional<double> one = first.of(node);
    const std::optional<double> two = second.of(node);
    if (!one || !two) continue;
    const double wanted = (*one + *two) / 2;
    if (agree(h, wanted)) continue;
    return fmt::format(
        "The estimate for {} is {:.7g}, but the mean of {:.7g} and {:.7g} is {:.7g}: {}",
        describe(node), h, *one, *two, wanted,
        std::abs(h - wanted) < 0.01 ? "are the estimates printed with all their digits?"
                                    : "is it their sum over 2, with no rounding?");
  }
  return std::nullopt;
}

}  // namespace

std::vector<Problem> judge_heuristics(const Assignment& assignment,
                                      std::span<const Response> responses) {
  const EstimatesByBoard first = estimates_of(first_a_star, assignment, responses);
  const EstimatesByBoard second = estimates_of(second_a_star, assignment, responses);
  const EstimatesByBoard mean = estimates_of(mean_a_star, assignment, responses);
  const Problem with_first = never_varies(first);
  Problem with_second = never_varies(second);
  if (!with_second) with_second = never_differs(first, second);

  std::vector<Problem> problems(responses.size());
  for (std::size_t question = 0; question < responses.size(); ++question) {
    if (!responses[question].answer) continue;
    const std::string_view search = assignment.searches[assignment.search_of(question)].name;
    const std::size_t board = assignment.board_of(question);
    if (search == first_a_star) problems[question] = with_first;
    if (search == second_a_star) problems[question] = with_second;
    if (search == mean_a_star) {
      problems[question] = not_the_mean(*first[board], *second[board], *mean[board]);
    }
  }
  return problems;
}

}  // namespace catmouse::lab
