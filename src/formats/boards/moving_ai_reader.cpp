#include <fmt/format.h>

#include <span>
#include <vector>

#include "core/text.hpp"
#include "formats/boards/text_block.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

[[noreturn]] void refuse(const TextLine& line, const std::string& cause) {
  throw InputError(cause, {.line = line.number});
}

/// Reads "type", then "height" and "width" in either order, then "map".
Size read_header(std::span<const TextLine> lines) {
  const std::string_view type = trimmed(trimmed(lines[0].text, cell_padding).substr(4));
  if (!is_word(type, "octile")) {
    refuse(
        lines[0],
        fmt::format("{} maps are not read; a map's type must be octile, with only floor and walls",
                    shown(type)));
  }
  if (lines.size() < 4) refuse(lines.back(), "a map's header needs type, height, width and map");
  Size size;
  for (const TextLine& line : lines.subspan(1, 2)) {
    const std::string_view text = trimmed(line.text);
    const std::string_view name = text.substr(0, text.find_first_of(" \t"));
    const bool is_height = is_word(name, "height");
    int& side = is_height ? size.rows : size.cols;
    if (side != 0 || !(is_height || is_word(name, "width"))) {
      refuse(line, fmt::format("expected the map's {}, not {}", size.rows == 0 ? "height" : "width",
                               shown(text)));
    }
    const std::string_view value = trimmed(text.substr(name.size()));
    side = whole_number(value).value_or(0);
    if (side < 1 || side > Size::max_side) {
      refuse(line, fmt::format("the map's {} must be from 1 to {}, not {}", name, Size::max_side,
                               shown(value)));
    }
  }
  if (!is_word(trimmed(lines[3].text), "map")) {
    refuse(lines[3], fmt::format("expected the line 'map', not {}", shown(trimmed(lines[3].text))));
  }
  return size;
}

std::string cells_of(const TextLine& row, int width, const Symbols& symbols) {
  std::string cells = symbols.translated(trimmed(row.text));
  const bool takes_hashes = !symbols.are_usual();
  for (char& letter : cells) {
    if (letter == '.' || (letter == '#' && takes_hashes)) continue;
    const bool wall = is_one_of(to_lower(letter), "@otw");
    if (!wall && !is_one_of(to_lower(letter), "gs")) {
      const std::size_t column = &letter - cells.data();
      refuse(row, fmt::format(
                      "unknown cell {} in column {}; a map's floor is . G S, and its walls "
                      "are @ O T W{}",
                      shown(first_character(cells.substr(column))), column,
                      is_letter(letter) || is_digit(letter) ? "; weighted maps are not read" : ""));
    }
    letter = wall ? '#' : '.';
  }
  if (std::ssize(cells) != width) {
    refuse(row, fmt::format("the row has {}, but the map's width is {}",
                            counted(cells.size(), "cell"), width));
  }
  return cells;
}

}  // namespace

Board read_moving_ai(Input& input, TextBlock& block) {
  const Size size = read_header(block.rows);
  const auto rows = std::span(block.rows).subspan(4);
  Board board{.settings = block.settings};
  if (std::ssize(rows) > size.rows) {
    require_mere_words(input, rows[size.rows], board);
    refuse(rows[size.rows], fmt::format("the map has more rows than its height of {}", size.rows));
  }
  for (TextLine& row : rows) {
    input.text.clock().count(row.text.size());
    row.text = cells_of(row, size.cols, input.symbols);
  }
  if (std::ssize(rows) < size.rows) {
    refuse(block.rows.back(), fmt::format("the map ends after {}, but its height is {}",
                                          counted(rows.size(), "row"), size.rows));
  }
  draw_rows(input, rows, false, board);
  return board;
}

}  // namespace catmouse::formats
