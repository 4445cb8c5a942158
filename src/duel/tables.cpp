#include "duel/tables.hpp"

#include <algorithm>
#include <stdexcept>

#include "duel/cat_sweep.hpp"
#include "duel/mouse_sweep.hpp"
#include "duel/rules.hpp"
#include "duel/tempo.hpp"

namespace catmouse::duel {
namespace {

std::span<int> turns_for(int mouse, Size size, std::span<int> turns) {
  const auto cells = static_cast<std::size_t>(size.cell_count());
  return turns.subspan(mouse * cells, cells);
}

void write_mouse_wins(const Arena& arena, const MouseCells& cells, Side to_move,
                      std::span<int> turns, Budget& budget) {
  MouseSweep sweep(arena, cells, to_move, budget);
  const MouseSweep::Observer write = [&](const Wins& wins) {
    const std::span<int> row = turns_for(cells.cell_index(wins.row), arena.grid.size(), turns);
    const int length = turn_of_mouse_move(wins.level, to_move);
    for (int word = wins.range.begin; word < wins.range.end; ++word) {
      for_each_bit(wins.cells[word], [&](int bit) { row[word * word_bits + bit] = length; });
    }
  };
  while (sweep.advance(write)) {
  }
}

void write_cat_wins(const Arena& arena, const MouseCells& cells, std::span<const int> floor,
                    Side to_move, std::span<int> turns, Budget& budget) {
  const Size size = arena.grid.size();
  CatSweep sweep(arena, cells, budget);
  while (sweep.advance()) {
  }
  std::vector<int> moves(size.cell_count());
  for (const int mouse : floor) {
    budget.check();
    if (mouse == size.index_of(arena.food)) continue;
    std::ranges::fill(moves, -1);
    sweep.write_moves(size.cell_at(mouse), moves);
    const std::span<int> row = turns_for(mouse, size, turns);
    for (const int cat : floor) {
      int fewest = moves[cat];
      if (to_move == Side::cat) {
        for_each_jump(arena.grid, size.cell_at(cat), arena.cat_jump, [&](Cell to) {
          const int after = moves[size.index_of(to)];
          if (after >= 0 && (fewest < 0 || after < fewest)) fewest = after;
        });
      }
      if (fewest >= 0) row[cat] = 2 * fewest + cat_lead(to_move);
    }
  }
}

}  // namespace

void write_forced_turns(const Arena& arena, Side winner, Side to_move, std::span<int> turns,
                        Budget& budget) {
  require_valid(arena);
  const Size size = arena.grid.size();
  if (turns.size() != static_cast<std::uint64_t>(size.cell_count()) * size.cell_count()) {
    throw std::invalid_argument("a table needs a place for each pair of cells");
  }
  std::vector<int> floor;
  for (int index = 0; index < size.cell_count(); ++index) {
    if (arena.grid.is_floor(size.cell_at(index))) floor.push_back(index);
  }
  std::ranges::fill(turns, -1);
  const MouseCells cells(arena, floor, budget);
  if (winner == Side::mouse) {
    write_mouse_wins(arena, cells, to_move, turns, budget);
  } else {
    write_cat_wins(arena, cells, floor, to_move, turns, budget);
  }
  // A game has ended only if two of the three pieces share a cell.
  for (const int index : floor) {
    const Cell cell = size.cell_at(index);
    for (const Position ended : {Position{cell, cell}, {cell, arena.food}, {arena.food, cell}}) {
      turns_for(size.index_of(ended.mouse), size, turns)[size.index_of(ended.cat)] =
          ending(arena, ended) == winner ? 0 : -1;
    }
  }
}

}  // namespace catmouse::duel
