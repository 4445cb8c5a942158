#pragma once

/// One side's forced wins from every position that can come up in a game, by the sweep that suits
/// its board.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "duel/forced_wins.hpp"

namespace catmouse::duel {

/// Where each side could start and win within the turn limit, with the other where it is.
struct WinningStarts {
  std::vector<Cell> mouse;
  std::vector<Cell> cat;
};

class WinTable {
 public:
  virtual ~WinTable() = default;

  /// The wins found so far. The mouse's are all there from the start. The cat's are far dearer, and
  /// come shortest first.
  virtual const ForcedWins& wins() const = 0;
  /// Looks for the wins that take one more move. False if there are none.
  virtual bool advance() { return false; }

  /// The length of the win from a position, advancing no further than that needs.
  std::optional<int> find(const Position& position);

  /// Only a table of the mouse's wins can tell these. They are in reading order.
  virtual WinningStarts winning_starts(const Game& game, Budget& budget) const;
};

/// The game must be valid. Its arena and the budget must outlive the table.
std::unique_ptr<WinTable> win_table(const Game& game, Side winner, Budget& budget);

/// What such a table is sure to take. A board of one word takes nothing worth counting.
struct TableSize {
  std::uint64_t mouse_cells = 0;
  std::uint64_t bytes = 0;
};

TableSize table_size(const Game& game, Side winner, Budget& budget);

}  // namespace catmouse::duel
