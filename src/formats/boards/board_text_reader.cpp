#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <span>

#include "core/text.hpp"
#include "formats/boards/grid_builder.hpp"
#include "formats/boards/text_block.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// What a spreadsheet put between the cells of these rows, if one did.
std::optional<char> find_separator(const std::vector<TextLine>& rows) {
  const auto has = [](char letter) {
    return [=](const TextLine& row) { return row.text.find(letter) != absent; };
  };
  for (const char separator : {',', ';'}) {
    const auto count = std::ranges::count_if(rows, has(separator));
    if (count > 0 && 2 * count >= std::ssize(rows)) return separator;
  }
  // Tabs only around the rows are indentation, unless no row has two cells to put one between.
  bool single_cells = true;
  for (const TextLine& row : rows) {
    const std::string_view cells = trimmed(row.text, " \t\"");
    if (cells.find('\t') != absent) return '\t';
    single_cells = single_cells && cells.size() <= 1;
  }
  return single_cells && std::ranges::any_of(rows, has('\t')) ? std::optional('\t') : std::nullopt;
}

/// The cells of a spreadsheet's row, with a space for an empty one.
std::string sheet_cells(std::string_view row, char separator) {
  std::string cells;
  for (std::size_t start = 0; start <= row.size();) {
    const std::size_t end = std::min(row.find(separator, start), row.size());
    const std::string_view cell = trimmed(unquoted(trimmed(row.substr(start, end - start))));
    if (cell != first_character(cell)) {
      throw InputError(
          fmt::format("{} is not one cell; a cell is one of . # M C F, or empty", shown(cell)));
    }
    cells += cell.empty() ? " " : cell;
    start = end + 1;
  }
  return cells;
}

/// Spaces stand between all of a row's cells or none: "M. .F" could mean a floor by its space.
std::string typed_cells(std::string_view row) {
  row = unquoted(trimmed(row));
  std::string cells(row);
  if (std::erase(cells, ' ') == 0) return cells;
  const auto touch = [](char left, char right) { return is_cell(left) && is_cell(right); };
  if (std::ranges::all_of(cells, is_cell) && std::ranges::adjacent_find(row, touch) != row.end()) {
    throw InputError(fmt::format(
        "unknown cell ' ' in {}; floor is '.', and spaces go between all the cells or none",
        shown(row)));
  }
  return cells;
}

/// A spreadsheet easily saves a stray row or column, which would change the game.
void warn_of_empty_edges(const Input& input, const std::vector<std::string>& rows,
                         std::int64_t line) {
  const auto has_empty_start = [](const std::string& row) { return row.front() == ' '; };
  const auto has_empty_end = [](const std::string& row) { return row.back() == ' '; };
  std::vector<std::string> edges;
  if (trimmed(rows.front()).empty()) edges.emplace_back("first row");
  if (trimmed(rows.back()).empty()) edges.emplace_back("last row");
  if (std::ranges::all_of(rows, has_empty_start)) edges.emplace_back("first column");
  if (std::ranges::all_of(rows, has_empty_end)) edges.emplace_back("last column");
  if (edges.empty()) return;
  input.warn({{.line = line},
              fmt::format("read the board as {}x{}, with its empty {} as floor", rows.size(),
                          rows.front().size(), listed(edges))});
}

/// Whether a line is one word about as wide as the rows, or is cut into cells as they are.
bool could_be_row(const TextLine& title, int width, std::optional<char> separator) {
  const auto about_as_wide = [&](std::ptrdiff_t count) {
    return std::abs(count - width) <= std::max(width < 8 ? 1 : 2, width / 8);
  };
  const std::string_view text = trimmed(title.text, cell_padding);
  const std::string letters = without_padding(text);
  const auto length =
      std::ranges::count_if(letters, [](char byte) { return (byte & 0xc0) != 0x80; });
  const std::ptrdiff_t words = std::ssize(split_at_padding(text));
  if (separator) {
    // A sheet's title fills its first cell alone.
    const bool fills_row = std::ranges::count(title.text, *separator) + 1 == width;
    const bool first_cell_alone = trimmed(title.text, " \"").find(*separator) > 0 &&
                                  (text.find(*separator) == absent || title.text.starts_with('"'));
    if (words == length || (fills_row && !first_cell_alone)) return true;
  }
  return (words == 1 || words >= length - 1) && about_as_wide(length);
}

void skip_titles(const Input& input, const TextBlock& block, int width,
                 std::optional<char> separator) {
  for (const TextLine& title : block.titles) {
    if (!could_be_row(title, width, separator)) continue;
    const std::string letters = without_padding(title.text);
    const std::size_t known = count_leading_cells(letters);
    throw InputError(fmt::format("unknown cell {} in {}; if that is a title, start it with //",
                                 shown(first_character(std::string_view(letters).substr(known))),
                                 shown(trimmed(title.text))),
                     {.line = title.number});
  }
  for (const TextLine& title : block.titles) warn_of_title(input, title);
}

}  // namespace

std::optional<Board> read_board_text(Input& input) {
  const std::optional<TextBlock> block = read_text_block(input);
  if (!block) return std::nullopt;
  const std::optional<char> separator = find_separator(block->rows);
  GridBuilder builder(input.memory);
  FirstError error;
  std::vector<std::string> sheet;
  for (const TextLine& row : block->rows) {
    error.attempt(row.number, [&] {
      std::string cells = separator ? sheet_cells(row.text, *separator) : typed_cells(row.text);
      if (separator) sheet.push_back(cells);
      std::ranges::replace(cells, ' ', '.');
      builder.add_row(cells);
    });
  }
  error.throw_if_any();
  Board board{.settings = block->settings, .line = block->rows.front().number};
  if (block->first_line != 0) board.line = std::min(board.line, block->first_line);
  builder.finish(board);
  skip_titles(input, *block, board.grid.size().cols, separator);
  if (separator) warn_of_empty_edges(input, sheet, block->rows.front().number);
  return board;
}

}  // namespace catmouse::formats
