#pragma once

/// Sets of cells as trees of shared tiles.
///
/// A set is a tile, or a branch of 4x4 smaller sets. Each different tile and branch is stored once,
/// so sets that are nearly alike share nearly all of their memory, equal sets have equal numbers,
/// and an operation on a part that has been seen lately is one look-up.

#include <array>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <vector>

#include "catmouse/grid.hpp"
#include "core/budget_allocator.hpp"
#include "core/budget_map.hpp"
#include "duel/tiles/interner.hpp"
#include "duel/tiles/memo.hpp"
#include "duel/tiles/tile.hpp"

namespace catmouse::duel {

/// A set of floor cells in a TileStore. `unset` is no set, and only marks the lack of one.
enum class TileSet : std::uint32_t { empty = 0, unset = 1 };

/// Which equal sets are found to be equal, and so have one number.
enum class Sharing : std::uint8_t {
  all,
  /// Those that come up close together. That is nearly all, and its index stays in the cache.
  recent,
};

class TileStore {
 public:
  /// `jump` is the one that dilate() makes. `tile_side` is a power of 2; tests choose a small one.
  TileStore(const Grid& grid, int jump, Sharing sharing, Budget& budget, int tile_side);

  TileSet floor() const { return floor_; }

  bool contains(TileSet set, Cell cell) const;
  /// Whether some cell of `within` is in just one of the two sets.
  bool differ(TileSet first, TileSet second, TileSet within) const;
  bool differ(TileSet first, TileSet second) const { return differ(first, second, floor_); }
  std::uint32_t count(TileSet set);
  /// The first cell, in reading order, of a set that is not empty.
  Cell first(TileSet set) const { return first(set, {}, root_side_); }
  void for_each_cell(TileSet set, const std::function<void(Cell)>& visit) const {
    for_each_cell(set, {}, root_side_, visit);
  }

  TileSet with(TileSet set, Cell cell) { return intersect_with({&set, 1}, cell); }
  /// Takes all the sets at once, so as to store no partial results. There must be one.
  TileSet intersect(std::span<const TileSet> sets) { return common(stack_up(sets)); }
  TileSet intersect(TileSet first, TileSet second) { return intersect(std::array{first, second}); }
  /// The intersection, and one more cell.
  TileSet intersect_with(std::span<const TileSet> sets, Cell cell) {
    return common_with(stack_up(sets), cell, root_side_);
  }
  TileSet unite(TileSet first, TileSet second);
  TileSet subtract(TileSet first, TileSet second);
  /// The cells of `within` that are in the set or one jump from it.
  TileSet dilate(TileSet set, TileSet within);

  /// Starts to bring the set's top node into the cache, and those made just before, which are
  /// mostly its own parts.
  void prefetch(TileSet set) const {
    if (is_tile(set)) return;
    const std::uint32_t top = code(set) / 2;
    for (std::uint32_t back = 0; back <= std::min(top, 3U); ++back) {
      __builtin_prefetch(&branches_[top - back]);
    }
  }

  /// How many tiles and branches have been worked out: a clock that reads alike on every machine.
  std::uint64_t work() const { return work_; }

  /// Whether enough has been stored lately for collect() to be worth its time.
  bool wants_collecting() const;
  /// Frees every set but these and the floor, in a store that shares all.
  void collect(std::initializer_list<std::span<const TileSet>> in_use);

 private:
  static constexpr int fan = 4;
  static constexpr int part_count = fan * fan;
  using Branch = std::array<TileSet, part_count>;

  /// The sets of an intersection, on top of `operands_`.
  using Operands = std::span<TileSet>;

  enum class Operation : std::uint8_t { unite, subtract };

  /// The floor in and around a square of the board. Squares that look alike share one.
  struct Terrain {
    Cross<TileSet> floor;
    std::array<std::uint32_t, part_count> parts;
  };

  static std::uint32_t code(TileSet set) { return static_cast<std::uint32_t>(set); }
  static bool is_tile(TileSet set) { return (code(set) & 1U) != 0; }
  const Tile& tile(TileSet set) const { return tiles_[code(set) / 2]; }
  const Branch& branch(TileSet set) const { return branches_[code(set) / 2]; }
  /// A result is often a set that is at hand, which spares a search for it.
  TileSet set_of(const Tile& cells, std::span<const TileSet> likely = {});
  TileSet set_of(const Branch& parts, std::span<const TileSet> likely = {});

  TileSet floor_of(const Grid& grid, Cell corner, int side);
  std::uint32_t terrain_of(const Cross<TileSet>& floor, BudgetMap<Cross<TileSet>, int>& known);
  Cross<const Tile*> tiles_of(const Cross<TileSet>& sets) const;
  template <typename Visit>
  void for_each_part(const Cross<TileSet>& sets, Visit visit) const;

  Cell first(TileSet set, Cell corner, int side) const;
  void for_each_cell(TileSet set, Cell corner, int side,
                     const std::function<void(Cell)>& visit) const;
  template <typename Project>
  Operands distinct(std::span<const TileSet> sets, TileSet* out, Project project);
  Operands stack_up(std::span<const TileSet> sets);
  Operands part_of(Operands sets, int part);
  Tile common_cells(Operands sets) const;
  Branch common_parts(Operands sets, int skipped_part);
  TileSet common(Operands sets);
  TileSet common_with(Operands sets, Cell cell, int side);
  TileSet combine(TileSet first, TileSet second, Operation operation);
  TileSet combine_parts(TileSet first, TileSet second, Operation operation);
  TileSet spread(const Cross<TileSet>& set, TileSet within, std::uint32_t terrain, Span span);
  TileSet spread_parts(const Cross<TileSet>& set, TileSet within, std::uint32_t terrain, Span span);
  void mark(TileSet set, BudgetVector<bool>& tiles, BudgetVector<bool>& branches) const;

  Budget& budget_;
  int jump_;
  int tile_side_;
  int root_side_;
  Interner<Tile> tiles_;
  Interner<Branch> branches_;
  BudgetVector<Terrain> terrains_;
  Memo<7> intersections_;
  Memo<7> dilations_;
  Memo<3> combinations_;
  Memo<1> counts_;
  /// A stack, with a list for each depth of the intersection in hand.
  std::vector<TileSet> operands_;
  /// The last set that hashed to each place, under the number of the list that it was in.
  std::array<std::uint64_t, 256> listed_{};
  std::uint32_t lists_ = 0;
  std::uint64_t work_ = 0;
  std::size_t survivors_ = 0;
  TileSet floor_;
};

}  // namespace catmouse::duel
