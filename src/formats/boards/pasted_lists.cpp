#include "formats/boards/pasted_lists.hpp"

#include <fmt/format.h>

#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "formats/boards/grid_builder.hpp"
#include "formats/boards/text_line.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {
namespace {

/// Skips spaces, line ends, commas and comments.
void skip_gap(Cursor& cursor) {
  constexpr std::size_t longest_comment = 1000;
  for (;;) {
    while (is_one_of(cursor.next(), ", \t\n;")) cursor.take();
    if (!is_one_of(cursor.next(), "/#-")) return;
    const bool is_comment = cursor.starts_comment();
    const std::string_view line = cursor.input.text.peek_line(cursor.at, longest_comment);
    // A row that has lost its opening quote may start with a wall.
    const std::size_t cells = count_leading_cells(line);
    if (cells > 1 && cells < line.size() && is_one_of(line[cells], "\"',]")) return;
    const std::size_t end = line.starts_with("/*") ? line.find("*/") : absent;
    if (!is_comment && !line.starts_with("-- ") && end == absent) return;
    cursor.at += end == absent ? line.size() : end + 2;
  }
}

bool skip_bracket(Cursor& cursor, bool (*is_bracket)(char)) {
  skip_gap(cursor);
  return is_bracket(cursor.next()) && cursor.take() != '\0';
}

std::string_view skip_any(Cursor& cursor, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    if (cursor.skip(word)) return word;
  }
  return {};
}

[[noreturn]] void refuse_item(const Cursor& cursor, std::string_view list,
                              std::string_view wanted) {
  // What starts a line, and could be no item, is the text below the list.
  const bool starts_line = cursor.at > 0 && cursor.input.text.peek(cursor.at - 1) == '\n';
  if (cursor.next() == '\0' || (starts_line && !is_cell(cursor.next()))) {
    throw InputError(fmt::format("the {} has no closing bracket", list),
                     {.line = cursor.input.text.line()});
  }
  throw InputError(fmt::format("expected {} or the end of a list in the {}, not {}", wanted, list,
                               shown(cursor.input.text.peek_line(cursor.at, 200))),
                   {.line = cursor.line()});
}

struct Quoted {
  /// In the usual letters.
  std::string cells;
  bool is_closed = false;
};

/// Takes a text in quotes, with what languages put before and after them.
std::optional<Quoted> take_quoted(Cursor& cursor) {
  const Symbols& symbols = cursor.input.symbols;
  // A tile map's cells may be numbers.
  if (!symbols.are_usual() && is_digit(cursor.next()))
    return Quoted{symbols.translated(cursor.take_while(is_digit)), true};
  Cursor ahead = cursor;
  const bool in_call = !is_quote(ahead.next()) &&
                       skip_any(ahead, {"String::from(", "std::string(", "string(", "new String(",
                                        "String(", "list(", "@", "r", "b", "u8", "u", "L"})
                           .ends_with('(');
  if (!is_quote(ahead.take())) return std::nullopt;
  Quoted row;
  for (;;) {
    const std::string_view plain = ahead.input.text.at_hand().substr(ahead.at);
    const std::size_t count = count_leading_cells(plain);
    row.cells += plain.substr(0, count);
    ahead.at += count;
    if (ahead.next() == '\n' || ahead.next() == '\0') break;
    const char letter = ahead.take();
    row.is_closed = is_quote(letter);
    if (row.is_closed) break;
    row.cells += letter == ellipsis ? "..." : std::string_view(&letter, 1);
  }
  if (is_one_of(ahead.next(), ".s")) {
    skip_any(ahead, {".to_string()", ".to_owned()", ".into()", ".toCharArray()", "sv", "s"});
  }
  if (in_call) ahead.skip(")");
  cursor.move_to(ahead);
  if (!symbols.are_usual()) row.cells = symbols.translated(row.cells);
  return row;
}

bool starts_grid(Cursor cursor, bool expected) {
  const char bracket = cursor.take();
  expected = expected && bracket == '[';
  const bool has_lists_of_cells = skip_bracket(cursor, is_opener);
  // Code is full of the likes of find('M').
  const std::size_t enough = bracket == '(' ? 3 : 2;
  for (std::size_t cells = 0; cells < enough;) {
    skip_gap(cursor);
    const std::optional<Quoted> row = take_quoted(cursor);
    if (!row) {
      const std::string bare(cursor.take_while(is_cell));
      return expected && bare.size() > 2 && bare != "..." && is_one_of(cursor.next(), ",]\"");
    }
    const bool is_row = resembles_row(row->cells) || resembles_row(without_padding(row->cells)) ||
                        (cursor.input.symbols.space_is_floor() && trimmed(row->cells).empty());
    if (has_lists_of_cells) return row->cells.size() == 1 && is_row;
    if (expected || !is_row) return expected;
    cells += std::max<std::size_t>(row->cells.size(), 1);
  }
  return true;
}

std::string take_row(Cursor& cursor) {
  skip_gap(cursor);
  std::optional<Quoted> row = take_quoted(cursor);
  if (!row) refuse_item(cursor, "grid", "a row in quotes");
  if (!row->is_closed)
    throw InputError("a row of the grid has no closing quote", {.line = cursor.line()});
  cursor.input.text.clock().count(row->cells.size());
  return std::move(row->cells);
}

void read_grid(Cursor& cursor, Board& board) {
  std::vector<TextLine> rows;
  rows.reserve(16);
  for (cursor.take(); !skip_bracket(cursor, is_closer);) {
    TextLine row{.number = cursor.line()};
    const bool is_list_of_cells = skip_bracket(cursor, is_opener);
    if (!is_list_of_cells) row.text = take_row(cursor);
    while (is_list_of_cells && !skip_bracket(cursor, is_closer)) {
      const std::string cell = take_row(cursor);
      if (cell.size() != 1)
        throw InputError("each cell of a row must be one letter", {.line = cursor.line()});
      row.text += cell;
    }
    if (rows.size() <= Size::max_side) rows.push_back(std::move(row));
  }
  draw_rows(cursor.input, rows, cursor.input.symbols.space_is_floor(), board);
}

