#include "formats/graphs/graph_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "formats/boards/text_line.hpp"
#include "formats/graphs/graph6.hpp"
#include "formats/graphs/graph_text.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/words.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {
namespace {

bool says_nothing(std::string_view line) {
  return line.empty() || line.starts_with("//") || (is_fence(line) && !is_graph6(line));
}

/// Looks at a file's first lines, and at no more than it must: a pipe may not have them yet.
class Opening {
 public:
  explicit Opening(Input& input) : input_(input) {}

  /// The next line that says something, or an empty one.
  std::string next() {
    while (input_.text.peek(offset_) != '\0') {
      const std::string_view line = input_.text.peek_line(offset_);
      offset_ += line.size() + 1;
      if (!says_nothing(trimmed(line))) return std::string(trimmed(line));
    }
    return {};
  }

  /// The start of that line, past the comments of graph files, which a maze's rows may resemble.
  std::string past_comments() {
    for (;;) {
      std::string line = next().substr(0, 1 << 12);
      const std::string_view word = std::string_view(line).substr(0, line.find_first_of(" \t"));
      if (line.empty() || is_banner(line)) return line;
      if (trimmed(line, "#%c,; \t").empty()) continue;
      if (!is_graph_comment(line) && !is_any_word(word, "c /* /** * */")) return line;
      if (kind_of(line) == LineKind::row) return line;
    }
  }

  LineKind kind_of(std::string_view line) const { return classify_line(line, input_).kind; }

  /// Some collections write it with one '%'.
  static bool is_banner(std::string_view line) {
    return line.starts_with('%') && is_word(trimmed(line, "% ").substr(0, 12), "matrixmarket");
  }

