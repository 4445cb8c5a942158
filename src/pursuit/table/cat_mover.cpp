#include "pursuit/table/cat_mover.hpp"

#include <algorithm>
#include <functional>

namespace catmouse::pursuit {

CatMover::Level::Level(std::size_t rows, const Layout& layout, Budget& budget)
    : to_move(rows + block_words, layout.mouse().words(), budget),
      moved(layout.lazy() ? rows + block_words : 0, layout.mouse().words(), budget),
      open(1, words_for(layout.mouse().words() * word_bits), budget),
      safe(1, words_for(layout.mouse().words() * word_bits), budget) {
  std::fill(safe[0], safe[1], 0);
}

CatMover::CatMover(const Layout& layout, const Placements& placements, Budget& budget)
    : layout_(layout), placements_(placements), writer_(layout, budget) {
  for (int cats = 1; cats < placements.cats(); ++cats) {
    levels_.emplace_back(placements.below(placements.stations(), cats), layout, budget);
  }
}

std::uint64_t CatMover::bytes_for(const Layout& layout, const Placements& placements) {
  const MouseBits& mouse = layout.mouse();
  std::uint64_t rows = 0;
  for (int cats = 1; cats < placements.cats(); ++cats) {
    rows += (placements.below(placements.stations(), cats) + block_words) * (layout.lazy() ? 2 : 1);
  }
  return (rows * mouse.words() + 16 * mouse.batch_words()) * sizeof(Word);
}

Slice CatMover::whole(const Pass& pass) const {
  const Word* const everywhere = layout_.mouse().everywhere();
  return {.cats = placements_.cats(),
          .to_move = pass.in,
          .open = everywhere,
          .unattacked = pass.unattacked,
          .safe = everywhere};
}

Slice CatMover::fix(const Slice& outer, int station) {
  Level& level = levels_[outer.cats - 2];
  const Station& fixed = layout_.stations()[station];
  Word* const open = level.open[0];
  if (fixed.wins) {
    std::fill(open, level.open[1], 0);
  } else {
    std::copy_n(outer.open, level.open[1] - open, open);
    if (fixed.bit >= 0) open[fixed.bit / word_bits] &= ~bit_of(fixed.bit);
  }
  Slice slice{.cats = outer.cats - 1,
              .first_row = outer.first_row + placements_.below(station, outer.cats),
              .open = open,
              .unattacked = outer.unattacked,
              .safe = outer.safe};
  if (outer.unattacked) {
    const std::size_t words = layout_.mouse().words();
    std::transform(outer.safe, outer.safe + words, outer.unattacked + station * words,
                   level.safe[0], std::bit_and());
    slice.safe = level.safe[0];
  }
  if (!outer.to_move) return slice;
  slice.to_move = level.to_move[0];
  if (layout_.lazy() && (outer.moved || !layout_.steps()[station].empty())) {
    slice.moved = level.moved[0];
  }
  return slice;
}

void CatMover::fill(const Slice& outer, int station, Stations highest) {
  if (!outer.to_move) return;
  Level& level = levels_[outer.cats - 2];
  const int words = layout_.mouse().words();
  const auto fold = [&](std::span<const int> moves, Stations range, const Word* also, Word* out) {
    kernels_.fold({placements_, words, outer.cats - 1, range, moves, outer.to_move, also, out});
  };
  if (!layout_.lazy()) return fold(layout_.options()[station], highest, nullptr, level.to_move[0]);

  // Either this cat stays and a lower one is still to move, or it or a higher one has moved.
  fold({&station, 1}, highest, nullptr, level.to_move[0]);
  if (highest.begin > station) return;
  const std::size_t stayed = placements_.below(station, outer.cats) * words;
  fold(layout_.steps()[station], {highest.begin, std::min(highest.end, station + 1)},
       outer.moved ? outer.moved + stayed : nullptr, level.moved[0]);
}

Findings CatMover::write(const Pass& pass, const Slice& slice, Stations highest) {
  fill_ = pass.fill;
  writer_.begin(pass, slice.first_row + placements_.below(highest.begin, slice.cats));
  descend(slice, highest);
  return writer_.end();
}

void CatMover::descend(const Slice& slice, Stations highest) {
  if (slice.cats == 1) {
    // The lowest cat's staying stands for all of them staying, which lazy cats that may not pass
    // can do only when none has a move. A loop is a step like any other.
    const bool must_step = slice.moved && !layout_.cats_may_pass();
    const MoveLists& moves = must_step ? layout_.steps() : layout_.options();
    return writer_.add({.layout = layout_,
                        .stations = highest,
                        .in = slice.to_move,
                        .moves = slice.to_move ? &moves : nullptr,
                        .fill = fill_,
                        .also = slice.unattacked ? slice.unattacked : slice.moved,
                        .open_above = slice.open,
                        .safe_above = slice.safe});
  }
  for (int station = highest.begin; station < highest.end; ++station) {
    const Slice inner = fix(slice, station);
    fill(slice, station, {0, layout_.stations()[station].reach + 1});
    descend(inner, {0, station + 1});
  }
}

}  // namespace catmouse::pursuit
