#include "duel/counter_solver.hpp"

#include <limits>
#include <stdexcept>
#include <utility>

#include "duel/rules.hpp"

namespace catmouse::duel {

CounterSolver::CounterSolver(const Arena& arena, std::optional<Side> only)
    : size_(arena.grid.size()), number_by_index_(size_.cell_count()) {
  if (floor_count(arena.grid) > std::numeric_limits<Number>::max()) {
    throw std::length_error("too many cells for the move-counter solver");
  }
  for (int index = 0; index < size_.cell_count(); ++index) {
    number_by_index_[index] = floor_.size();
    if (arena.grid.is_floor(size_.cell_at(index))) floor_.push_back(size_.cell_at(index));
  }
  set_up(arena, Side::mouse, only);
  set_up(arena, Side::cat, only);
}

void CounterSolver::set_up(const Arena& arena, Side side, std::optional<Side> only) {
  Half& own = half(side);
  std::vector<Value> counters;
  own.first_move.push_back(0);
  for (const Cell from : floor_) {
    own.moves.push_back(number_of(from));
    for_each_jump(arena.grid, from, jump_of(arena, side),
                  [&](Cell to) { own.moves.push_back(number_of(to)); });
    counters.push_back(own.first_move.back() - std::ssize(own.moves));
    own.first_move.push_back(own.moves.size());
  }
  own.values.reserve(floor_.size() * floor_.size());
  for (std::size_t waiter = 0; waiter < floor_.size(); ++waiter) {
    own.values.insert(own.values.end(), counters.begin(), counters.end());
  }
  // A game has ended only if some two of the three pieces share a cell.
  for (const Cell cell : floor_) {
    for (const Position position : {Position{cell, cell}, {cell, arena.food}, {arena.food, cell}}) {
      const Pair pair{number_of(cell_of(position, side)),
                      number_of(cell_of(position, opponent(side)))};
      const Side winner = ending(arena, position).value();
      const bool repeated = std::exchange(value_of(side, pair), static_cast<Value>(winner)) >= 0;
      if (!repeated && only.value_or(winner) == winner)
        own.queue.push_back({pair, static_cast<Value>(winner)});
    }
  }
}

/// Turns are taken in order, so a winner's first move is its fastest, and a loser's last is its
/// slowest.
void CounterSolver::step_back(Side mover, std::span<const Decided> decided) {
  Half& own = half(mover);
  own.queue.clear();
  for (const auto [later, result] : decided) {
    const bool mover_wins = static_cast<Side>(result % 2) == mover;
    Value* const earlier = &value_of(mover, {0, later.mover});
    const int end = own.first_move[later.waiter + 1];
    for (int move = own.first_move[later.waiter]; move < end; ++move) {
      const Number from = own.moves[move];
      if (earlier[from] >= 0 || (!mover_wins && ++earlier[from] < 0)) continue;
      earlier[from] = result + 2;
      own.queue.push_back({{from, later.mover}, result + 2});
    }
  }
}

std::optional<Forced> CounterSolver::forced(const Position& position) {
  const Side side = position.to_move;
  const Value& value = value_of(
      side, {number_of(cell_of(position, side)), number_of(cell_of(position, opponent(side)))});
  while (value < 0) {
    if (half(Side::mouse).queue.empty() && half(Side::cat).queue.empty()) return std::nullopt;
    spare_.swap(half(Side::mouse).queue);
    step_back(Side::mouse, half(Side::cat).queue);
    step_back(Side::cat, spare_);
  }
  return Forced{static_cast<Side>(value % 2), value / 2};
}

}  // namespace catmouse::duel
