#include "formats/graphs/edge_list_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/boards/board_reader.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

[[noreturn]] void refuse_names() {
  throw InputError("an edge list cannot keep these vertices' names, but JSON can");
}

std::string cell_for(std::string_view name) {
  const auto is_plain = [](char at) { return is_letter(at) || is_digit(at); };
  if (std::ranges::all_of(name, is_plain) && name != "source") return std::string(name);
  // A spreadsheet runs a formula in double quotes, but takes an apostrophe as the start of text.
  const bool is_formula = trimmed(name).find_first_of("=+-@") == 0;
  if (is_formula && name.find_first_of(",;\t") != absent) refuse_names();
  const char quote = is_formula ? '\'' : '"';
  std::string cell(1, quote);
  for (const char letter : name) cell.append(letter == quote ? 2 : 1, letter);
  return cell + quote;
}

/// Only the reader knows which names it would refuse, or take for others.
bool is_read_as(std::string_view text, std::vector<std::string> names) try {
  std::vector<std::string> read = BoardReader(bytes_of(text)).next().value().graph.value().names;
  std::ranges::sort(read);
  std::ranges::sort(names);
  return read == names;
} catch (const InputError&) {
  return false;
}

}  // namespace

std::string to_edge_list(const NamedPursuit& named) {
  const pursuit::Arena& arena = named.game.arena;
  const auto& graph = std::get<Graph>(arena.board);
  std::vector<std::string> names(graph.vertex_count());
  for (int vertex = 0; vertex < graph.vertex_count(); ++vertex)
    names[vertex] = named.text_of(vertex);

  std::string text = arena.directed ? "# Directed graph\nsource,target\n" : "source,target\n";
  std::vector<bool> has_edge(names.size());
  for (int from = 0; from < graph.vertex_count(); ++from) {
    for (const int to : graph.neighbours(from)) {
      if (!arena.directed && to < from) continue;
      text += fmt::format("{},{}\n", cell_for(names[from]), cell_for(names[to]));
      has_edge[from] = has_edge[to] = true;
    }
  }
  for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    if (!has_edge[vertex]) text += cell_for(names[vertex]) + '\n';
  }
  if (!is_read_as(text, std::move(names))) refuse_names();
  return text;
}

}  // namespace catmouse::formats
