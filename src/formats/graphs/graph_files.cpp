#include "formats/graphs/graph_files.hpp"

#include <string>

#include "formats/boards/text_line.hpp"
#include "formats/graphs/graph6.hpp"
#include "formats/text/words.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {
namespace {

bool says_nothing(std::string_view line) {
  return line.empty() || line.starts_with("//") || (is_fence(line) && !is_graph6(line));
}

/// The next line from `offset` on that says something, or an empty one. Moves `offset` past it.
std::string peek_content(TextReader& text, std::size_t& offset) {
  while (text.peek(offset) != '\0') {
    const std::string_view line = text.peek_line(offset);
    offset += line.size() + 1;
    if (!says_nothing(trimmed(line))) return std::string(trimmed(line));
  }
  return {};
}

bool starts_with_graph6(Input& input, bool rows_come_first) {
  const auto kind_of = [&](std::string_view line) { return classify_line(line, input).kind; };
  std::size_t offset = 0;
  const std::string first = peek_content(input.text, offset);
  if (without_graph6_header(first) != first) return true;
  if (!resembles_graph6(first)) return false;
  const bool may_be_row = kind_of(first) == LineKind::row;
  if (may_be_row && (rows_come_first || !is_graph6(first))) return false;
  const std::string second = peek_content(input.text, offset);
  // A first line that is damaged then gets the error of a graph.
  if (second.empty() || is_graph6(without_graph6_header(second))) return true;
  // Otherwise it may be a title, such as "Easy", or a first row.
  const bool board_follows =
      kind_of(second) != LineKind::words || second.find_first_of("\",") != absent;
  return is_graph6(first) && !board_follows;
}

bool names_edge_list(std::string_view file) {
  const std::size_t dot = file.rfind('.');
  return dot != absent && is_any_word(file.substr(dot), ".edges .edgelist");
}

/// Takes only what is at hand, so that it never waits with answers to give.
std::optional<Board> read_tiny_graphs(TextReader& text) {
  const std::string_view lines = leading_tiny_graphs(text.at_hand().substr(0, Bundle::most_text));
  if (lines.empty()) return std::nullopt;
  Board board{.line = text.line(), .bundle = Bundle{.tiny_graphs = std::string(lines)}};
  text.skip(lines.size());
  board.bundle->boards = text.line() - board.line;
  return board;
}

}  // namespace

FileForm find_file_form(Input& input) {
  if (input.graphs.form) return *input.graphs.form;
  if (input.game.value_or(GameKind::pursuit) != GameKind::pursuit) return FileForm::boards;
  if (names_edge_list(input.file)) return FileForm::edges;
  return starts_with_graph6(input, !input.game) ? FileForm::graph6 : FileForm::boards;
}

std::optional<Board> read_graph_file(Input& input, FileForm form) {
  return form == FileForm::graph6 ? read_graph6(input) : read_edge_list(input);
}

std::optional<Board> read_graph6(Input& input) {
  if (input.bundles) {
    if (auto bundle = read_tiny_graphs(input.text)) return bundle;
  }
  const std::string_view line = without_graph6_header(trimmed(input.text.next_line().value()));
  if (says_nothing(line)) return std::nullopt;
  try {
    Board board{.line = input.text.last_line(), .graph = parse_graph6(line, input.memory)};
    if (board.graph->kind == Graph::Edges::one_way) {
      board.settings.set_all(pursuit::settings().with({{"directed", true}}));
    }
    if (input.graphs.keeps_source) board.source = line;
    return board;
  } catch (const InputError& error) {
    throw error.at({.line = input.text.last_line()});
  }
}

}  // namespace catmouse::formats