 private:
  Input& input_;
  std::size_t offset_ = 0;
};

bool starts_with_graph6(Opening opening, bool rows_come_first) {
  const std::string first = opening.next();
  if (without_graph6_header(first) != first) return true;
  if (!resembles_graph6(first)) return false;
  const bool may_be_row = opening.kind_of(first) == LineKind::row;
  if (may_be_row && (rows_come_first || !is_graph6(first))) return false;
  const std::string second = opening.next();
  // A first line that is damaged then gets the error of a graph.
  if (second.empty() || is_graph6(without_graph6_header(second))) return true;
  // Otherwise it may be a title, such as "Easy", or a first row.
  return is_graph6(first) && opening.kind_of(second) == LineKind::words &&
         second.find('"') == absent;
}

/// Throws InputError for a form that NetworkX reads, and we do not.
void refuse_foreign_form(Opening opening, std::string start) {
  const auto refuse = [](std::string_view form, std::string_view call) {
    throw InputError(
        fmt::format("{} is not read here, but the Python package takes it from NetworkX: "
                    "catmouse.pursuit.number(networkx.{})",
                    form, call),
        {.line = 1});
  };
  const std::string word = lower_case(start.substr(0, start.find_first_of(" \t[{>")));
  if (is_any_word(word, "*vertices *network")) refuse("Pajek", "read_pajek(FILE)");
  if (!is_any_word(word, "<?xml <graphml <gexf creator graph digraph strict")) return;
  // Pasted lists may be called a graph too, so what follows the first bracket decides.
  const auto bracket = [&] { return std::min(start.find_first_of("[{="), start.size()); };
  for (int line = 0; line < 5 && (bracket() + 1 >= start.size() || word[0] == '<'); ++line)
    start += opening.next();
  if (word[0] == '<' && start.find("<gexf") != absent) refuse("GEXF", "read_gexf(FILE)");
  if (start.find("<graphml") != absent) refuse("GraphML", "read_graphml(FILE)");
  const std::string_view body =
      trimmed(std::string_view(start).substr(std::min(bracket() + 1, start.size())));
  if (body.empty()) return;
  if (start[bracket()] == '[' && is_letter(body[0])) refuse("GML", "read_gml(FILE, label='id')");
  if (start[bracket()] == '{' && !is_one_of(body[0], "{}'") && body.find("\":") == absent) {
    refuse("Graphviz", "nx_pydot.read_dot(FILE)");
  }
}

bool has_extension(std::string_view file, std::string_view extensions) {
  const std::size_t dot = file.rfind('.');
  return dot != absent && is_any_word(file.substr(dot), extensions);
}

FileForm form_of(Input& input) {
  std::optional<FileForm> named = input.graphs.form;
  if (!named && has_extension(input.file, ".edges .edgelist")) named = FileForm::edges;
  if (!named && has_extension(input.file, ".adjlist .lst")) named = FileForm::lists;
  if (!named && starts_with_graph6(Opening(input), !input.game)) return FileForm::graph6;
  if (named == FileForm::graph6) return *named;

  // A file that declares its form is no edge list, whatever it is called.
  Opening opening(input);
  const std::string first = opening.past_comments();
  refuse_foreign_form(opening, first);
  if (Opening::is_banner(first)) return FileForm::matrix_market;
  std::vector<std::string_view> words;
  split_cells(first, ' ', words);
  if (words.size() > 2 && words[0] == "p" && is_digit(words.back().back()) &&
      (!named || is_any_word(words[1], "edge edges col sp max tw td ds cep"))) {
    return FileForm::dimacs;
  }
  if (named) return *named;
  if (first.find_first_of("[{") == 0 || !names_ends(first)) return FileForm::boards;
  // "From here to there" may be a grid's title.
  if (words.size() <= 2 || separator_of(first) != ' ') return FileForm::edges;
  const std::size_t columns = words.size();
  const std::string second = opening.next();
  split_cells(second, ' ', words, Grouping::names);
  return words.size() == columns && opening.kind_of(second) != LineKind::row ? FileForm::edges
                                                                             : FileForm::boards;
}

/// Runs `step`, and moves to the end if it finds a fault: the rest would pass for a graph.
template <typename Step>
auto or_skip_file(TextReader& text, Step step) {
  try {
    return step();
  } catch (const InputError& error) {
    const std::int64_t line = error.place().line == 0 ? text.line() : error.place().line;
    while (text.peek() != '\0') text.skip(text.at_hand().size());
    throw error.at({.line = line});
  }
}

/// Takes only what is at hand, so that it never waits with answers to give.
std::optional<Board> read_small_graphs(TextReader& text) {
  const std::string_view lines = leading_small_graphs(text.at_hand(), Bundle::most_text);
  if (lines.empty()) return std::nullopt;
  Board board{.line = text.line(), .bundle = Bundle{.small_graphs = std::string(lines)}};
  text.skip(lines.size());
  board.bundle->boards = text.line() - board.line;
  return board;
}

std::optional<Board> read_graph6(Input& input) {
  if (input.bundles) {
    if (auto bundle = read_small_graphs(input.text)) return bundle;
  }
  const std::string_view line = without_graph6_header(trimmed(input.text.next_line().value()));
  if (says_nothing(line)) return std::nullopt;
  try {
    Board board = board_of_graph6(line, input.memory);
    board.line = input.text.last_line();
    if (input.graphs.keeps_source) board.source = line;
    return board;
  } catch (const InputError& error) {
    const Place place{.line = input.text.last_line()};
    if (place.line > 1 || input.graphs.form) throw error.at(place);
    throw InputError(fmt::format("{}; mend it", error.what()), place, {"form"});
  }
}

}  // namespace

Board board_of_graph6(std::string_view line, ReadingMemory memory) {
  Board board{.graph = parse_graph6(line, memory)};
  board.graph->graph6 = line;
  if (board.graph->kind == Graph::Edges::one_way) {
    board.settings.set_all(pursuit::settings().with({{"directed", true}}));
  }
  return board;
}

FileForm find_file_form(Input& input) {
  const bool has_only_grids =
      input.game.value_or(GameKind::pursuit) != GameKind::pursuit || !input.symbols.are_usual();
  if (input.graphs.form ? input.graphs.form == FileForm::boards : has_only_grids)
    return FileForm::boards;
  return or_skip_file(input.text, [&] { return form_of(input); });
}

std::optional<Board> read_graph_file(Input& input, FileForm form) {
  if (form == FileForm::graph6) return read_graph6(input);
  return or_skip_file(input.text, [&]() -> std::optional<Board> {
    GraphText text(input);
    if (text.line().empty()) return std::nullopt;
    if (form == FileForm::dimacs) read_dimacs(text);
    if (form == FileForm::matrix_market) read_matrix_market(text);
    if (form == FileForm::edges) read_edge_list(text);
    if (form == FileForm::lists) read_lists(text);
    if (form == FileForm::matrix) read_matrix(text);
    return text.finish();
  });
}

}  // namespace catmouse::formats
