#pragma once

/// Ways to tell a board's number with no table. docs/pursuit-solver.md says why each holds.
///
/// They hold only under the classic rules: both sides have the same two-way moves and may pass, and
/// the cats are not lazy.

#include <optional>
#include <span>

#include "catmouse/pursuit.hpp"
#include "core/cell_set.hpp"

namespace catmouse::pursuit {

bool has_classic_rules(const Arena& arena);
/// Whether both sides have the same moves, but for passing, and each can be taken back.
bool shares_two_way_moves(const Arena& arena);

/// An undirected graph of up to 64 vertices. Sets of vertices are words.
class SmallGraph {
 public:
  /// Bit `j` of row `i` joins `i` and `j`. The rows must outlive it.
  explicit SmallGraph(std::span<const Word> rows) : rows_(rows) {}

  Word vertices() const { return ~Word{0} >> (word_bits - rows_.size()); }

  /// What is left of some vertices when corners are removed for as long as there are any. A corner
  /// is a vertex that another covers: that one is next to it, and to all its other neighbours.
  /// Removing one changes neither the number nor which of the others are connected.
  Word without_corners(Word among) const;

  /// Whether two of the vertices are, or are next to, all of them.
  bool has_dominating_pair(Word among) const;

  /// Whether, for some vertex, those that are not next to it need only one cat in each part.
  bool has_guard_post(Word among) const;

  /// The number, if those three settle it.
  std::optional<int> number() const { return number_of_core(without_corners(vertices())); }
  /// The same, given what without_corners() leaves.
  std::optional<int> number_of_core(Word core) const;

 private:
  /// The vertex and its neighbours.
  Word around(int vertex) const { return rows_[vertex] | Word{1} << vertex; }
  Word around_all(Word set) const;
  Word part_with(int vertex, Word among) const;

  std::span<const Word> rows_;
};

}  // namespace catmouse::pursuit
