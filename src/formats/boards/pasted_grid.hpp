#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// A bracketed run of quoted rows, as some programming language or web page wrote it.
/// Offsets count from the reader's next unread byte.
struct PastedGrid {
  struct Row {
    /// Where it stands in the text.
    std::size_t offset = 0;
    /// Where it ends in `cells`.
    std::size_t end = 0;
  };

  std::string cells;
  std::vector<Row> rows;
  /// The offset after the grid, or after as much of it as was written.
  std::size_t end = 0;
  /// What is wrong with its brackets and quotes, if anything, and where.
  std::string fault;
  std::size_t fault_offset = 0;
};

/// Whether the bracket at an offset opens a grid, good or bad, which is then put in `grid`.
/// Where a grid is `expected`, any list is one; elsewhere it must have a row that looks like one.
bool scan_grid(Input& input, std::size_t offset, bool expected, PastedGrid& grid);

/// Whether `//` or `#` starts a comment at an offset. "#1" is a number, as in "Case #1".
bool starts_comment(TextReader& text, std::size_t offset);

constexpr bool is_opener(char letter) { return letter == '[' || letter == '{' || letter == '('; }
constexpr bool is_closer(char letter) { return letter == ']' || letter == '}' || letter == ')'; }
constexpr bool is_quote(char letter) { return letter == '"' || letter == '\'' || letter == '`'; }

}  // namespace catmouse::formats
