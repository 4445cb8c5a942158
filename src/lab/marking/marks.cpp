#include "lab/marking/marks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "hunt/rereading.hpp"
#include "lab/marking/heuristic_rules.hpp"
#include "lab/marking/traces.hpp"

namespace catmouse::lab {
namespace {

hunt::Grade grade_plan(const SearchAnswer& answer, SearchSpace& space) {
  return answer.plan ? hunt::grade(space.game(), *answer.plan) : hunt::grade_claim(space.best());
}

Problem judge_plan(hunt::Algorithm algorithm, const hunt::Grade& grade, SearchSpace& space) {
  const bool must_be_optimal =
      algorithm == hunt::Algorithm::breadth_first || algorithm == hunt::Algorithm::deepening;
  if (!grade.wins || !must_be_optimal || hunt::is_optimal(grade, space.best()) == true) {
    return grade.problem;
  }
  const hunt::Cost best = space.best().chase->cost;
  return fmt::format(
      "The plan takes {} with {} eaten, but this search must find the best: {} with {}.",
      counted(grade.played.moves, "move"), counted(grade.played.cheese_eaten, "cheese"),
      counted(best.moves, "move"), best.cheese_eaten);
}

std::uint64_t count_overestimates(const Estimates& estimates, SearchSpace& space) {
  return std::ranges::count_if(estimates.all(), [&](const Estimates::Entry& entry) {
    const auto& [node, h] = entry;
    const std::optional<int> moves = space.is_open(node) ? space.moves_to_win(node) : std::nullopt;
    return moves && h > *moves + Estimates::tolerance;
  });
}

/// "On board 3, the plan loses."
std::string on_board(std::size_t board, std::string sentences) {
  if (!sentences.empty() && sentences[0] >= 'A' && sentences[0] <= 'Z') sentences[0] += 'a' - 'A';
  return fmt::format("On board {}, {}", board + 1, sentences);
}

class Marker {
 public:
  Marker(const Assignment& assignment, std::span<const Response> responses, const Limits& limits)
      : assignment_(assignment),
        responses_(responses),
        budget_(limits),
        with_heuristics_(judge_heuristics(assignment, responses)) {}

  std::vector<SearchMarks> marks_under(const Settings& changes) {
    std::vector<SearchMarks> all;
    for (const auto& [name, algorithm] : assignment_.searches) {
      all.push_back({.name = name, .boards = assignment_.boards.size()});
      if (algorithm == hunt::Algorithm::a_star) all.back().overestimates = 0;
    }
    std::size_t question = 0;
    for (const hunt::Game& board : assignment_.boards) {
      SearchSpace space(hunt::changed(board, changes), budget_);
      for (SearchMarks& marks : all) add(question++, space, marks);
    }
    return all;
  }

  std::optional<Settings> own_reading() {
    if (std::ranges::any_of(with_heuristics_, [](const Problem& one) { return one.has_value(); })) {
      return std::nullopt;
    }
    std::vector<std::size_t> answered;
    for (std::size_t question = 0; question < responses_.size(); ++question) {
      if (responses_[question].answer) answered.push_back(question);
    }
    return hunt::fewest_of(hunt::rule_changes(assignment_.boards), [&](const Settings& changes) {
      return hunt::all_pass(std::span(answered),
                            [&](std::size_t question) { return earns_both(question, changes); });
    });
  }

  /// Whether only the questions that got no answer lost points.
  bool all_answers_earned_both(std::span<const SearchMarks> all) const {
    std::size_t points = 0;
    for (const SearchMarks& marks : all) points += marks.correct + marks.genuine;
    const auto is_answer = [](const Response& response) { return response.answer.has_value(); };
    return points == 2 * static_cast<std::size_t>(std::ranges::count_if(responses_, is_answer));
  }

 private:
  hunt::Algorithm algorithm_of(std::size_t question) const {
    return assignment_.searches[assignment_.search_of(question)].algorithm;
  }

  bool earns_both(std::size_t question, const Settings& changes) {
    budget_.check();
    const hunt::Game& board = assignment_.boards[assignment_.board_of(question)];
    SearchSpace space(hunt::changed(board, changes), budget_);
    const SearchAnswer& answer = *responses_[question].answer;
    return !judge_plan(algorithm_of(question), grade_plan(answer, space), space) &&
           !judge_trace(algorithm_of(question), answer, space);
  }

  void add(std::size_t question, SearchSpace& space, SearchMarks& marks) {
    budget_.check();
    const auto& [answer, silence] = responses_[question];
    if (!answer) return blame(question, silence, marks);
    const hunt::Grade grade = grade_plan(*answer, space);
    const Problem with_plan = judge_plan(algorithm_of(question), grade, space);
    Problem with_trace = judge_trace(algorithm_of(question), *answer, space);
    if (!with_trace) with_trace = with_heuristics_[question];

    marks.correct += with_plan ? 0 : 1;
    marks.genuine += with_trace ? 0 : 1;
    if (!answer->unread_trace) marks.nodes.add(static_cast<double>(answer->trace.size()));
    if (grade.wins) marks.moves.add(grade.played.moves);
    if (marks.overestimates) *marks.overestimates += count_overestimates(answer->estimates, space);
    if (with_plan && with_trace) return blame(question, *with_trace + ' ' + *with_plan, marks);
    if (with_plan || with_trace) blame(question, with_plan ? *with_plan : *with_trace, marks);
  }

  void blame(std::size_t question, const std::string& problem, SearchMarks& marks) const {
    if (marks.problem) return;
    marks.problem = on_board(assignment_.board_of(question), problem);
    marks.question = question;
  }

  const Assignment& assignment_;
  std::span<const Response> responses_;
  Budget budget_;
  std::vector<Problem> with_heuristics_;
};

}  // namespace

double Marks::score() const {
  std::size_t points = 0;
  std::size_t most = 0;
  for (const SearchMarks& marks : searches) {
    points += marks.correct + marks.genuine;
    most += 2 * marks.boards;
  }
  return 100.0 * static_cast<double>(points) / static_cast<double>(most);
}

Marks mark(const Assignment& assignment, std::span<const Response> responses, bool any_reading,
           const Limits& limits) {
  Marker marker(assignment, responses, limits);
  Marks marks{marker.marks_under({})};
  if (!marker.all_answers_earned_both(marks.searches)) marks.reading = marker.own_reading();
  if (marks.reading && any_reading) marks.searches = marker.marks_under(*marks.reading);
  return marks;
}

}  // namespace catmouse::lab
