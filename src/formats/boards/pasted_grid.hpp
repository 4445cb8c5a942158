#pragma once

#include <cstddef>
#include <optional>

#include "formats/boards/grid_builder.hpp"
#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// A bracketed run of quoted rows, as some programming language or web page wrote it.
struct PastedGrid {
  GridBuilder rows;
  /// What is wrong with its brackets and quotes, or else with its rows.
  FirstError error;
  /// The offset after the grid, or after as much of it as was written.
  std::size_t end = 0;
};

/// The grid, good or bad, that the bracket at an offset opens, if it opens one. Where a grid is
/// `expected`, any list is one; elsewhere it must have a row that looks like one.
std::optional<PastedGrid> scan_grid(Input& input, std::size_t offset, bool expected);

/// Whether `//` or `#` starts a comment at an offset. "#1" is a number, as in "Case #1".
bool starts_comment(TextReader& text, std::size_t offset);

constexpr bool is_opener(char letter) { return letter == '[' || letter == '{' || letter == '('; }
constexpr bool is_closer(char letter) { return letter == ']' || letter == '}' || letter == ')'; }
constexpr bool is_quote(char letter) { return letter == '"' || letter == '\'' || letter == '`'; }

}  // namespace catmouse::formats
