#include "hunt/small_problem.hpp"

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

}  // namespace

bool SmallProblem::suits(const hunt::State& start) {
  constexpr int max_cells = 64 * 64;
  return start.cats.size() == 1 && start.world.mice.size() == 1 &&
         start.size.cell_count() <= max_cells &&
         cat_offsets(start.size, start.rules.readings).size() <= max_moves;
}

SmallProblem::SmallProblem(const hunt::State& start, WorldGraph& worlds)
    : worlds_(worlds),
      weighs_cheese_(weighs_cheese(start)),
      column_bits_(std::bit_width(static_cast<unsigned>(start.size.cols - 1))),
      index_count_(index_of({start.size.rows, 0})),
      start_{.cat = index_of(start.cats.front())} {
  const std::vector<Offset> offsets = cat_offsets(start.size, start.rules.readings);
  const MoveSet all = (MoveSet{1} << offsets.size()) - 1;
  moves_by_row_.assign(start.size.rows, all);
  moves_by_column_.assign(start.size.cols, all);
  for (int move = 0; move < std::ssize(offsets); ++move) {
    const auto [rows, cols] = offsets[move];
    shifts_[move] = index_of({rows, cols});
    bar_near_edge(moves_by_row_, rows, move);
    bar_near_edge(moves_by_column_, cols, move);
  }
}

SmallProblem::State SmallProblem::after_capture(WorldId world, int cat) {
  const Cell cell = cell_at(cat);
  const WorldId next = worlds_.after(world, {&cell, 1});
  return {next, cat, worlds_.status(next)};
}

}  // namespace catmouse::hunt
