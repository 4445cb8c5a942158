#include "hunt/small_problem.hpp"

#include <algorithm>

#include "hunt/joint_problem.hpp"
#include "hunt/textbook.hpp"

namespace catmouse::hunt {
namespace {

/// Takes a move away from the rows, or columns, from which it would leave the board.
void bar_near_edge(std::span<std::uint64_t> lines, int distance, int move) {
  for (std::uint64_t& moves : distance < 0 ? lines.first(-distance) : lines.last(distance)) {
    moves &= ~(std::uint64_t{1} << move);
  }
}

/// Each world that a search meets costs an array of the whole board. On a larger board that pays
/// only in a search that goes a move at a time, with a cat that soon gets everywhere.
int most_cells(const hunt::State& start, Algorithm algorithm) {
  const bool spreads = start.rules.readings.cat_moves.kind() != Shape::Kind::leaps;
  if (spreads && algorithm == Algorithm::breadth_first) return 512 * 512;
  if (spreads && algorithm == Algorithm::deepening) return 256 * 256;
  return 64 * 64;
}

}  // namespace

bool SmallProblem::suits(const hunt::State& start, Algorithm algorithm) {
  return start.cats.size() == 1 && start.world.mice.size() == 1 &&
         start.size.cell_count() <= most_cells(start, algorithm) &&
         cat_offsets(start.size, start.rules.readings).size() <= max_moves;
}

SmallProblem::SmallProblem(const hunt::State& start, WorldGraph& worlds)
    : worlds_(worlds),
      weighs_cheese_(weighs_cheese(start)),
      column_bits_(std::bit_width(static_cast<unsigned>(start.size.cols - 1))),
      index_count_(index_of({start.size.rows, 0})),
      passages_(worlds.budget()),
      start_{.cat = index_of(start.cats.front())} {
  const std::vector<Offset> offsets = cat_offsets(start.size, start.rules.readings);
  const MoveSet all = (MoveSet{1} << offsets.size()) - 1;
  moves_by_row_.assign(start.size.rows, all);
  moves_by_column_.assign(start.size.cols, all);
  move_count_ = static_cast<int>(offsets.size());
  for (int move = 0; move < move_count_; ++move) {
    const auto [rows, cols] = offsets[move];
    shifts_[move] = index_of({rows, cols});
    longest_shift_ = std::max(longest_shift_, std::abs(shifts_[move]));
    bar_near_edge(moves_by_row_, rows, move);
    bar_near_edge(moves_by_column_, cols, move);
  }
}

void SmallProblem::add_passage(WorldId world) {
  const auto [next, chances] = worlds_.undisturbed(world);
  const auto index = static_cast<std::size_t>(world);
  if (index >= passages_.size()) passages_.resize(index + 1);
  passages_[index] = {
      next, worlds_.status(next), {index_of(chances.front()), index_of(chances.back())}};
}

SmallProblem::State SmallProblem::after_capture(WorldId world, int cat) {
  const Cell cell = cell_at(cat);
  const WorldId next = worlds_.after(world, {&cell, 1});
  return {next, cat, worlds_.status(next)};
}

}  // namespace catmouse::hunt
