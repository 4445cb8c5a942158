#include "duel/win_table.hpp"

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
