#include "duel/tiles/tile_store.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <utility>

#include "core/cell_set.hpp"
#include "core/geometry.hpp"

namespace catmouse::duel {
namespace {

/// Neighbouring mouse cells come up together, so a memo that stays in the cache hits nearly as
/// often.
std::size_t memo_size(Size size) {
  return std::bit_ceil(static_cast<std::size_t>(std::clamp(size.cell_count(), 256, 1 << 12)));
}

/// A megabyte for whole tiles. The small ones of tests get so few that they are often forgotten.
std::size_t most_slots(Sharing sharing, int tile_side) {
  if (sharing == Sharing::all) return std::numeric_limits<std::size_t>::max();
  return std::size_t{512} * tile_side * tile_side;
}

Tile floor_tile(const Grid& grid, Cell corner, int side) {
  const Size size = grid.size();
  const std::span<const Word> words = grid.floor_bits();
  const int cols = std::min(side, size.cols - corner.col);
  Tile tile{};
  for (int row = 0; row < std::min(side, size.rows - corner.row); ++row) {
    const int index = size.index_of(corner + Offset{row, 0});
    const int shift = index % word_bits;
    Word bits = words[index / word_bits] >> shift;
    if (shift + cols > word_bits) bits |= words[index / word_bits + 1] << (word_bits - shift);
    tile[row] = bits & (bit_of(cols) - 1);
  }
  return tile;
}

}  // namespace

TileStore::TileStore(const Grid& grid, int jump, Sharing sharing, Budget& budget, int tile_side)
    : budget_(budget),
      jump_(std::min(jump, std::max(grid.size().rows, grid.size().cols))),
      tile_side_(tile_side),
      root_side_(tile_side),
      tiles_(most_slots(sharing, tile_side), budget),
      branches_(most_slots(sharing, tile_side), budget),
      terrains_(budget),
      intersections_(memo_size(grid.size()), budget),
      dilations_(memo_size(grid.size()), budget),
      combinations_(memo_size(grid.size()), budget),
      counts_(memo_size(grid.size()), budget) {
  while (root_side_ < std::max(grid.size().rows, grid.size().cols)) root_side_ *= fan;
  floor_ = floor_of(grid, {}, root_side_);
  BudgetMap<Cross<TileSet>, int> known(budget);
  terrain_of({floor_}, known);
}

TileSet TileStore::set_of(const Tile& cells, std::span<const TileSet> likely) {
  ++work_;
  for (const TileSet set : likely) {
    if (same_words(cells, tile(set))) return set;
  }
  const std::uint32_t found = tiles_.number_of(cells);
  return found == 0 ? TileSet::empty : TileSet{2 * found + 1};
}

TileSet TileStore::set_of(const Branch& parts, std::span<const TileSet> likely) {
  ++work_;
  for (const TileSet set : likely) {
    if (same_words(parts, branch(set))) return set;
  }
  return TileSet{2 * branches_.number_of(parts)};
}

TileSet TileStore::floor_of(const Grid& grid, Cell corner, int side) {
  if (!grid.size().contains(corner)) return TileSet::empty;
  if (side == tile_side_) return set_of(floor_tile(grid, corner, side));
  Branch parts;
  for (int part = 0; part < part_count; ++part) {
    parts[part] =
        floor_of(grid, corner + Offset{part / fan, part % fan} * (side / fan), side / fan);
  }
  return set_of(parts);
}

/// Calls `visit` with the place of each part of the centre branch, and the cross around that part.
template <typename Visit>
void TileStore::for_each_part(const Cross<TileSet>& sets, Visit visit) const {
  const Branch& centre = branch(sets.centre);
  const Branch& north = branch(sets.north);
  const Branch& west = branch(sets.west);
  const Branch& east = branch(sets.east);
  const Branch& south = branch(sets.south);
  constexpr int last = fan - 1;
#pragma GCC unroll 16
  for (int part = 0; part < part_count; ++part) {
    visit(part, Cross<TileSet>{centre[part],
                               part / fan > 0 ? centre[part - fan] : north[part + last * fan],
                               part % fan > 0 ? centre[part - 1] : west[part + last],
                               part % fan < last ? centre[part + 1] : east[part - last],
                               part / fan < last ? centre[part + fan] : south[part - last * fan]});
  }
}

std::uint32_t TileStore::terrain_of(const Cross<TileSet>& floor,
                                    BudgetMap<Cross<TileSet>, int>& known) {
  const int fresh = static_cast<int>(terrains_.size());
  if (const int found = known.find_or_add(floor, fresh); found != fresh) return found;
  terrains_.push_back({floor});
  if (floor.centre == TileSet::empty || is_tile(floor.centre)) return fresh;
  for_each_part(floor, [&](int part, const Cross<TileSet>& around) {
    const std::uint32_t terrain = terrain_of(around, known);
    terrains_[fresh].parts[part] = terrain;
  });
  return fresh;
}

bool TileStore::contains(TileSet set, Cell cell) const {
  int shift = std::countr_zero(static_cast<unsigned>(root_side_));
  while (set != TileSet::empty && !is_tile(set)) {
    shift -= 2;
    set = branch(set)[(cell.row >> shift) % fan * fan + (cell.col >> shift) % fan];
  }
  return (tile(set)[cell.row & (tile_side_ - 1)] >> (cell.col & (tile_side_ - 1)) & 1) != 0;
}

bool TileStore::differ(TileSet first, TileSet second, TileSet within) const {
  if (first == second || within == TileSet::empty) return false;
  if (is_tile(within)) {
    unsigned difference = 0;
    for (int row = 0; row < max_tile_side; ++row) {
      difference |= (tile(first)[row] ^ tile(second)[row]) & tile(within)[row];
    }
    return difference != 0;
  }
  const Branch& ours = branch(first);
  const Branch& theirs = branch(second);
  for (int part = 0; part < part_count; ++part) {
    if (ours[part] != theirs[part] && differ(ours[part], theirs[part], branch(within)[part])) {
      return true;
    }
  }
  return false;
}

std::uint32_t TileStore::count(TileSet set) {
  if (set == TileSet::empty) return 0;
  return counts_.find_or({code(set)}, [&] {
    std::uint32_t cells = 0;
    if (is_tile(set)) {
      for (const Word word : words_of(tile(set))) cells += std::popcount(word);
    } else {
      for (const TileSet part : branch(set)) cells += count(part);
    }
    return cells;
  });
}

Cell TileStore::first(TileSet set, Cell corner, int side) const {
  if (is_tile(set)) {
    int row = 0;
    while (tile(set)[row] == 0) ++row;
    return corner + Offset{row, std::countr_zero(tile(set)[row])};
  }
  std::optional<Cell> best;
  for (int part = 0; part < part_count && (!best || part % fan != 0); ++part) {
    if (branch(set)[part] == TileSet::empty) continue;
    const Cell cell = first(branch(set)[part],
                            corner + Offset{part / fan, part % fan} * (side / fan), side / fan);
    best = std::min(best.value_or(cell), cell);
  }
  return best.value();
}

void TileStore::for_each_cell(TileSet set, Cell corner, int side,
                              const std::function<void(Cell)>& visit) const {
  if (is_tile(set)) {
    for (int row = 0; row < side; ++row) {
      for_each_bit(tile(set)[row], [&](int col) { visit(corner + Offset{row, col}); });
    }
  } else if (set != TileSet::empty) {
    for (int part = 0; part < part_count; ++part) {
      for_each_cell(branch(set)[part], corner + Offset{part / fan, part % fan} * (side / fan),
                    side / fan, visit);
    }
  }
}

/// Lists what each set projects to, in order and with few repeats.
template <typename Project>
TileStore::Operands TileStore::distinct(std::span<const TileSet> sets, TileSet* out,
                                        Project project) {
  if (++lists_ == 0) {
    listed_ = {};
    lists_ = 1;
  }
  const std::uint64_t list = std::uint64_t{lists_} << 32U;
  TileSet* end = out;
  for (const TileSet set : sets) {
    *end = project(set);
    const std::uint64_t entry = list | code(*end);
    end += std::exchange(listed_[code(*end) / 2 % listed_.size()], entry) != entry ? 1 : 0;
  }
  return {out, end};
}

TileStore::Operands TileStore::stack_up(std::span<const TileSet> sets) {
  const std::size_t depths = std::bit_width(static_cast<unsigned>(root_side_)) / 2 + 1;
  if (operands_.size() < depths * sets.size()) operands_.resize(depths * sets.size());
  return distinct(sets, operands_.data(), std::identity());
}

inline TileStore::Operands TileStore::part_of(Operands sets, int part) {
  return distinct(sets, sets.data() + sets.size(), [&](TileSet set) { return branch(set)[part]; });
}

inline Tile TileStore::common_cells(Operands sets) const {
  auto words = words_of(tile(sets.front()));
  for (const TileSet set : sets.subspan(1)) {
    const auto others = words_of(tile(set));
    for (std::size_t word = 0; word < words.size(); ++word) words[word] &= others[word];
  }
  return std::bit_cast<Tile>(words);
}

TileStore::Branch TileStore::common_parts(Operands sets, int skipped_part) {
  // Most parts are the same in every set, or empty in one, and vectors find those all at once.
  using Codes = std::int32_t __attribute__((vector_size(16)));
  using Rows = std::array<Codes, fan>;
  const auto first = std::bit_cast<Rows>(branch(sets.front()));
  Rows gone{};
  Rows varied{};
  for (const TileSet set : sets) {
    const auto other = std::bit_cast<Rows>(branch(set));
    for (int row = 0; row < fan; ++row) {
      gone[row] |= other[row] == 0;
      varied[row] |= other[row] ^ first[row];
    }
  }
  Rows kept;
  Codes open_bits{};
  for (int row = 0; row < fan; ++row) {
    kept[row] = first[row] & ~gone[row];
    open_bits |= (varied[row] != 0) & ~gone[row] & (Codes{1, 2, 4, 8} << (row * fan));
  }
  const Word open =
      (open_bits[0] | open_bits[1] | open_bits[2] | open_bits[3]) & ~bit_of(skipped_part);
  auto parts = std::bit_cast<Branch>(kept);
  for_each_bit(open, [&](int part) { parts[part] = common(part_of(sets, part)); });
  return parts;
}

TileSet TileStore::common(Operands sets) {
  if (sets.size() == 1) return sets.front();
  if (is_tile(sets.front())) return set_of(common_cells(sets), sets);
  if (sets.front() == TileSet::empty) return TileSet::empty;
  const auto compute = [&] { return set_of(common_parts(sets, part_count), sets.first(2)); };
  Memo<7>::Arguments arguments{};
  if (sets.size() > arguments.size()) return compute();
  std::ranges::transform(sets, arguments.begin(), code);
  // Unused arguments are 0, which is also the empty set.
  if (std::ranges::find(sets, TileSet::empty) != sets.end()) return TileSet::empty;
  return TileSet{intersections_.find_or(arguments, compute)};
}

TileSet TileStore::common_with(Operands sets, Cell cell, int side) {
  if (side == tile_side_) {
    Tile cells = common_cells(sets);
    cells[cell.row & (side - 1)] |= 1U << (cell.col & (side - 1));
    return set_of(cells, sets.first(1));
  }
  const int shift = std::countr_zero(static_cast<unsigned>(side / fan));
  const int part = (cell.row >> shift) % fan * fan + (cell.col >> shift) % fan;
  Branch parts = common_parts(sets, part);
  parts[part] = common_with(part_of(sets, part), cell, side / fan);
  return set_of(parts, sets.first(1));
}

TileSet TileStore::combine(TileSet first, TileSet second, Operation operation) {
  const bool uniting = operation == Operation::unite;
  if (first == second) return uniting ? first : TileSet::empty;
  if (first == TileSet::empty) return uniting ? second : first;
  if (second == TileSet::empty) return first;
  return TileSet{combinations_.find_or({code(first), code(second), uniting ? 1U : 0U},
                                       [&] { return combine_parts(first, second, operation); })};
}

TileSet TileStore::combine_parts(TileSet first, TileSet second, Operation operation) {
  if (is_tile(first)) {
    auto words = words_of(tile(first));
    const auto others = words_of(tile(second));
    for (std::size_t word = 0; word < words.size(); ++word) {
      words[word] =
          operation == Operation::unite ? words[word] | others[word] : words[word] & ~others[word];
    }
    return set_of(std::bit_cast<Tile>(words), {&first, 1});
  }
  Branch parts = branch(first);
  const Branch& others = branch(second);
  for (int part = 0; part < part_count; ++part) {
    parts[part] = combine(parts[part], others[part], operation);
  }
  return set_of(parts, {&first, 1});
}

TileSet TileStore::unite(TileSet first, TileSet second) {
  return combine(first, second, Operation::unite);
}

TileSet TileStore::subtract(TileSet first, TileSet second) {
  return combine(first, second, Operation::subtract);
}

Cross<const Tile*> TileStore::tiles_of(const Cross<TileSet>& sets) const {
  return {&tile(sets.centre), &tile(sets.north), &tile(sets.west), &tile(sets.east),
          &tile(sets.south)};
}

inline TileSet TileStore::spread(const Cross<TileSet>& set, TileSet within, std::uint32_t terrain,
                                 Span span) {
  if (within == TileSet::empty || set == Cross<TileSet>{}) return TileSet::empty;
  if (set.centre == within || set.centre == terrains_[terrain].floor.centre) return within;
  const std::uint32_t setting = terrain << 10U | span.across << 5U | span.down;
  return TileSet{dilations_.find_or({code(set.centre), code(set.north), code(set.west),
                                     code(set.east), code(set.south), code(within), setting},
                                    [&] { return spread_parts(set, within, terrain, span); })};
}

TileSet TileStore::spread_parts(const Cross<TileSet>& set, TileSet within, std::uint32_t terrain,
                                Span span) {
  const Terrain& land = terrains_[terrain];
  if (is_tile(within)) {
    Tile cells = dilate_tile(tiles_of(set), tiles_of(land.floor), tile_side_, span);
    const Tile& allowed = tile(within);
    for (int row = 0; row < max_tile_side; ++row) cells[row] &= allowed[row];
    return set_of(cells, {&within, 1});
  }
  const Branch& allowed = branch(within);
  Branch parts;
  for_each_part(set, [&](int part, const Cross<TileSet>& around) {
    parts[part] = spread(around, allowed[part], land.parts[part], span);
  });
  return set_of(parts, {&within, 1});
}

TileSet TileStore::dilate(TileSet set, TileSet within) {
  const auto capped = [&](int cells) {
    return static_cast<std::uint8_t>(std::min(cells, tile_side_));
  };
  if (jump_ <= tile_side_) return spread({set}, within, 0, {capped(jump_), capped(jump_)});
  // A longer jump is several short ones along the same line.
  TileSet across = set;
  TileSet down = set;
  for (int left = jump_; left > 0; left -= tile_side_) {
    across = spread({across}, floor_, 0, {.across = capped(left)});
    down = spread({down}, floor_, 0, {.down = capped(left)});
  }
  return intersect(unite(across, down), within);
}

bool TileStore::wants_collecting() const {
  constexpr std::size_t few = 1 << 19;
  const std::size_t fresh = tiles_.size() + branches_.size() - survivors_;
  const bool cramped = budget_.room() < std::uint64_t{sizeof(Branch)} * (survivors_ / 2 + fresh);
  return fresh > (cramped ? survivors_ / 4 : std::max(survivors_, few));
}

void TileStore::mark(TileSet set, BudgetVector<bool>& tiles, BudgetVector<bool>& branches) const {
  if (is_tile(set)) {
    tiles[code(set) / 2] = true;
  } else if (!branches[code(set) / 2]) {
    branches[code(set) / 2] = true;
    for (const TileSet part : branch(set)) mark(part, tiles, branches);
  }
}

void TileStore::collect(std::initializer_list<std::span<const TileSet>> in_use) {
  BudgetVector<bool> tiles(tiles_.capacity(), false, budget_);
  BudgetVector<bool> branches(branches_.capacity(), false, budget_);
  mark(floor_, tiles, branches);
  for (const std::span<const TileSet> sets : in_use) {
    for (const TileSet set : sets) mark(set, tiles, branches);
  }
  tiles_.keep_only(tiles);
  branches_.keep_only(branches);
  intersections_.clear();
  dilations_.clear();
  combinations_.clear();
  counts_.clear();
  survivors_ = tiles_.size() + branches_.size();
}

}  // namespace catmouse::duel
