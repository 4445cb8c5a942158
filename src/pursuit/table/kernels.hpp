#pragma once

/// The table's inner loops, compiled once for each instruction set. A row is a set of the mouse's
/// places, and rows lie end to end with no padding.

#include <cstddef>
#include <span>

#include "core/cell_set.hpp"
#include "pursuit/table/layout.hpp"
#include "pursuit/table/placements.hpp"

namespace catmouse::pursuit {

/// Stations from `begin` up to but not including `end`.
struct Stations {
  int begin = 0;
  int end = 0;
};

/// Takes one cat out of a table: `out[U]` is the intersection of `in[U + w]` over its moves `w`.
struct Fold {
  const Placements& placements;
  int words;
  /// The cats in `U`: 1 or more.
  int cats;
  /// Only the `U` whose highest cat is on one of these.
  Stations highest;
  std::span<const int> moves;
  const Word* in;
  /// A table like `out`, to be intersected too. May be null.
  const Word* also;
  Word* out;
};

/// Moves the lowest cat, for rows that differ only in its station.
struct LastCat {
  const Layout& layout;
  Stations stations;
  /// A table for one cat, and its moves. With no moves, every row is made of `fill`.
  const Word* in;
  const MoveLists* moves;
  Word fill;
  /// A table for one cat, to be intersected too. May be null.
  const Word* also;
  /// The places where the higher cats have not yet won, and zeros to the end of a block.
  const Word* open_above;
  /// One more row to be intersected, as long as that one.
  const Word* safe_above;
  /// Gets, for each station, the places where no cat has won yet.
  Word* open;
  /// Gets those of them that have food, or are in the table whichever way the cats move.
  Word* held;
};

/// Moves the mouse, for a batch: `out` gets the `open` places with a move into `held`.
struct MouseTurn {
  const MouseBits& mouse;
  int rows;
  /// Readable for a row and two more words on both sides, and overwritten.
  Word* held;
  const Word* open;
  /// A batch of the places with food, which count as having such a move.
  const Word* food;
  Word* out;
};

/// A Fold of a table for two cats, for some stations of the lower one.
struct SparseFold {
  int words;
  std::span<const int> stations;
  std::span<const int> moves;
  const Word* in;
  /// A row for each of those stations in turn, in whole blocks.
  Word* out;
};

/// Moves the lowest cat from some stations, and intersects the result into what their rows hold.
struct SparseLastCat {
  int words;
  std::span<const int> stations;
  const MoveLists& moves;
  /// The row for each station that the cat can move to.
  const Word* const* in;
  /// A table for one cat.
  Word* held;
  /// Room for a row in whole blocks.
  Word* spare;
  /// Gets a bit for each station whose row shrinks.
  Word* shrunk;
};

/// Moves the mouse for rows from anywhere in a table, which keep only the places that can move.
struct ScatteredTurn {
  /// Its `open` has every place, and its `held` is filled in here.
  MouseTurn batch;
  /// Those of the batch, and then any that are to come.
  std::span<const std::size_t> rows;
  const Word* held;
  Word* table;
  /// Gets a bit for each row that changes.
  Word* changed;
};

struct TableKernels {
  void (*fold)(const Fold& fold);
  /// Returns the first station whose `held` row is empty, or -1. May read and write up to a block
  /// past the end of any row.
  int (*move_last_cat)(const LastCat& cat);
  void (*move_mouse)(const MouseTurn& turn);
  void (*fold_sparsely)(const SparseFold& fold);
  void (*move_last_cat_sparsely)(const SparseLastCat& cat);
  /// Returns the first of the batch that holds nothing, or else -1 once it has moved the mouse.
  int (*move_scattered_mouse)(const ScatteredTurn& turn);
};

/// The version for the vector target in use.
const TableKernels& table_kernels();

}  // namespace catmouse::pursuit
