#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/text/words.hpp"
#include "hunt/check.hpp"

namespace catmouse::formats {

/// Whose a label says that its cells are. The prey is the mouse and the cheese.
enum class Owner : std::uint8_t { cat, unlabelled, other, below_prey, prey };

/// A label and the cells after it on one line. Either may be missing.
struct Listing {
  std::int64_t line = 0;
  std::string_view label;
  Owner owner = Owner::unlabelled;
  std::vector<Cell> cells;
  std::optional<int> number;  ///< The first before the cells, as in "Move 3".
  std::string_view flaw;      ///< What may be part of a mistyped cell.
  std::string_view title;     ///< The last line of other words above, such as "== BFS ==".
  bool names_parts = false;
  bool is_claim = false;
  bool is_covered = false;  ///< Whether the label is an earlier listing's.

  bool is_prose() const { return cells.empty() && flaw.empty() && !is_claim; }
};

/// There is always at least one.
std::vector<Listing> listings_in(NumberedLine line, hunt::Notation notation);

/// Whether some text has some words in it, in any case.
inline bool holds(std::string_view text, std::string_view words) {
  return !std::ranges::search(text, words, {}, to_lower, to_lower).empty();
}

}  // namespace catmouse::formats
