#pragma once

/// MouseSweep and CatSweep for boards that pass fits_one_word(), with one word for each set.

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "catmouse/duel.hpp"
#include "duel/forced_wins.hpp"
#include "duel/tempo.hpp"
#include "duel/word_jump.hpp"

namespace catmouse::duel::small {

/// A set of cat cells for each mouse cell.
using HeldSets = std::array<Word, word_bits>;

struct WordArena {
  explicit WordArena(const Arena& arena)
      : size(arena.grid.size()),
        floor(arena.grid.floor_bits().front()),
        food(set_of(arena.food)),
        mouse(arena.grid, arena.mouse_jump),
        cat(arena.grid, arena.cat_jump) {}

  Word set_of(Cell cell) const { return Word{1} << size.index_of(cell); }

  Size size;
  Word floor;
  Word food;
  WordJump mouse;
  WordJump cat;
};

/// Both sides' wins obey one equation: the cat holds a mouse cell from that cell, and from wherever
/// it threatens all of the mouse's moves. Solved from above it leaves out the mouse's wins, and
/// from below it finds the cat's.
template <Side Winner>
class WordSweep {
 public:
  explicit WordSweep(const WordArena& arena)
      : arena_(arena), changed_(from_above ? arena.food : arena.floor) {
    for (int from = 0; from < word_bits; ++from) {
      held_[from] = from_above ? arena.floor : arena.food | bit_of(from);
    }
  }

  /// Finds the wins that take one more move, from the given mouse cells. False if there are none.
  bool advance(Word mouse_cells) {
    for_each_bit(changed_, [&](int from) { threats_[from] = arena_.cat.dilate(held_[from]); });
    // Nothing that the cat does after the mouse has reached the food matters.
    threats_[std::countr_zero(arena_.food)] = arena_.food;
    const Word candidates = arena_.mouse.dilate(changed_) & mouse_cells & ~arena_.food;
    for_each_bit(candidates & ~met_,
                 [&](int from) { moves_[from] = arena_.mouse.dilate(bit_of(from)); });
    met_ |= candidates;
    // A set that only shrinks has already met the threats that did not change.
    const Word to_meet = from_above ? changed_ : arena_.floor;
    Word changed = 0;
    for_each_bit(candidates, [&](int from) {
      const Word cell = Word{1} << from;
      Word held = from_above ? held_[from] : arena_.floor;
      for_each_bit(moves_[from] & to_meet, [&](int to) { held &= threats_[to]; });
      held |= cell;
      changed |= held != held_[from] ? cell : 0;
      held_[from] = held;
    });
    changed_ = changed;
    return changed != 0;
  }

  /// With the mouse to move, the cat cells from which it has no win so far, or the cat has one.
  const HeldSets& held() const { return held_; }

 private:
  static constexpr bool from_above = Winner == Side::mouse;

  const WordArena& arena_;
  HeldSets held_;
  HeldSets threats_;
  Word changed_;
  /// The mouse's moves from each cell that has been met.
  std::array<Word, word_bits> moves_;
  Word met_ = 0;
};

/// Each level of a WordSweep, from which the length of a win can be read.
template <Side Winner>
class WordLevels {
 public:
  explicit WordLevels(const WordArena& arena) : arena_(arena) { levels_.reserve(usual_levels); }

  void record(const HeldSets& held) { levels_.push_back(held); }

  /// As ForcedWins::TurnsLookup. A cat that is to move is on every cell that it can move to.
  int turns(const Position& position) const {
    const int mouse = arena_.size.index_of(position.mouse);
    Word cats = arena_.set_of(position.cat);
    if (position.to_move == Side::cat) cats = arena_.cat.dilate(cats);
    if (Winner == Side::cat && (cats & (arena_.food | bit_of(mouse))) != 0) return 1;
    // Counting has no branch to mispredict, as a search for the first level would.
    int held = 0;
    for (const HeldSets& level : levels_) held += (level[mouse] & cats) != 0 ? 1 : 0;
    const int count = static_cast<int>(levels_.size());
    const int moves = 1 + (Winner == Side::mouse ? held : count - held);
    if (moves > count) return ForcedWins::never;
    return Winner == Side::mouse ? turn_of_mouse_move(moves, position.to_move)
                                 : 2 * moves + cat_lead(position.to_move);
  }

  /// The last level that takes no more than so many moves, or null if there is none.
  const HeldSets* within(int moves) const {
    const std::size_t count = std::min<std::size_t>(moves, levels_.size());
    return count == 0 ? nullptr : &levels_[count - 1];
  }

 private:
  static constexpr std::size_t usual_levels = 12;

  const WordArena& arena_;
  std::vector<HeldSets> levels_;
};

}  // namespace catmouse::duel::small
