#pragma once

/// The hunt of one cat and one mouse on a small board, as a problem for the textbook searches. It
/// has the same successors as a JointProblem, but so few states that each can have a number.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "hunt/solve.hpp"
#include "hunt/world_graph.hpp"
#include "search/problem.hpp"

namespace catmouse::hunt {

class SmallProblem {
  /// Bit `i` stands for the cat's move `i`, in reading order.
  using MoveSet = std::uint64_t;

  /// What follows from a world unless the cat lands on a chance, of which there are one or two.
  struct Passage {
    /// No move leads to the start, so that stands for one that is not yet known.
    WorldId next = WorldId::start;
    search::Status status{};
    std::array<int, 2> chances{};
  };

 public:
  struct State {
    WorldId world{};
    /// As index_of() gives it.
    int cat = 0;
    /// The world's, kept here because it is asked of every successor.
    search::Status status = search::Status::open;

    friend bool operator==(const State&, const State&) = default;
  };

  class Successors {
   public:
    [[gnu::always_inline]] Successors(SmallProblem& problem, const State& parent)
        : problem_(&problem),
          world_(parent.world),
          cat_(parent.cat),
          moves_(problem.moves_from(parent.cat)),
          passage_(problem.passage_from(parent.world)) {}

    [[gnu::always_inline]] bool next(State& child) {
      if (moves_ == 0) return false;
      const int cat = cat_ + problem_->shifts_[std::countr_zero(moves_)];
      moves_ &= moves_ - 1;
      if (cat == passage_.chances[0] || cat == passage_.chances[1]) [[unlikely]] {
        child = problem_->after_capture(world_, cat);
      } else {
        child = {passage_.next, cat, passage_.status};
      }
      return true;
    }

    /// See SeenStates::skip_seen(). A branch on each child's mark would be a coin toss.
    [[gnu::always_inline]] int skip_marked(auto& marks) {
      const auto [first, second] = passage_.chances;
      if (problem_->is_shift(first - cat_) || problem_->is_shift(second - cat_)) return 0;
      const std::size_t middle = problem_->number_of({passage_.next, cat_});
      const auto* const around = marks.up_to(middle + problem_->longest_shift_) + middle;
      int skipped = 0;
      for (int batch = 0; batch < problem_->move_count_; batch += batch_size) {
        MoveSet marked = 0;
        for (int move = batch_size - 1; move >= 0; --move) {
          marked = 2 * marked + static_cast<MoveSet>(around[problem_->shifts_[batch + move]]);
        }
        marked &= moves_ >> batch;
        moves_ -= marked << batch;
        skipped += counts_in_batch[marked];
      }
      return skipped;
    }

   private:
    SmallProblem* problem_;
    WorldId world_;
    int cat_;
    MoveSet moves_;
    Passage passage_;
  };

  static bool suits(const hunt::State& start, Algorithm algorithm);

  SmallProblem(const hunt::State& start, WorldGraph& worlds);

  State start() const { return start_; }
  static search::Status status(const State& state) { return state.status; }
  int penalty(const State& state) const {
    return weighs_cheese_ ? worlds_.cheese_eaten(state.world) : 0;
  }
  Successors successors(const State& state) { return {*this, state}; }
  std::size_t number_of(const State& state) const {
    return static_cast<std::size_t>(state.world) * index_count_ + state.cat;
  }

  /// The cat's cell, which is valid until the next call.
  std::span<const Cell> cats_of(const State& state) {
    cell_ = cell_at(state.cat);
    return {&cell_, 1};
  }

 private:
  /// Rows are padded to a power of two, so that cell_at() needs no division.
  int index_of(Cell cell) const { return (cell.row << column_bits_) + cell.col; }
  Cell cell_at(int index) const {
    return {index >> column_bits_, index & ((1 << column_bits_) - 1)};
  }

  MoveSet moves_from(int cat) const {
    const auto [row, col] = cell_at(cat);
    const MoveSet moves = moves_by_row_[row] & moves_by_column_[col];
    return moves != 0 ? moves : staying;
  }

  [[gnu::always_inline]] bool is_shift(int difference) const {
    if (std::abs(difference) > longest_shift_) [[likely]]
      return false;
    const int* const end = shifts_.data() + move_count_;
    return std::find(shifts_.data(), end, difference) != end;
  }

  const Passage& passage_from(WorldId world) {
    const auto index = static_cast<std::size_t>(world);
    if (index >= passages_.size() || passages_[index].next == WorldId::start) [[unlikely]]
      add_passage(world);
    return passages_[index];
  }

  [[gnu::cold, gnu::noinline]] void add_passage(WorldId world);
  [[gnu::cold, gnu::noinline]] State after_capture(WorldId world, int cat);

  /// The last move goes nowhere, for a cat that has no other.
  static constexpr int max_moves = 63;
  static constexpr MoveSet staying = MoveSet{1} << max_moves;
  /// A knight's moves are one batch, and its loop is unrolled.
  static constexpr int batch_size = 8;
  /// Not every processor counts bits, so std::popcount is a slow call.
  static constexpr auto counts_in_batch = [] {
    std::array<std::uint8_t, 1U << batch_size> counts{};
    for (unsigned moves = 0; moves < counts.size(); ++moves) counts[moves] = std::popcount(moves);
    return counts;
  }();

  WorldGraph& worlds_;
  bool weighs_cheese_;
  int column_bits_;
  std::size_t index_count_;
  /// What each move adds to an index.
  std::array<int, max_moves + 1> shifts_{};
  int move_count_ = 0;
  int longest_shift_ = 0;
  /// The moves that stay on the board, from each row and from each column.
  std::vector<MoveSet> moves_by_row_;
  std::vector<MoveSet> moves_by_column_;
  BudgetVector<Passage> passages_;
  State start_;
  Cell cell_;
};

}  // namespace catmouse::hunt
