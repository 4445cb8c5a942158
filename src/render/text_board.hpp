#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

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
  explicit TextBoard(Grid grid) : grid_(std::move(grid)) {}

  /// Replaces any earlier mark on the cell.
  void put(Cell cell, Mark mark) { marks_[cell] = std::move(mark); }

  /// The board's lines, packed tighter if need be; none if it does not fit even then.
  std::optional<std::string> draw(const Terminal& terminal) const;

  /// Whether draw() can fit a board of that size.
  static bool fits(Size size, const Terminal& terminal);

 private:
  Mark mark_at(Cell cell) const;
  std::string draw_rows(int cell_width, const Terminal& terminal) const;

  Grid grid_;
  std::map<Cell, Mark> marks_;
};

}  // namespace catmouse::render
