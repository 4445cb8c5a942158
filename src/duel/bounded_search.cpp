#include "duel/bounded_search.hpp"

#include <algorithm>
#include <numeric>

#include "duel/distances.hpp"
#include "duel/mouse_table.hpp"
#include "duel/rules.hpp"
#include "duel/tempo.hpp"

namespace catmouse::duel {
namespace {

/// A rectangle of a board, with coordinates of its own.
class Window {
 public:
  explicit Window(Cell cell) : first_(cell), last_(cell) {}

  void include(Cell cell) {
    first_ = {std::min(first_.row, cell.row), std::min(first_.col, cell.col)};
    last_ = {std::max(last_.row, cell.row), std::max(last_.col, cell.col)};
  }

  Size size() const { return {last_.row - first_.row + 1, last_.col - first_.col + 1}; }
  Cell inward(Cell cell) const { return {cell.row - first_.row, cell.col - first_.col}; }
  Cell outward(Cell cell) const { return {cell.row + first_.row, cell.col + first_.col}; }

  Game crop(const Game& game) const {
    Game part = game;
    part.arena.grid = Grid(size());
    for (int row = 0; row < size().rows; ++row) {
      for (int col = 0; col < size().cols; ++col) {
        part.arena.grid.set_wall({row, col}, !game.arena.grid.is_floor(outward({row, col})));
      }
    }
    for (Cell* piece : {&part.arena.food, &part.start.mouse, &part.start.cat}) {
      *piece = inward(*piece);
    }
    return part;
  }

 private:
  Cell first_;
  Cell last_;
};

/// The part of the game that a win within some number of moves can touch.
struct Scope {
  int moves;
  BudgetVector<int> mouse_cells;
  Window window;

  std::uint64_t table_bytes() const {
    return MouseSweep::table_bytes(window.size(), mouse_cells.size());
  }
};

class BoundedSearch {
 public:
  BoundedSearch(const Game& game, Budget& budget)
      : game_(game),
        budget_(budget),
        size_(game.arena.grid.size()),
        from_start_(game.arena.grid, game.start.mouse, game.arena.mouse_jump, {}, budget),
        to_food_(game.arena.grid, game.arena.food, game.arena.mouse_jump, {}, budget),
        from_cat_(game.arena.grid, game.start.cat, game.arena.cat_jump, {}, budget) {}

  /// Smaller numbers of moves to try before `most`, rising. Wins are rarely much longer than the
  /// shortest path, and each try has at most an eighth of the next one's rows, so failing is cheap.
  std::vector<int> trial_horizons(int most) const {
    const int fewest = to_food_[game_.start.mouse];
    std::vector<std::size_t> rows_within;
    for (const int index : to_food_.reached()) {
      if (path_through(index) > most) continue;
      const std::size_t detour = path_through(index) - fewest;
      if (detour >= rows_within.size()) rows_within.resize(detour + 1);
      ++rows_within[detour];
    }
    std::partial_sum(rows_within.begin(), rows_within.end(), rows_within.begin());
    std::vector<int> horizons;
    std::size_t next_rows = rows_within.back();
    for (int detour = static_cast<int>(rows_within.size()) - 1; detour >= 0; --detour) {
      if (rows_within[detour] * 8 > next_rows) continue;
      horizons.insert(horizons.begin(), fewest + detour);
      next_rows = rows_within[detour];
    }
    return horizons;
  }

  /// The window also holds every cell that the cat can reach before the mouse's last move.
  Scope scope_within(int moves) const {
    Scope scope{moves, BudgetVector<int>(budget_), Window(game_.start.cat)};
    for (const int index : to_food_.reached()) {
      if (path_through(index) > moves) continue;
      scope.mouse_cells.push_back(index);
      scope.window.include(size_.cell_at(index));
    }
    for (const int index : from_cat_.reached()) {
      if (from_cat_.at_index(index) > moves - 1 + cat_lead(game_.start.to_move)) break;
      scope.window.include(size_.cell_at(index));
    }
    return scope;
  }

  std::optional<std::vector<Move>> win_within(const Scope& scope) const {
    budget_.require_room(scope.table_bytes(), MouseSweep::usual_bytes(scope.table_bytes(), true));
    const BudgetVector<int>& cells = scope.mouse_cells;
    const Window& window = scope.window;
    BudgetVector<int> cropped_cells(cells.size(), budget_);
    std::ranges::transform(cells, cropped_cells.begin(), [&](int index) {
      return window.size().index_of(window.inward(size_.cell_at(index)));
    });

    const Game part = window.crop(game_);
    MouseTable table(part.arena, cropped_cells, budget_);
    const MouseSweep::Filter in_time = [&](Row row, int level) {
      return from_start_.at_index(cells[index_of(row)]) + level <= scope.moves;
    };
    while (!table.wins().turns(part.start)) {
      if (!table.advance(in_time)) return std::nullopt;
    }
    std::vector<Move> line = table.wins().line(part.start);
    for (Move& move : line) move.to = window.outward(move.to);
    return line;
  }

 private:
  /// The length of the mouse's shortest path to the food by way of a cell that it can reach.
  int path_through(int index) const {
    return from_start_.at_index(index) + to_food_.at_index(index);
  }

  const Game& game_;
  Budget& budget_;
  Size size_;
  Distances from_start_;
  Distances to_food_;
  Distances from_cat_;
};

}  // namespace

std::optional<std::vector<Move>> find_win_within(const Game& game, int most, Budget& budget) {
  const BoundedSearch search(game, budget);
  const Scope whole = search.scope_within(most);
  // Work that may end in a refusal should not take much before it does.
  constexpr std::uint64_t modest_bytes = 64 << 20;
  const bool whole_fits = whole.table_bytes() <= budget.room();
  for (const int moves : search.trial_horizons(most)) {
    const Scope scope = search.scope_within(moves);
    if (!whole_fits && scope.table_bytes() > std::min(modest_bytes, budget.room() / 2)) break;
    if (auto line = search.win_within(scope)) return line;
  }
  return search.win_within(whole);
}

}  // namespace catmouse::duel
