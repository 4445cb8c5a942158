#include "formats/graphs/pasted_graph.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "formats/boards/text_line.hpp"
#include "formats/graphs/adjacency_lists.hpp"
#include "formats/text/words.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {
namespace {

Peek peek_into(TextReader& text) {
  return [&text](std::size_t offset) { return text.peek(offset); };
}

/// The name in "name: value" or "name = value", or nothing.
std::string_view assigned_name(std::string_view line) {
  const std::size_t sign = line.find_first_of(":=");
  return sign == absent ? "" : trimmed(line.substr(0, sign), cell_padding);
}

/// As in "cats = [2]" and "Cheese cells: [[0, 4], [4, 4]]".
bool places_pieces(std::string_view line) {
  const std::string_view name = assigned_name(line);
  return is_any_word(name.substr(0, name.find(' ')), "cat cats mouse mice food cheese cheeses");
}

/// Takes the settings from the text around a graph, and passes over the rest.
void read_remark(const Input& input, std::string_view typed, Settings& settings) {
  const TextLine line = classify_line(typed, input);
  if (line.kind != LineKind::setting) return;
  const std::string_view name = assigned_name(line.text);
  if (input.names.resembled(name) != nullptr) return add_settings_from(line, input.names, settings);
  const bool names_one_piece = name.find(' ') == absent && places_pieces(line.text);
  if (!names_one_piece) return;
  throw InputError(fmt::format("a pasted graph has the pieces of LeetCode 913, so {} cannot stand "
                               "with it; place them in JSON",
                               shown(name)),
                   {}, {"mouse", "cat", "food"});
}

Board leetcode_board(WrittenGraph graph, const Settings& stated, std::int64_t line) {
  const pursuit::Game game = pursuit::leetcode_913({});
  graph.pieces = {.mice = {std::to_string(game.start.mouse)},
                  .cats = {std::to_string(game.start.cats.front())},
                  .food = {std::to_string(game.arena.food.front())}};
  Board board{
      .settings = pursuit::settings().changed(game), .line = line, .graph = std::move(graph)};
  board.settings.set_all(stated);
  return board;
}

/// The rest of a broken graph would be read as more graphs, so this goes on to where its brackets
/// close, a blank line, or a line that starts another.
void skip_broken_graph(TextReader& text, std::size_t fault) {
  int depth = 0;
  for (std::size_t passed = 0; text.peek() != '\0'; ++passed, text.skip(1)) {
    const char letter = text.peek();
    if (is_one_of(letter, "[{(")) ++depth;
    if (is_one_of(letter, "]})") && --depth == 0) break;
    if (letter != '\n') continue;
    if (find_pasted_graph(text, 1) || (passed >= fault && text.peek(1) == '\n')) break;
  }
  text.skip_line();
}

}  // namespace

std::optional<std::size_t> find_pasted_graph(TextReader& text, std::size_t offset) {
  const Peek peek = peek_into(text);
  for (std::size_t at = offset; !is_one_of(text.peek(at), std::string_view("\n#\0", 3)); ++at) {
    if (text.has(at, "//")) break;
    if (!is_one_of(text.peek(at), "[{(") || !starts_adjacency_lists(peek, at)) continue;
    if (!places_pieces(text.at_hand().substr(offset, at - offset))) return at;
    break;
  }
  return std::nullopt;
}

std::optional<Board> read_pasted_graph(Input& input) {
  TextReader& text = input.text;
  Settings stated;
  FirstError error;
  std::int64_t first_setting_line = 0;
  const auto take_remark = [&] {
    const bool had_settings = !stated.empty();
    error.attempt(text.line(), [&] { read_remark(input, text.peek_line(), stated); });
    if (!had_settings && !stated.empty()) first_setting_line = text.line();
    text.skip_line();
  };
  std::optional<std::size_t> start;
  while (!(start = find_pasted_graph(text, 0))) {
    if (text.peek() != '\0') {
      take_remark();
      continue;
    }
    if (!stated.empty())
      error.note("a graph's settings go above it, not below", first_setting_line);
    error.throw_if_any();
    return std::nullopt;
  }
  text.skip(*start);
  const std::int64_t line = text.line();
  std::size_t end = 0;
  WrittenGraph graph;
  FirstError fault;
  fault.attempt(line, [&] { graph = parse_adjacency_lists(peek_into(text), end, input.memory); });
  if (fault.any()) {
    const bool too_long = end >= text.most_ahead();
    skip_broken_graph(text, end);
    if (too_long) input.memory.refuse_text(line);
    fault.throw_if_any();
  }
  std::string source(input.graphs.keeps_source ? text.at_hand().substr(0, end) : "");
  text.skip(end);
  if (!find_pasted_graph(text, 0)) take_remark();
  error.throw_if_any();
  Board board = leetcode_board(std::move(graph), stated, line);
  board.source = std::move(source);
  return board;
}

}  // namespace catmouse::formats
