#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "core/budget.hpp"
#include "core/cell_set.hpp"
#include "pursuit/table/kernels.hpp"
#include "pursuit/table/row_writer.hpp"

namespace catmouse::pursuit {

/// A table with its highest cats fixed on their stations, and their moves folded in. What is left
/// is a table for the lower cats.
struct Slice {
  /// The lower cats.
  int cats = 0;
  /// The row of the whole table that its first row stands for.
  std::size_t first_row = 0;
  /// The table in which the lower cats have still to move. Null in a pass that reads none.
  const Word* to_move = nullptr;
  /// For lazy cats, the table in which a higher cat has made the turn's one move. Null if none can.
  const Word* moved = nullptr;
  /// The places where the higher cats have not yet won.
  const Word* open = nullptr;
  /// The pass's table of unattacked places, if it has one, and those that no higher cat attacks.
  const Word* unattacked = nullptr;
  const Word* safe = nullptr;
};

/// Works out a pass's rows by moving one cat at a time, from the highest, so that a row costs
/// cats x degree and not degree ^ cats. It holds scratch space, so each thread has its own.
class CatMover {
 public:
  CatMover(const Layout& layout, const Placements& placements, Budget& budget);

  /// About the memory that one takes.
  static std::uint64_t bytes_for(const Layout& layout, const Placements& placements);

  /// The slice with no cat fixed.
  Slice whole(const Pass& pass) const;

  /// The slice in which the highest cat of `outer` is on a station. It lies in this mover's scratch
  /// space, and has no rows until fill() has been called for each station up to that one's reach.
  Slice fix(const Slice& outer, int station);
  /// Threads may call it at once for different stations.
  void fill(const Slice& outer, int station, Stations highest);

  /// Stores the rows of a slice whose highest cat is on one of the stations.
  Findings write(const Pass& pass, const Slice& slice, Stations highest);

 private:
  struct Level {
    Level(std::size_t rows, const Layout& layout, Budget& budget);

    SetTable to_move;
    SetTable moved;
    SetTable open;
    SetTable safe;
  };

  void descend(const Slice& slice, Stations highest);

  const Layout& layout_;
  const Placements& placements_;
  const TableKernels& kernels_ = table_kernels();
  /// The scratch space of the slice with `i + 1` cats.
  std::deque<Level> levels_;
  RowWriter writer_;
  Word fill_ = 0;
};

}  // namespace catmouse::pursuit
