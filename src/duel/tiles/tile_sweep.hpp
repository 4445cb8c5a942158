#pragma once

#include <functional>
#include <span>

#include "catmouse/duel.hpp"
#include "core/budget_allocator.hpp"
#include "duel/tiles/tile_store.hpp"

namespace catmouse::duel {

/// The equations of MouseSweep on shared tiles, for the whole game or a part of it.
class TileSweep {
 public:
  /// Cells are given by Size::index_of.
  struct Scope {
    /// The cat cells that count at a level. No level has more than the one before.
    std::function<TileSet(int level)> cat_cells;
    /// Whether the mouse may be on a cell with that many moves left. By default it may.
    std::function<bool(int mouse, int level)> admits;
    /// Those of the cat cells that beat a mouse there, whatever the equations say. By default none.
    std::function<TileSet(int mouse, int level)> beaten_by;
  };

  /// What one level did to one mouse cell's held set.
  struct Change {
    int mouse;
    TileSet before;
    TileSet after;
  };

  /// The arena and the store must outlive this, and the store's jump must be the cat's.
  TileSweep(const Arena& arena, TileStore& store, Scope scope, Budget& budget);

  /// Runs the next level. False if it found nothing, and so no later one will.
  bool advance();

  /// May free every set of the store but the floor and the held sets, to keep its memory down.
  void collect_garbage() {
    if (store_.wants_collecting()) store_.collect(held_);
  }

  int level() const { return level_; }
  std::span<const Change> changes() const { return changes_; }
  TileSet held(int mouse) const {
    return held_[mouse] == TileSet::unset ? cat_cells_ : held_[mouse];
  }

 private:
  /// A mouse cell that has a new threat one jump away: its held set, and those threats.
  struct Candidate {
    Candidate(int cell, TileSet held) : mouse(cell), sets(held) {}

    int mouse;
    Intersection sets;
  };

  static constexpr int unlisted = -1;

  void pass_on(int mouse, TileSet threat);
  void add_threat(int mouse, TileSet threat);
  void update(const Candidate& candidate);

  const Arena& arena_;
  TileStore& store_;
  Scope scope_;
  Budget& budget_;
  int food_;
  int level_ = 0;
  TileSet cat_cells_;
  bool cat_cells_shrank_ = false;
  /// Unset until a cell's first change.
  BudgetVector<TileSet> held_;
  /// Each cell's place among the candidates.
  BudgetVector<int> places_;
  BudgetVector<Candidate> candidates_;
  BudgetVector<Change> changes_;
};

}  // namespace catmouse::duel
