#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/cell_set.hpp"
#include "pursuit/table/sweeper.hpp"

namespace catmouse::pursuit {

/// Where a position with the mouse to move is in a table.
struct Entry {
  std::size_t row = 0;
  int bit = 0;
};

/// Whether a table shows a win there: the mouse's for Claim::mouse_wins, and otherwise the cats'.
inline bool shows_win(const SetTable& table, Claim claim, Entry entry) {
  return contains(table[entry.row], entry.bit) == (claim == Claim::mouse_wins);
}

/// The step at which each position was won, under one claim.
///
/// Steps are kept in binary, with a table for each digit, so a short game needs few bits.
class History {
 public:
  /// Steps until nothing changes, or until the table is `enough`.
  History(Sweeper& sweeper, Claim claim, const std::function<bool(const SetTable&)>& enough);

  /// None if it had not been won by the last step.
  std::optional<int> step_of(Entry entry) const;

 private:
  Claim claim_;
  std::unique_ptr<SetTable> last_;
  std::vector<std::unique_ptr<SetTable>> digits_;
};

}  // namespace catmouse::pursuit
