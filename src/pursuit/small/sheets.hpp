#pragma once

/// Cops and Robbers on up to 64 places, under any rules, by byte shuffles.
///
/// A *sheet* has the cats' wins for one placement of all the cats but the last: a bit for each
/// place of that cat and of the mouse. On up to 16 places it is 32 bytes, which is one vector.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "pursuit/small/board.hpp"

namespace catmouse::pursuit {

/// Counts of cats to try in turn: from 1 up to max_cats, and fewer than the places.
struct SheetSearch {
  SmallBoard board;
  SmallRules rules;
  int least_cats = 1;
  int most_cats = 1;
  bool counts_rounds = false;
};

struct SheetWin {
  int cats = 0;
  /// These two mean something only if the rounds were counted. The start is in no order.
  int rounds = 0;
  std::array<std::uint8_t, max_cats> start{};
};

/// 16 places of the last cat by 16 of the mouse.
struct alignas(32) SheetTile {
  std::array<std::uint8_t, 32> bytes;
};

/// The size of one table of sheets. A search takes up to three times as much.
std::uint64_t sheet_table_bytes(int places, int cats);

/// The first count of cats that wins. The scratch space grows as needed, and can be used again.
std::optional<SheetWin> search_sheets(const SheetSearch& search, std::vector<SheetTile>& scratch);

}  // namespace catmouse::pursuit
