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
    for (int col = 0; col < size.cols; ++col) line += fmt::format("{:>{}}", col, cell_width);
    return line;
  }
  for (int col = 0; col < size.cols; col += 10) {
    line += fmt::format("{:>{}}", col, col == 0 ? 2 : 10);
  }
  return line;
}

}  // namespace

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
  int widest = std::max(2, digit_count(size.cols - 1));
  for (const auto& [cell, mark] : marks_) {
    widest = std::max(widest, static_cast<int>(mark.text.size()));
  }
  const bool roomy = margin_of(size) + size.cols * (widest + 1) <= terminal.columns;
  return draw_rows(roomy ? widest + 1 : 1, terminal);
}

Mark TextBoard::mark_at(Cell cell) const {
  if (const auto found = marks_.find(cell); found != marks_.end()) return found->second;
  return grid_.is_floor(cell) ? Mark{".", Ink::faint} : Mark{"#"};
}

std::string TextBoard::draw_rows(int cell_width, const Terminal& terminal) const {
  const Size size = grid_.size();
  std::string text = paint(column_numbers(size, cell_width), Ink::faint, terminal) + '\n';
  for (int row = 0; row < size.rows; ++row) {
    text += paint(fmt::format("{:>{}}", row, margin_of(size)), Ink::faint, terminal);
    if (cell_width == 1) text += ' ';
    for (int col = 0; col < size.cols; ++col) {
      Mark mark = mark_at({row, col});
      if (std::ssize(mark.text) > cell_width) mark.text.assign(1, mark.brief);
      text.append(cell_width - mark.text.size(), ' ');
      text += paint(mark.text, mark.ink, terminal);
    }
    text += '\n';
  }
  return text;
}

}  // namespace catmouse::render
