#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <span>
#include <vector>

#include "catmouse/duel.hpp"
#include "core/budget_allocator.hpp"
#include "duel/distances.hpp"
#include "duel/tiles/tile_store.hpp"

namespace catmouse::duel {

/// The equations of MouseSweep on shared tiles, for the whole game or a part of it.
///
/// A row's *length* at a level is that level plus the mouse's jumps from its start to the row: the
/// shortest game in which it can matter. It reads no row of greater length, so the work is done in
/// passes, each over a band of lengths, and a win is found before much longer games are looked at.
class TileSweep {
 public:
  /// Narrow bands stop soonest after a win, but the rows of a wide one share more of their work.
  struct Bands {
    /// The mouse's jumps from its start, which must have reached the food. By default all are 0.
    Distances* from_start = nullptr;
    /// No row is worked on at a greater length.
    int horizon = std::numeric_limits<int>::max();
    /// The first band's width, and how many times wider each next one is.
    int width = std::numeric_limits<int>::max();
    int growth = 1;
  };

  /// Cells are given by Size::index_of.
  struct Scope {
    /// The cat cells that count at a level. No level has more than the one before.
    std::function<TileSet(int level)> cat_cells;
    /// More cells, on which the cat may land only to capture.
    TileSet pounces = TileSet::empty;
    /// Whether the mouse may land on a cell. By default it may.
    std::function<bool(int mouse)> admits;
    /// The only cat cells that can hold a mouse there. By default any can.
    std::function<TileSet(int mouse)> may_hold;
    /// Those of the cat cells that beat a mouse there, whatever the equations say. By default none.
    std::function<TileSet(int mouse, int level)> beaten_by;
    Bands bands;
  };

  /// What one step did to one mouse cell's held set.
  struct Change {
    int mouse;
    TileSet before;
    TileSet after;
  };

  /// The arena and the store must outlive this, and the store's jump must be the cat's.
  TileSweep(const Arena& arena, TileStore& store, Scope scope, Budget& budget);

  /// Runs the next level of the pass, or starts the next pass. False if no work was left.
  bool advance();
  /// Whether the horizon has left anything out.
  bool is_cut_short() const { return cut_short_; }

  /// May free every set of the store that this sweep has no more use for, to keep its memory down.
  void collect_garbage();

  /// The last step's.
  int level() const { return level_; }
  std::span<const Change> changes() const { return changes_; }
  TileSet held(int mouse) const {
    return held_[mouse] == TileSet::unset ? cat_cells_ : held_[mouse];
  }

 private:
  struct Threat {
    int mouse;
    TileSet cats;
  };

  /// The threats that were new at the level before, and the rows one jump from them.
  struct Step {
    explicit Step(Budget& budget) : threats(budget), rows(budget) {}

    BudgetVector<Threat> threats;
    BudgetVector<int> rows;
  };

  /// A band of lengths, and its steps by level.
  struct Pass {
    std::int64_t longest = 0;
    std::int64_t width = 0;
    std::map<int, Step> steps;
  };

  /// A row's threat is read at its own length and the next two. So it reaches at most this many
  /// passes, and a row waits for at most as many levels.
  static constexpr int most_waits = 3;
  /// A row's marks: one for each level that it waits for, and then these.
  static constexpr std::uint8_t admitted = 1U << most_waits;
  static constexpr std::uint8_t barred = 2U << most_waits;

  static std::uint8_t waiting_mark(int level) { return 1U << (level % most_waits); }
  int jumps_to(int mouse) const {
    return scope_.bands.from_start != nullptr ? scope_.bands.from_start->at_index(mouse) : 0;
  }
  Pass pass_after(const Pass& pass) const;
  void measure_pass();
  template <typename Visit>
  void for_each_neighbour(int mouse, Visit visit) const;
  bool admits(int mouse);
  void update(int mouse);
  void pass_on_changes();

  const Arena& arena_;
  TileStore& store_;
  Scope scope_;
  Budget& budget_;
  int level_ = 0;
  TileSet cat_cells_;
  /// Unset until a cell's first change.
  BudgetVector<TileSet> held_;
  /// Unset but for the threats of the step in hand.
  BudgetVector<TileSet> threats_;
  BudgetVector<std::uint8_t> marks_;
  /// The pass in hand, and those after it.
  std::array<Pass, most_waits> passes_;
  bool cut_short_ = false;
  BudgetVector<Change> changes_;
  /// The sets that the row in hand is the intersection of.
  std::vector<TileSet> operands_;
};

}  // namespace catmouse::duel
