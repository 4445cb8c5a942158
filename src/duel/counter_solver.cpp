#include "duel/counter_solver.hpp"

#include <stdexcept>

#include "duel/rules.hpp"

namespace catmouse::duel {
namespace {

Forced decoded(std::int32_t value) { return {static_cast<Side>(value % 2), value / 2}; }

}  // namespace

CounterSolver::CounterSolver(const Arena& arena, std::optional<Side> only)
    : size_(arena.grid.size()), number_by_index_(size_.cell_count()) {
  std::vector<Cell> floor;
  for (int index = 0; index < size_.cell_count(); ++index) {
    if (!arena.grid.is_floor(size_.cell_at(index))) continue;
    number_by_index_[index] = cells_++;
    floor.push_back(size_.cell_at(index));
  }
  if (cells_ > 46'340) throw std::length_error("too many positions to number in 32 bits");
  for (const Side side : {Side::mouse, Side::cat}) {
    std::vector<std::uint32_t> moves;
    for (const Cell from : floor) {
      moves.assign(1, number_by_index_[size_.index_of(from)]);
      for_each_jump(arena.grid, from, jump_of(arena, side),
                    [&](Cell to) { moves.push_back(number_by_index_[size_.index_of(to)]); });
      moves_[static_cast<int>(side)].push_back(moves);
    }
  }
  values_.resize(std::size_t{2} * cells_ * cells_);
  queue_.reserve(values_.size());
  for (std::uint32_t mouse = 0; mouse < cells_; ++mouse) {
    for (std::uint32_t cat = 0; cat < cells_; ++cat) {
      const auto ended = ending(arena, {floor[mouse], floor[cat]});
      start(state_of(mouse, cat, Side::mouse), moves_[0][mouse].size(), ended, only);
      start(state_of(mouse, cat, Side::cat), moves_[1][cat].size(), ended, only);
    }
  }
}

void CounterSolver::start(State state, std::size_t moves, std::optional<Side> ended,
                          std::optional<Side> only) {
  if (!ended) {
    values_[state] = -static_cast<std::int32_t>(moves);
  } else if (only.value_or(*ended) == *ended) {
    decide(state, {*ended, 0});
  } else {
    values_[state] = static_cast<std::int32_t>(*ended);
  }
}

void CounterSolver::decide(State state, Forced forced) {
  values_[state] = forced.turns * 2 + static_cast<std::int32_t>(forced.by);
  queue_.push_back(state);
}

/// The queue is in order of length, so a winner's first move is its fastest, and a loser's last
/// is its slowest.
void CounterSolver::step_back_from(State state) {
  const auto [winner, turns] = decoded(values_[state]);
  const Side mover = opponent(static_cast<Side>(state % 2));
  const std::uint32_t mouse = state / 2 / cells_;
  const std::uint32_t cat = state / 2 % cells_;
  const bool mouse_moved = mover == Side::mouse;
  for (const std::uint32_t from : moves_[static_cast<int>(mover)][mouse_moved ? mouse : cat]) {
    const State earlier = mouse_moved ? state_of(from, cat, mover) : state_of(mouse, from, mover);
    if (values_[earlier] >= 0) continue;
    if (mover == winner || ++values_[earlier] == 0) decide(earlier, {winner, turns + 1});
  }
}

std::optional<Forced> CounterSolver::forced(const Position& position) {
  const State state = state_of(number_by_index_[size_.index_of(position.mouse)],
                               number_by_index_[size_.index_of(position.cat)], position.to_move);
  while (values_[state] < 0 && next_ < queue_.size()) step_back_from(queue_[next_++]);
  if (values_[state] < 0) return std::nullopt;
  return decoded(values_[state]);
}

}  // namespace catmouse::duel
