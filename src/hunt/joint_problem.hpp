#pragma once

/// The hunt as a problem for the textbook searches, which branch on every joint move of the cats.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

#include "hunt/world_graph.hpp"
#include "search/problem.hpp"

namespace catmouse::hunt {

/// A cell in half the space, as row * 65536 + column, so that a leap is one addition.
enum class PackedCell : std::uint32_t {};

constexpr PackedCell pack(Cell cell) {
  return static_cast<PackedCell>(cell.row * 65536 + cell.col);
}

constexpr Cell unpack(PackedCell cell) {
  const auto bits = static_cast<std::uint32_t>(cell);
  return {static_cast<int>(bits >> 16U), static_cast<int>(bits & 0xffffU)};
}

/// The moves that a cat has from each cell of a board.
class LeapTable {
 public:
  /// Bit `i` is for knight_leaps[i], and the bit after those is for staying.
  using Moves = unsigned;

  explicit LeapTable(Size size) : by_row_(size.rows), by_col_(size.cols) {
    for (std::size_t leap = 0; leap < knight_leaps.size(); ++leap) {
      allow(by_row_, knight_leaps[leap].rows, leap);
      allow(by_col_, knight_leaps[leap].cols, leap);
    }
  }

  Moves moves_from(PackedCell packed) const {
    const Cell cell = unpack(packed);
    const Moves leaps = by_row_[cell.row] & by_col_[cell.col];
    return leaps != 0 ? leaps : 1U << knight_leaps.size();
  }

  /// Where the first of the moves leads.
  static PackedCell after_first(PackedCell from, Moves moves) {
    return static_cast<PackedCell>(static_cast<std::uint32_t>(from) +
                                   shifts[std::countr_zero(moves)]);
  }

 private:
  static constexpr auto shifts = [] {
    std::array<std::uint32_t, knight_leaps.size() + 1> table{};
    for (std::size_t leap = 0; leap < knight_leaps.size(); ++leap) {
      table[leap] = static_cast<std::uint32_t>(pack(Cell{} + knight_leaps[leap]));
    }
    return table;
  }();

  static void allow(std::vector<std::uint8_t>& lines, int shift, std::size_t leap) {
    const int end = static_cast<int>(lines.size()) - std::max(0, shift);
    for (int line = std::max(0, -shift); line < end; ++line) lines[line] |= 1U << leap;
  }

  std::vector<std::uint8_t> by_row_;
  std::vector<std::uint8_t> by_col_;
};

/// A game of up to `Capacity` cats. The capacity is fixed so that a state needs no allocation.
template <std::size_t Capacity>
class JointProblem {
 public:
  struct State {
    WorldId world{};
    std::array<PackedCell, Capacity> cats{};

    friend bool operator==(const State&, const State&) = default;
  };

  /// Counts through the joint moves like an odometer: each cat's moves are in reading order, and
  /// the last cat's change fastest.
  class Successors {
   public:
    Successors(JointProblem& problem, const State& parent)
        : problem_(&problem),
          parent_(parent),
          undisturbed_(problem.worlds_.undisturbed(parent.world)) {
      for (std::size_t cat = 0; cat < problem.cat_count(); ++cat) rewind(cat);
    }

    bool next(State& child) {
      if (untried_[0] == 0) return false;
      bool captures = false;
      for (std::size_t cat = 0; cat < problem_->cat_count(); ++cat) {
        child.cats[cat] = LeapTable::after_first(parent_.cats[cat], untried_[cat]);
        captures |= is_landing(child.cats[cat]);
      }
      child.world = captures ? problem_->world_after(parent_.world, child) : undisturbed_.next;
      advance();
      return true;
    }

   private:
    void rewind(std::size_t cat) { untried_[cat] = problem_->leaps_.moves_from(parent_.cats[cat]); }

    void advance() {
      for (std::size_t cat = problem_->cat_count() - 1;; --cat) {
        untried_[cat] &= untried_[cat] - 1;
        if (untried_[cat] != 0 || cat == 0) return;
        rewind(cat);
      }
    }

    bool is_landing(PackedCell cat) const {
      const std::span landings(undisturbed_.landings, problem_->worlds_.mouse_count());
      for (const Cell landing : landings) {
        if (pack(landing) == cat) return true;
      }
      return false;
    }

    JointProblem* problem_;
    State parent_;
    WorldGraph::Transition undisturbed_;
    std::array<LeapTable::Moves, Capacity> untried_{};
  };

  JointProblem(const hunt::State& start, WorldGraph& worlds)
      : worlds_(worlds),
        leaps_(start.size),
        cat_count_(start.cats.size()),
        weighs_cheese_(free_mouse_count(start.world) > 1) {
    std::ranges::transform(start.cats, start_.cats.begin(), pack);
  }

  State start() const { return start_; }
  search::Status status(const State& state) const { return worlds_.status(state.world); }
  int penalty(const State& state) const { return penalty_for(worlds_.cheese_eaten(state.world)); }
  Successors successors(const State& state) { return {*this, state}; }

  /// With one mouse the shortest plan also saves the most cheese, so only moves are counted.
  int penalty_for(int cheese) const { return weighs_cheese_ ? cheese : 0; }

  std::size_t cat_count() const { return Capacity == 1 ? 1 : cat_count_; }

  /// The cats' cells, which are valid until the next call.
  std::span<const Cell> cats_of(const State& state) {
    for (std::size_t cat = 0; cat < cat_count(); ++cat) cells_[cat] = unpack(state.cats[cat]);
    return std::span(cells_).first(cat_count());
  }

 private:
  WorldId world_after(WorldId world, State child) { return worlds_.after(world, cats_of(child)); }

  WorldGraph& worlds_;
  LeapTable leaps_;
  std::size_t cat_count_;
  bool weighs_cheese_;
  State start_;
  std::array<Cell, Capacity> cells_;
};

/// One cat and one mouse on a small board have so few states that each can have a number.
class SmallProblem : public JointProblem<1> {
 public:
  static bool suits(const hunt::State& start) {
    constexpr int max_cells = 64 * 64;
    return start.cats.size() == 1 && start.world.mice.size() == 1 &&
           start.size.cell_count() <= max_cells;
  }

  SmallProblem(const hunt::State& start, WorldGraph& worlds)
      : JointProblem(start, worlds), cols_(start.size.cols), cells_(start.size.cell_count()) {}

  std::size_t number_of(const State& state) const {
    const Cell cat = unpack(state.cats[0]);
    return static_cast<std::size_t>(state.world) * cells_ + cat.row * cols_ + cat.col;
  }

 private:
  std::size_t cols_;
  std::size_t cells_;
};

}  // namespace catmouse::hunt
