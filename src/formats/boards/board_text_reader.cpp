#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/text.hpp"
#include "formats/boards/grid_builder.hpp"
#include "formats/boards/text_block.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// What a spreadsheet put between the cells of these rows, or else ' '.
char find_separator(const std::vector<TextLine>& rows) {
  const auto has = [](char letter) {
    return [=](const TextLine& row) { return row.text.find(letter) != absent; };
  };
  for (const char separator : {',', ';'}) {
    if (2 * std::ranges::count_if(rows, has(separator)) >= std::ssize(rows)) return separator;
  }
  // Tabs only around the rows are indentation, unless no row has two cells to put one between.
  bool single_cells = true;
  for (const TextLine& row : rows) {
    const std::string_view cells = trimmed(row.text, " \t\"");
    if (cells.find('\t') != absent) return '\t';
    single_cells = single_cells && cells.size() <= 1;
  }
  return single_cells && std::ranges::any_of(rows, has('\t')) ? '\t' : ' ';
}

/// The cells of a spreadsheet's row, with a space for an empty one.
std::string sheet_cells(const TextLine& row, char separator) {
  std::vector<std::string_view> parts;
  std::string cells;
  std::string_view rest = row.text;
  // Most cells are one letter or none, with nothing to trim or unquote.
  while (rest.size() > 1 && (rest[0] == separator || (is_cell(rest[0]) && rest[1] == separator))) {
    const bool is_empty = rest[0] == separator;
    cells += is_empty ? ' ' : rest[0];
    rest.remove_prefix(is_empty ? 1 : 2);
  }
  split_cells(rest, separator, parts);
  for (const std::string_view part : parts) {
    const std::string_view cell = trimmed(unquoted(part));
    if (cell != first_character(cell)) {
      throw InputError(
          fmt::format("{} is not one cell; a cell is one of . # M C F, or empty", shown(cell)),
          {.line = row.number});
    }
    cells += cell.empty() ? " " : cell;
  }
  return cells;
}

/// Spaces stand between all of a row's cells or none: "M. .F" could mean a floor by its space, and
/// so could "#   #" below "#####".
std::string typed_cells(const TextLine& row, std::size_t width) {
  const std::string_view text = unquoted(trimmed(row.text));
  std::string cells(text);
  const auto touch = [](char left, char right) { return is_cell(left) && is_cell(right); };
  if (std::erase(cells, ' ') > 0 && std::ranges::all_of(cells, is_cell) &&
      (text.size() == width || std::ranges::adjacent_find(text, touch) != text.end())) {
    throw InputError(fmt::format("unknown cell ' ' in {}; floor is '.', and spaces go between all "
                                 "the cells or none",
                                 shown(text)),
                     {.line = row.number}, {"floor"});
  }
  return cells;
}

/// A stray row or column is easily saved, and cannot be seen.
void warn_of_empty_edges(const Input& input, const std::vector<TextLine>& rows) {
  const auto has_empty_start = [](const TextLine& row) { return row.text.starts_with(' '); };
  const auto has_empty_end = [](const TextLine& row) { return row.text.ends_with(' '); };
  std::vector<std::string> edges;
  if (trimmed(rows.front().text).empty()) edges.emplace_back("first row");
  if (trimmed(rows.back().text).empty()) edges.emplace_back("last row");
  if (std::ranges::all_of(rows, has_empty_start)) edges.emplace_back("first column");
  if (std::ranges::all_of(rows, has_empty_end)) edges.emplace_back("last column");
  if (edges.empty()) return;
  input.warn({{.line = rows.front().number},
              fmt::format("read the board as {}x{}, with its empty {} as floor", rows.size(),
                          rows.front().text.size(), listed(edges))});
}

/// Refuses a title that is one word about as wide as the rows, or is cut into cells as they are.
void require_no_row(const std::string& title, std::int64_t line, int width, char separator) {
  std::vector<std::string_view> parts;
  split_cells(title, separator, parts);
  const std::string letters = without_padding(title);
  const auto length =
      std::ranges::count_if(letters, [](char byte) { return (byte & 0xc0) != 0x80; });
  const auto filled = std::ssize(parts) - std::ranges::count(parts, "");
  // A sheet's title fills its first cell alone.
  const bool is_sheet_row = separator != ' ' && std::ssize(parts) == width &&
                            (filled > 1 || parts.front().empty() || length == 1);
  const bool is_one_word = trimmed(title, cell_padding).find(' ') == absent || filled + 1 >= length;
  const bool as_wide = std::abs(length - width) <= std::max(width < 8 ? 1 : 2, width / 8);
  const std::string_view unknown = std::string_view(letters).substr(count_leading_cells(letters));
  if (!is_sheet_row && !(is_one_word && as_wide)) return;
  throw InputError(fmt::format("unknown cell {} in {}; if that is a title, start it with //",
                               shown(first_character(unknown)), shown(trimmed(title))),
                   {.line = line}, {"wall", "floor"});
}

}  // namespace

Board read_board_text(Input& input, TextBlock& block) {
  const Symbols& symbols = input.symbols;
  Board board{.settings = block.settings};
  for (TextLine& row : block.rows) {
    if (row.kind == LineKind::words) require_mere_words(input, row, board);
    if (!symbols.are_usual()) row.text = symbols.translated(row.text);
  }
  const char separator = symbols.space_is_floor() ? ' ' : find_separator(block.rows);
  const std::string_view top = trimmed(block.rows.front().text);
  const std::size_t width = top.find(' ') == absent ? top.size() : 0;
  for (TextLine& row : block.rows) {
    input.text.clock().count(row.text.size());
    if (!symbols.space_is_floor()) {
      row.text = separator == ' ' ? typed_cells(row, width) : sheet_cells(row, separator);
    }
  }
  const bool has_blanks = symbols.space_is_floor() || separator != ' ';
  draw_rows(input, block.rows, has_blanks, board);
  for (const TextLine& title : block.titles) {
    require_no_row(symbols.translated(title.text), title.number, board.grid.size().cols, separator);
  }
  if (has_blanks) warn_of_empty_edges(input, block.rows);
  return board;
}

}  // namespace catmouse::formats
