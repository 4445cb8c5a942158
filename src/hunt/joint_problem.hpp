#pragma once

/// The hunt as a problem for the textbook searches, which branch on every joint move of the cats.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "hunt/textbook.hpp"
#include "hunt/world_graph.hpp"
#include "search/problem.hpp"

namespace catmouse::hunt {

/// A cell in half the space, as row * 65536 + column, so that a move is one addition.
enum class PackedCell : std::uint32_t {};

constexpr PackedCell pack(Cell cell) {
  return static_cast<PackedCell>(cell.row * 65536 + cell.col);
}

constexpr Cell unpack(PackedCell cell) {
  const auto bits = static_cast<std::uint32_t>(cell);
  return {static_cast<int>(bits >> 16U), static_cast<int>(bits & 0xffffU)};
}

/// Every move that a cat has from some cell of the board, in reading order.
std::vector<Offset> cat_offsets(Size size, const Readings& readings);

/// Goes through a cat's legal moves in reading order, without making a list of them.
class CatMoves {
 public:
  /// What a move adds to a PackedCell.
  enum class Shift : std::uint32_t {};

  CatMoves(Size size, const Readings& readings);

  static PackedCell landing(PackedCell from, const Shift* move) {
    return static_cast<PackedCell>(static_cast<std::uint32_t>(from) +
                                   static_cast<std::uint32_t>(*move));
  }

  const Shift* first(PackedCell from) const { return on_board(from, shifts_.data()); }
  /// Goes on to the next move, or returns false if that was the last.
  bool advance(PackedCell from, const Shift*& move) const {
    move = on_board(from, move + 1);
    return move < shifts_.data() + shifts_.size() - 2;
  }

 private:
  const Shift* on_board(PackedCell from, const Shift* move) const {
    // A half that is below 0, or beyond the last cell's, borrows and so has its top bit set.
    for (;; ++move) {
      const auto cell = static_cast<std::uint32_t>(landing(from, move));
      if (((cell | (last_cell_ - cell)) & 0x8000'8000U) == 0) return move;
    }
  }

  std::uint32_t last_cell_;
  /// Ends with two that go nowhere: the move of a cat that has no other, and one that stops the
  /// search for its next.
  std::vector<Shift> shifts_;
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
      if (finished_) return false;
      bool captures = false;
      for (std::size_t cat = 0; cat < problem_->cat_count(); ++cat) {
        child.cats[cat] = CatMoves::landing(parent_.cats[cat], moves_[cat]);
        captures |= is_chance(child.cats[cat]);
      }
      child.world = captures ? problem_->world_after(parent_.world, child) : undisturbed_.next;
      finished_ = !advance();
      return true;
    }

   private:
    void rewind(std::size_t cat) { moves_[cat] = problem_->cat_moves_.first(parent_.cats[cat]); }

    bool advance() {
      for (std::size_t cat = problem_->cat_count() - 1;; --cat) {
        if (problem_->cat_moves_.advance(parent_.cats[cat], moves_[cat])) return true;
        if (cat == 0) return false;
        rewind(cat);
      }
    }

    bool is_chance(PackedCell cat) const {
      for (const Cell chance : undisturbed_.chances) {
        if (pack(chance) == cat) return true;
      }
      return false;
    }

    JointProblem* problem_;
    State parent_;
    WorldGraph::Transition undisturbed_;
    std::array<const CatMoves::Shift*, Capacity> moves_{};
    bool finished_ = false;
  };

  JointProblem(const hunt::State& start, WorldGraph& worlds)
      : worlds_(worlds),
        cat_moves_(start.size, start.rules.readings),
        cat_count_(start.cats.size()),
        weighs_cheese_(weighs_cheese(start)) {
    std::ranges::transform(start.cats, start_.cats.begin(), pack);
  }

  State start() const { return start_; }
  search::Status status(const State& state) const { return worlds_.status(state.world); }
  int penalty(const State& state) const {
    return weighs_cheese_ ? worlds_.cheese_eaten(state.world) : 0;
  }
  Successors successors(const State& state) { return {*this, state}; }

  std::size_t cat_count() const { return Capacity == 1 ? 1 : cat_count_; }

  /// The cats' cells, which are valid until the next call.
  std::span<const Cell> cats_of(const State& state) {
    for (std::size_t cat = 0; cat < cat_count(); ++cat) cells_[cat] = unpack(state.cats[cat]);
    return std::span(cells_).first(cat_count());
  }

 private:
  WorldId world_after(WorldId world, State child) { return worlds_.after(world, cats_of(child)); }

  WorldGraph& worlds_;
  CatMoves cat_moves_;
  std::size_t cat_count_;
  bool weighs_cheese_;
  State start_;
  std::array<Cell, Capacity> cells_;
};

}  // namespace catmouse::hunt
