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

/// By their later ends, so that vertices come up in their order as far as edges can bring them.
std::vector<Edge> edges_in_order(const Graph& graph, bool directed) {
  std::vector<Edge> edges;
  for (int from = 0; from < graph.vertex_count(); ++from) {
    for (const int to : graph.neighbours(from)) {
      if (directed || from <= to) edges.push_back({from, to});
    }
  }
  std::ranges::stable_sort(edges, {}, [](Edge edge) { return std::max(edge.from, edge.to); });
  return edges;
}

/// Only the reader knows which names it would refuse, or take for others.
bool is_read_as(std::string_view text, const std::vector<std::string>& names) try {
  return BoardReader(bytes_of(text), {}).next().value().graph.value().names == names;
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
  int unseen = 0;
  const auto write_lone_before = [&](int end) {
    for (; unseen < end; ++unseen) text += cell_for(names[unseen]) + ",\n";
  };
  for (const auto [from, to] : edges_in_order(graph, arena.directed)) {
    write_lone_before(from + 1 == to ? from : std::max(from, to));
    text += fmt::format("{},{}\n", cell_for(names[from]), cell_for(names[to]));
    unseen = std::max(from, to) + 1;
  }
  write_lone_before(graph.vertex_count());
  if (!is_read_as(text, names)) refuse_names();
  return text;
}

}  // namespace catmouse::formats
