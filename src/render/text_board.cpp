#include "render/text_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace catmouse::render {
namespace {

int digit_count(int number) { return static_cast<int>(std::to_string(number).size()); }

/// The width of the row numbers, with the indent before them.
int margin_of(Size size) { return digit_count(size.rows - 1) + 2; }

/// Every column's number, or every tenth when cells are one character wide.
std::string column_numbers(Size size, int cell_width) {
  std::string line(margin_of(size), ' ');
  if (cell_width > 1) {
    for (int col = 0; col < size.cols; ++col) append_right(line, std::to_string(col), cell_width);
    return line;
  }
  for (int col = 0; col < size.cols; col += 10) {
    append_right(line, std::to_string(col), col == 0 ? 2 : 10);
  }
  return line;
}

/// Appends a cell's text, at the right of its width.
void append_cell(std::string& line, const Mark& mark, int width, const Terminal& terminal) {
  const std::string_view text =
      std::ssize(mark.text) > width ? std::string_view(&mark.brief, 1) : mark.text;
  line.append(width - text.size(), ' ') += paint(text, mark.ink, terminal);
}

}  // namespace

void append_right(std::string& line, std::string_view text, std::size_t width) {
  for (; width > text.size(); --width) line += ' ';
  line += text;
}

std::string paint(std::string_view text, Ink ink, const Terminal& terminal) {
  if (!terminal.colour || ink == Ink::plain) return std::string(text);
  // Blue against orange survives every common kind of colour blindness.
  constexpr std::array codes{"", "2", "1", "1;38;5;33", "1;38;5;202", "1;38;5;178", "1;7", "1;36"};
  return fmt::format("\033[{}m{}\033[0m", codes.at(static_cast<std::size_t>(ink)), text);
}

bool TextBoard::fits(Size size, const Terminal& terminal) {
  // A tall board can be scrolled to, within reason, but a wide one would wrap.
  return margin_of(size) + 1 + size.cols <= terminal.columns && size.rows <= 3 * terminal.rows;
}

std::optional<std::string> TextBoard::draw(const Terminal& terminal) const {
  const Size size = grid_.size();
  if (!fits(size, terminal)) return std::nullopt;
  Shown shown(size.cell_count());
  for (const auto& [cell, mark] : marks_) shown.at(size.index_of(cell)) = &mark;
  int widest = std::max(2, digit_count(size.cols - 1));
  for (const auto& [cell, mark] : marks_) {
    widest = std::max(widest, static_cast<int>(shown[size.index_of(cell)]->text.size()));
  }
  const bool roomy = margin_of(size) + size.cols * (widest + 1) <= terminal.columns;
  return draw_rows(shown, roomy ? widest + 1 : 1, terminal);
}

std::string TextBoard::draw_rows(const Shown& shown, int cell_width,
                                 const Terminal& terminal) const {
  const Size size = grid_.size();
  const int margin = margin_of(size);
  std::string wall;
  std::string floor;
  append_cell(wall, {"#"}, cell_width, terminal);
  append_cell(floor, {".", Ink::faint}, cell_width, terminal);
  std::string text;
  text.reserve((size.rows + 1) * (margin + 2 + size.cols * floor.size()));
  text.append(paint(column_numbers(size, cell_width), Ink::faint, terminal)) += '\n';
  for (int row = 0; row < size.rows; ++row) {
    std::string number;
    append_right(number, std::to_string(row), margin);
    text += paint(number, Ink::faint, terminal);
    if (cell_width == 1) text += ' ';
    for (Cell cell{row, 0}; cell.col < size.cols; ++cell.col) {
      if (const Mark* mark = shown[size.index_of(cell)]) {
        append_cell(text, *mark, cell_width, terminal);
      } else {
        for (const char letter : grid_.is_floor(cell) ? floor : wall) text += letter;
      }
    }
    text += '\n';
  }
  return text;
}

}  // namespace catmouse::render
