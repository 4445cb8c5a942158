#pragma once

/// A proof in memory.

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "catmouse/proofs.hpp"
#include "proofs/check/positions.hpp"

namespace catmouse::proofs {

/// One side's lines: where its pieces go from each of some positions. They need not be legal.
class Strategy {
 public:
  Strategy(Side side, std::size_t cats, Budget& budget)
      : side_(side), positions_(cats, budget), moves_(budget) {}

  Side side() const { return side_; }
  std::size_t pieces() const { return side_ == Side::mouse ? 1 : positions_.cats(); }
  const Positions& positions() const { return positions_; }

  std::span<const int> move(Positions::Index line) const {
    return {&moves_[line * pieces()], pieces()};
  }

  /// `to` has a place for each of its pieces. False if the position has a line already.
  bool add(const Position& position, std::span<const int> to) {
    if (!positions_.add(position)) return false;
    moves_.insert(moves_.end(), to.begin(), to.end());
    return true;
  }

 private:
  Side side_;
  Positions positions_;
  BudgetVector<int> moves_;
};

struct Proof {
  /// With no lines yet, for a game of that many cats. For a number, the mouse meets one fewer.
  Proof(Claim claimed, std::size_t cat_count, Budget& budget)
      : claim(std::move(claimed)),
        mouse(Side::mouse, cat_count - (std::holds_alternative<NumberClaim>(claim) ? 1 : 0),
              budget),
        cats(Side::cat, cat_count, budget) {}

  Strategy& of(Side side) { return side == Side::mouse ? mouse : cats; }
  const Strategy& of(Side side) const { return side == Side::mouse ? mouse : cats; }
  std::uint64_t lines() const {
    return std::uint64_t{mouse.positions().size()} + cats.positions().size();
  }

  Claim claim;
  Strategy mouse;
  Strategy cats;
};

/// Visits each way to put that many cats on the places, in rising order. They may share one.
void for_each_placement(std::span<const int> places, std::size_t cats, auto visit) {
  std::vector<std::size_t> chosen(cats);
  std::vector<int> placement(cats, places.front());
  while (true) {
    visit(placement);
    std::size_t cat = cats;
    while (cat > 0 && chosen[cat - 1] + 1 == places.size()) --cat;
    if (cat == 0) return;
    const std::size_t next = chosen[cat - 1] + 1;
    for (--cat; cat < cats; ++cat) placement[cat] = places[chosen[cat] = next];
  }
}

}  // namespace catmouse::proofs
