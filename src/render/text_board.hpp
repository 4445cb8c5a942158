#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "catmouse/grid.hpp"

namespace catmouse::render {

/// What output for people may assume about where it is shown.
struct Terminal {
  bool colour = false;
  int columns = 100;
  int rows = 50;
};

/// What a piece of text means, which decides its colour.
enum class Ink : std::uint8_t { plain, faint, strong, mouse, cat, food, capture, move };

constexpr Ink ink_of(Side side) { return side == Side::mouse ? Ink::mouse : Ink::cat; }

/// The text in its colour, or unchanged on a terminal without colour.
std::string paint(std::string_view text, Ink ink, const Terminal& terminal);

/// Appends ASCII text, after the spaces that bring it to that width.
void append_right(std::string& line, std::string_view text, std::size_t width);

/// What is drawn on one cell, in ASCII.
struct Mark {
  std::string text;
  Ink ink = Ink::plain;
  /// Stands in for a longer text where there is room for only one character a cell.
  char brief = '*';
};

/// A board for the terminal, with coordinates along its edges.
class TextBoard {
 public:
  explicit TextBoard(Grid grid) : grid_(std::move(grid)) { marks_.reserve(usual_marks); }

  Size size() const { return grid_.size(); }

  /// Replaces any earlier mark on the cell.
  void put(Cell cell, Mark mark) { marks_.emplace_back(cell, std::move(mark)); }

  /// The board's lines, packed tighter if need be; none if it does not fit even then.
  std::optional<std::string> draw(const Terminal& terminal) const;

  /// Whether draw() can fit a board of that size.
  static bool fits(Size size, const Terminal& terminal);

 private:
  static constexpr std::size_t usual_marks = 12;

  /// The last mark on each cell or null, by Size::index_of.
  using Shown = std::vector<const Mark*>;

  std::string draw_rows(const Shown& shown, int cell_width, const Terminal& terminal) const;

  Grid grid_;
  std::vector<std::pair<Cell, Mark>> marks_;
};

}  // namespace catmouse::render
