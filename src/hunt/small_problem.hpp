#pragma once

/// The hunt of one cat and one mouse on a small board, as a problem for the textbook searches. It
/// has the same successors as a JointProblem, but so few states that each can have a number.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hunt/world_graph.hpp"
#include "search/problem.hpp"

namespace catmouse::hunt {

class SmallProblem {
  /// Bit `i` stands for the cat's move `i`, in reading order.
  using MoveSet = std::uint64_t;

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
    Successors(SmallProblem& problem, const State& parent)
        : problem_(&problem),
          world_(parent.world),
          cat_(parent.cat),
          moves_(problem.moves_from(parent.cat)) {
      const auto [next, chances] = problem.worlds_.undisturbed(parent.world);
      undisturbed_ = next;
      undisturbed_status_ = problem.worlds_.status(next);
      chances_ = {problem.index_of(chances.front()), problem.index_of(chances.back())};
    }

    bool next(State& child) {
      if (moves_ == 0) return false;
      const int cat = cat_ + problem_->shifts_[std::countr_zero(moves_)];
      moves_ &= moves_ - 1;
      if (cat == chances_[0] || cat == chances_[1]) [[unlikely]] {
        child = problem_->after_capture(world_, cat);
      } else {
        child = {undisturbed_, cat, undisturbed_status_};
      }
      return true;
    }

   private:
    SmallProblem* problem_;
    WorldId world_;
    int cat_;
    MoveSet moves_;
    WorldId undisturbed_;
    search::Status undisturbed_status_;
    /// One mouse gives one chance of a capture in a move, or two.
    std::array<int, 2> chances_;
  };

  static bool suits(const hunt::State& start);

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

  [[gnu::cold, gnu::noinline]] State after_capture(WorldId world, int cat);

  /// The last move goes nowhere, for a cat that has no other.
  static constexpr int max_moves = 63;
  static constexpr MoveSet staying = MoveSet{1} << max_moves;

  WorldGraph& worlds_;
  bool weighs_cheese_;
  int column_bits_;
  std::size_t index_count_;
  /// What each move adds to an index.
  std::array<int, max_moves + 1> shifts_{};
  /// The moves that stay on the board, from each row and from each column.
  std::vector<MoveSet> moves_by_row_;
  std::vector<MoveSet> moves_by_column_;
  State start_;
  Cell cell_;
};

}  // namespace catmouse::hunt
