#include "support/counter_solver.hpp"

#include <limits>
#include <stdexcept>
#include <utility>

#include "duel/rules.hpp"

namespace catmouse::duel {

CounterSweep::CounterSweep(const Arena& arena, Side winner)
    : arena_(arena), winner_(winner), number_by_index_(arena.grid.size().cell_count()) {
  const Size size = arena.grid.size();
  if (floor_count(arena.grid) > std::numeric_limits<Number>::max()) {
    throw std::length_error("too many cells for the move-counter solver");
  }
  floor_.reserve(size.cell_count());
  for (int index = 0; index < size.cell_count(); ++index) {
    number_by_index_[index] = floor_.size();
    if (arena.grid.is_floor(size.cell_at(index))) floor_.push_back(size.cell_at(index));
  }
  winner_moves_ = moves_of(winner);
  loser_moves_ = moves_of(opponent(winner));
  decided_.resize(pair_count() / 64 + 1);
  std::vector<std::uint8_t> counts(floor_.size());
  for (std::size_t cell = 0; cell < floor_.size(); ++cell) {
    counts[cell] = loser_moves_.from(cell).size();
  }
  escapes_.reserve(pair_count());
  for (std::size_t cell = 0; cell < floor_.size(); ++cell) {
    escapes_.insert(escapes_.end(), counts.begin(), counts.end());
  }
  // A game has ended only if some two of the three pieces share a cell.
  for (const Cell cell : floor_) {
    for (const Position position : {Position{cell, cell}, {cell, arena.food}, {arena.food, cell}}) {
      const Pair pair = pair_of(position);
      // Counting down from 0 wraps, and no cell has enough moves to come back to 0.
      escapes_[index_of(pair)] = 0;
      if (mark_decided(pair) && ending(arena, position) == winner) loser_to_move_.push_back(pair);
    }
  }
  winner_to_move_ = loser_to_move_;
}

CounterSweep::Moves CounterSweep::moves_of(Side side) const {
  Moves moves{.first = {0}};
  moves.first.reserve(floor_.size() + 1);
  moves.targets.reserve(16 * floor_.size());
  const auto add = [&](Cell to) {
    moves.targets.push_back(number_by_index_[arena_.grid.size().index_of(to)]);
  };
  for (const Cell from : floor_) {
    add(from);
    for_each_jump(arena_.grid, from, jump_of(arena_, side), add);
    if (std::ssize(moves.targets) - moves.first.back() > 255) {
      throw std::length_error("too many moves for the move-counter solver");
    }
    moves.first.push_back(static_cast<int>(moves.targets.size()));
  }
  return moves;
}

CounterSweep::Pair CounterSweep::pair_of(const Position& position) const {
  const auto number_of = [&](Side side) {
    return number_by_index_[arena_.grid.size().index_of(cell_of(position, side))];
  };
  return {number_of(winner_), number_of(opponent(winner_))};
}

bool CounterSweep::mark_decided(Pair pair) {
  std::uint64_t& word = decided_[index_of(pair) / 64];
  const std::uint64_t bit = std::uint64_t{1} << (index_of(pair) % 64);
  if ((word & bit) != 0) return false;
  word |= bit;
  return true;
}

/// Turns are taken in order, so a winner's first move is its fastest, and a loser's last is its
/// slowest.
bool CounterSweep::advance() {
  ++turns_;
  spare_.clear();
  for (const auto [winner, loser] : winner_to_move_) {
    std::uint8_t* const escapes = &escapes_[index_of({winner, 0})];
    for (const Number from : loser_moves_.from(loser)) {
      if (--escapes[from] == 0) spare_.push_back({winner, from});
    }
  }
  winner_to_move_.clear();
  for (const auto [winner, loser] : loser_to_move_) {
    for (const Number from : winner_moves_.from(winner)) {
      if (mark_decided({from, loser})) winner_to_move_.push_back({from, loser});
    }
  }
  loser_to_move_.swap(spare_);
  return !winner_to_move_.empty() || !loser_to_move_.empty();
}

bool CounterSweep::is_won(const Position& position) const {
  if (const auto ended = ending(arena_, position)) return ended == winner_;
  const std::size_t index = index_of(pair_of(position));
  if (position.to_move != winner_) return escapes_[index] == 0;
  return (decided_[index / 64] >> (index % 64) & 1U) != 0;
}

CounterSolver::Wins::Wins(const Arena& arena, Side winner) : sweep(arena, winner) {
  for (std::vector<int>& half : turns) half.resize(sweep.pair_count());
}

CounterSolver::CounterSolver(Arena arena)
    : arena_(std::move(arena)), wins_{Wins(arena_, Side::mouse), Wins(arena_, Side::cat)} {}

std::optional<int> CounterSolver::turns_to_win(Side winner, const Position& position) {
  if (const auto ended = ending(arena_, position)) {
    return ended == winner ? std::optional(0) : std::nullopt;
  }
  auto& [sweep, turns] = wins_.at(static_cast<std::size_t>(winner));
  const std::size_t index = sweep.index_of(sweep.pair_of(position));
  const int& found = turns.at(static_cast<std::size_t>(position.to_move))[index];
  while (found == 0 && sweep.advance()) {
    for (const Side to_move : {Side::mouse, Side::cat}) {
      int* const half = turns.at(static_cast<std::size_t>(to_move)).data();
      for (const auto pair : sweep.latest(to_move)) half[sweep.index_of(pair)] = sweep.turns();
    }
  }
  return found == 0 ? std::nullopt : std::optional(found);
}

std::optional<Forced> CounterSolver::forced(const Position& position) {
  for (const Side side : {Side::mouse, Side::cat}) {
    if (const auto turns = turns_to_win(side, position)) return Forced{side, *turns};
  }
  return std::nullopt;
}

}  // namespace catmouse::duel
