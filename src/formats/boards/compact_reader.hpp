#pragma once

#include <optional>
#include <string_view>

#include "formats/boards/grid_builder.hpp"
#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// A short cut through boards exactly as programs write them. Long streams have nothing else, and
/// the full readers would cost more than solving them does.
///
/// Each function takes the next board only if all of it is at hand and the full reader would give
/// the same. Otherwise it reads nothing.
class CompactReader {
 public:
  explicit CompactReader(Input& input);

  /// `["M.C","..F"]` and the two jumps on lines of their own, with the next case below them.
  std::optional<Board> read_case();

  /// Lines such as `cat-jump: 1`, then bare rows, then a blank line.
  std::optional<Board> read_board_text();

 private:
  bool take_row(std::string_view& text, char end);

  Input& input_;
  GridBuilder builder_;
  const Setting* cat_jump_;
  const Setting* mouse_jump_;
};

}  // namespace catmouse::formats
