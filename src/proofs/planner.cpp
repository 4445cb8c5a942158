#include "proofs/planner.hpp"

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
      uses_(budget) {}

void Planner::start_at(const Position& start) {
  if (start.to_move == strategy_.side()) return answer(start);
  start_at(start, solver_(start));
}

void Planner::start_at(const Position& start, Value value) {
  if (rules_.ending(start) || !handed_over_.add(start)) return;
  values_.push_back(value);
  for (const std::size_t place : turns::pieces_of(start, strategy_.side())) {
    if (place >= uses_.size()) uses_.resize(place + 1);
    ++uses_[place];
  }
}

void Planner::finish() {
  for (Positions::Index index = 0; index < handed_over_.size(); ++index) {
    for_each_reply(rules_, handed_over_[index], [&](std::span<const int>, const Position& next) {
      count_step();
      answer(next);
    });
  }
}

void Planner::answer(const Position& position) {
  if (rules_.ending(position) || strategy_.positions().find(position)) return;
  Value wanted = solver_(position);
  if (wanted) --wanted->turns;
  std::vector<int> to = move_to_known(position, wanted);
  if (to.empty()) to = move_to_new(position, wanted);
  if (to.empty()) throw std::logic_error("a position has no move that keeps its value");
  strategy_.add(position, to);
  start_at(in_order(turns::after_move(position, to)), wanted);
}

std::vector<int> Planner::move_to_known(const Position& position, Value wanted) {
  std::vector<int> found;
  for_each_reply(rules_, position, [&](std::span<const int> to, const Position& next) {
    count_step();
    if (!found.empty()) return;
    const auto known = handed_over_.find(next);
    if (known && values_[*known] == wanted) found.assign(to.begin(), to.end());
  });
  return found;
}

std::vector<int> Planner::move_to_new(const Position& position, Value wanted) {
  std::vector<int> found;
  std::int64_t most_uses = 0;
  for_each_reply(rules_, position, [&](std::span<const int> to, const Position& next) {
    count_step();
    std::int64_t uses = 0;
    for (const std::size_t place : to) uses += place < uses_.size() ? uses_[place] : 0;
    if ((!found.empty() && uses <= most_uses) || solver_(next) != wanted) return;
    found.assign(to.begin(), to.end());
    most_uses = uses;
  });
  return found;
}

void Planner::count_step() {
  if (++steps_ % 1024 == 0) budget_.check({"lines of the proof", strategy_.positions().size()});
}

}  // namespace catmouse::proofs