/// Opens a vertex's list, after what makes one, such as "vec!", "new int[]" or "Arrays.asList".
bool open_neighbours(Cursor& cursor) {
  skip_gap(cursor);
  Cursor ahead = cursor;
  while (!is_opener(ahead.next()) || ahead.skip("[]int")) {
    // Java's empty list is "new int[0]", which holds no 0.
    if (ahead.skip("int[0")) {
      cursor.move_to(ahead);
      return true;
    }
    if (ahead.skip("int[]") || is_opener(ahead.next())) continue;
    if (!is_letter(ahead.next()) && !is_one_of(ahead.next(), "_.:!<> ")) return false;
    ahead.take();
  }
  ahead.take();
  cursor.move_to(ahead);
  return true;
}

/// One list of numbers inside another may be prose, such as "(see [1])", but not "[[1" or two.
bool starts_graph(Cursor cursor) {
  const char outer = cursor.take();
  skip_gap(cursor);
  const bool doubled = cursor.next() == outer && outer != '(';
  const auto opens_numbers = [&] {
    if (!open_neighbours(cursor)) return false;
    skip_gap(cursor);
    return is_digit(cursor.next()) || is_closer(cursor.next());
  };
  if (!opens_numbers()) return false;
  if (doubled) return true;
  while (!cursor.take_while(is_digit).empty()) skip_gap(cursor);
  return is_closer(cursor.take()) && opens_numbers();
}

void read_graph(Cursor& cursor, Board& board) {
  static const pursuit::Game problem = pursuit::leetcode_913({});
  static const Settings rules = pursuit::settings().changed(problem);
  Input& input = cursor.input;
  WrittenGraph graph{.kind = Graph::Edges::one_way,
                     .pieces = {.mice = {std::to_string(problem.start.mouse)},
                                .cats = {std::to_string(problem.start.cats.front())},
                                .food = {std::to_string(problem.arena.food.front())}},
                     .rules = rules};
  for (cursor.take(); !skip_bracket(cursor, is_closer);
       require_room_for_vertices(++graph.vertices)) {
    if (!open_neighbours(cursor)) refuse_item(cursor, "graph", "a list of neighbours");
    while (!skip_bracket(cursor, is_closer)) {
      const Cursor start = cursor;
      const std::string_view word = cursor.take_while(
          [](char letter) { return is_digit(letter) || is_one_of(letter, "-."); });
      const std::optional<int> neighbour = whole_number(word);
      if (!neighbour) refuse_item(start, "graph", "a vertex's number");
      input.text.clock().count(word.size());
      graph.add({graph.vertices, *neighbour}, input.memory);
    }
  }
  if (input.graphs.keeps_source) board.source = input.text.at_hand().substr(0, cursor.at);
  board.graph = std::move(graph);
}

/// The rest of a broken list would be read as more lists, so this goes on to where its brackets
/// close, a blank line, or an unindented line that has another.
void skip_broken_list(Input& input, std::int64_t line_of_fault) {
  TextReader& text = input.text;
  for (int depth = 0; text.peek() != '\0';) {
    const char letter = text.peek();
    const bool may_end =
        letter == '\n' && text.line() + 1 >= line_of_fault && !is_blank(text.peek(1));
    if (may_end && (text.peek(1) == '\n' || has_pasted_list({input, 1}, 200))) return;
    text.skip(1);
    depth += is_opener(letter) ? 1 : 0;
    if (is_closer(letter) && --depth == 0) return;
    text.skip(std::min(text.at_hand().find_first_of("[]{}()\n"), text.at_hand().size()));
  }
}

}  // namespace

PastedList list_at(Cursor cursor, bool expected) {
  if (starts_grid(cursor, expected)) return PastedList::grid;
  // The code around a grid has other lists of numbers.
  const bool takes_graphs = cursor.input.game.value_or(GameKind::pursuit) == GameKind::pursuit;
  return (takes_graphs || expected) && starts_graph(cursor) ? PastedList::graph : PastedList::none;
}

bool has_pasted_list(Cursor cursor, std::size_t most) {
  const std::size_t start = cursor.at;
  for (char before = ' '; cursor.at - start < most && before != '\n' && before != '\0';
       before = cursor.take()) {
    if (is_blank(before) && cursor.starts_comment()) break;
    if (!is_opener(cursor.next())) continue;
    const std::string name(
        trimmed(cursor.input.text.at_hand().substr(start, cursor.at - start), " \t:="));
    // Leaps and cells are lists of numbers too.
    const bool is_value = cursor.input.names.find(name) != nullptr || names_pieces(name);
    const bool expected = name.empty() || name.ends_with("grid") || name.ends_with("graph");
    const PastedList list = list_at(cursor, expected);
    if (list == PastedList::grid || (list == PastedList::graph && !is_value)) return true;
  }
  return false;
}

void read_pasted_list(Input& input, PastedList list, Board& board) {
  Cursor cursor{input};
  FirstError error;
  error.attempt(board.line,
                [&] { (list == PastedList::grid ? read_grid : read_graph)(cursor, board); });
  if (!error.any()) return input.text.skip(cursor.at);
  skip_broken_list(input, cursor.line());
  if (cursor.at >= input.text.most_ahead()) input.memory.refuse_text();
  error.throw_if_any();
}

}  // namespace catmouse::formats
