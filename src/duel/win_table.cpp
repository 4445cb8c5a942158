#include "duel/win_table.hpp"

#include <bit>

#include "duel/cat_sweep.hpp"
#include "duel/distances.hpp"
#include "duel/mouse_table.hpp"
#include "duel/word_sweep.hpp"

namespace catmouse::duel {
namespace {

/// The mouse can win only where it has a path to the food, and lose only where it can come to.
Distances cells_in_table(const Game& game, Side winner, Budget& budget) {
  const Cell origin = winner == Side::mouse ? game.arena.food : game.start.mouse;
  return {game.arena.grid, origin, game.arena.mouse_jump, {}, budget};
}

std::vector<Cell> cells_in(Word set, Size size) {
  std::vector<Cell> cells;
  cells.reserve(std::popcount(set));
  for_each_bit(set, [&](int index) { cells.push_back(size.cell_at(index)); });
  return cells;
}

template <Side Winner>
class WordWins : public WinTable {
 public:
  explicit WordWins(const Arena& arena)
      : arena_(arena),
        wins_(arena, Winner, [this](const Position& from) { return levels_.turns(from); }) {
    while (Winner == Side::mouse && WordWins::advance()) {
    }
  }

  const ForcedWins& wins() const override { return wins_; }

  bool advance() override {
    if (!sweep_.advance(arena_.floor)) return false;
    levels_.record(sweep_.held());
    return true;
  }

  /// One level has them all, as its row for the mouse and its column for the cat.
  WinningStarts winning_starts(const Game& game, Budget& budget) const override {
    const auto& [mouse, cat, to_move] = game.start;
    const small::HeldSets* held = levels_.within(mouse_moves_allowed(game.arena, to_move));
    if (held == nullptr || ending(game.arena, game.start)) {
      return WinTable::winning_starts(game, budget);
    }
    const auto with_lead = [&](Word cats) {
      return to_move == Side::cat ? arena_.cat.dilate(cats) : cats;
    };
    const Word cats = with_lead(arena_.set_of(cat));
    Word mice = arena_.food;
    for (int row = 0; row < word_bits; ++row) mice |= Word{((*held)[row] & cats) == 0} << row;
    return {cells_in(mice, arena_.size),
            cells_in(with_lead((*held)[arena_.size.index_of(mouse)]), arena_.size)};
  }

 private:
  small::WordArena arena_;
  small::WordSweep<Winner> sweep_{arena_};
  small::WordLevels<Winner> levels_{arena_};
  ForcedWins wins_;
};

class MouseWins : public WinTable {
 public:
  MouseWins(const Game& game, Budget& budget)
      : table_(game.arena, cells_in_table(game, Side::mouse, budget).reached(), budget) {}

  const ForcedWins& wins() const override { return table_.wins(); }

 private:
  MouseTable table_;
};

class CatWins : public WinTable {
 public:
  CatWins(const Game& game, Budget& budget)
      : cells_(game.arena, cells_in_table(game, Side::cat, budget).reached(), budget),
        sweep_(game.arena, cells_, budget),
        wins_(game.arena, Side::cat,
              [this](Cell mouse, Cell cat) { return sweep_.moves_to_win(mouse, cat); }) {}

  const ForcedWins& wins() const override { return wins_; }
  bool advance() override { return sweep_.advance(); }

 private:
  MouseCells cells_;
  CatSweep sweep_;
  ForcedWins wins_;
};

}  // namespace

std::optional<int> WinTable::find(const Position& position) {
  std::optional<int> turns = wins().turns(position);
  while (!turns && advance()) turns = wins().turns(position);
  return turns;
}

WinningStarts WinTable::winning_starts(const Game& game, Budget& budget) const {
  const auto mouse_wins_from = [&](Cell mouse, Cell cat) {
    const auto turns = wins().turns({mouse, cat, game.start.to_move});
    return turns && within_limit(game.arena, *turns);
  };
  const Size size = game.arena.grid.size();
  WinningStarts starts;
  for (int index = 0; index < size.cell_count(); ++index) {
    if (index % word_bits == 0 && index > 0) budget.check();
    const Cell cell = size.cell_at(index);
    if (!game.arena.grid.is_floor(cell)) continue;
    if (mouse_wins_from(cell, game.start.cat)) starts.mouse.push_back(cell);
    if (!mouse_wins_from(game.start.mouse, cell)) starts.cat.push_back(cell);
  }
  return starts;
}

std::unique_ptr<WinTable> win_table(const Game& game, Side winner, Budget& budget) {
  if (fits_one_word(game.arena.grid.size())) {
    if (winner == Side::mouse) return std::make_unique<WordWins<Side::mouse>>(game.arena);
    return std::make_unique<WordWins<Side::cat>>(game.arena);
  }
  if (winner == Side::mouse) return std::make_unique<MouseWins>(game, budget);
  return std::make_unique<CatWins>(game, budget);
}

TableSize table_size(const Game& game, Side winner, Budget& budget) {
  const Size size = game.arena.grid.size();
  if (fits_one_word(size)) return {};
  const std::size_t cells = cells_in_table(game, winner, budget).reached().size();
  // The cat's sweep keeps two sets for each row.
  return {cells, MouseSweep::table_bytes(size, winner == Side::cat ? 2 * cells : cells)};
}

}  // namespace catmouse::duel
