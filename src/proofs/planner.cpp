#include "proofs/planner.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace catmouse::proofs {

Planner::Planner(const turns::Rules& rules, Solver solver, Strategy& strategy, Budget& budget)
    : rules_(rules),
      solver_(std::move(solver)),
      strategy_(strategy),
      budget_(budget),
      handed_over_(strategy.positions().cats(), budget),
      values_(budget),
      waiting_(budget),
      uses_(budget),
      candidates_(budget),
      candidate_places_(budget) {}

void Planner::cover(const Position& start) {
  if (start.to_move == strategy_.side()) {
    answer(start);
  } else {
    hand_over(start, solver_(start));
  }
  while (!waiting_.empty()) {
    const Position position = handed_over_[waiting_.back()];
    waiting_.pop_back();
    strategy_.positions().expect_replies(rules_, position);
    for_each_reply(rules_, position, [&](std::span<const int>, const Position& next) {
      count_step();
      answer(next);
    });
  }
}

void Planner::answer(const Position& position) {
  if (rules_.ending(position) || strategy_.positions().find(position)) return;
  handed_over_.expect_replies(rules_, position);
  Value wanted = solver_(position);
  if (wanted) --wanted->turns;

  candidates_.clear();
  candidate_places_.clear();
  bool is_answered = false;
  for_each_reply(rules_, position, [&](std::span<const int> to, const Position& next) {
    count_step();
    if (is_answered) return;
    const auto known = handed_over_.find(next);
    if (!known) return add_candidate(to);
    if (values_[*known] == wanted) is_answered = strategy_.add(position, to);
  });
  if (is_answered) return;

  std::ranges::sort(candidates_, [](const Candidate& first, const Candidate& second) {
    return std::pair(second.uses, first.offset) < std::pair(first.uses, second.offset);
  });
  for (const Candidate& candidate : candidates_) {
    const auto to = std::span(candidate_places_).subspan(candidate.offset, strategy_.pieces());
    const Position next = in_order(turns::after_move(position, to));
    if (solver_(next) != wanted) continue;
    strategy_.add(position, to);
    return hand_over(next, wanted);
  }
  throw std::logic_error("a position has no move that keeps its value");
}

void Planner::hand_over(const Position& position, Value value) {
  if (rules_.ending(position) || !handed_over_.add(position)) return;
  waiting_.push_back(handed_over_.size() - 1);
  values_.push_back(value);
  for (const std::size_t place : turns::pieces_of(position, strategy_.side())) {
    if (place >= uses_.size()) uses_.resize(place + 1);
    ++uses_[place];
  }
}

void Planner::add_candidate(std::span<const int> to) {
  std::uint64_t uses = 0;
  for (const std::size_t place : to) uses += place < uses_.size() ? uses_[place] : 0;
  candidates_.push_back({uses, candidate_places_.size()});
  candidate_places_.insert(candidate_places_.end(), to.begin(), to.end());
}

void Planner::count_step() {
  if (++steps_ % 1024 == 0) budget_.check({"lines of the proof", strategy_.positions().size()});
}

}  // namespace catmouse::proofs
