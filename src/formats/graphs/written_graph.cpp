#include "formats/graphs/written_graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "catmouse/errors.hpp"
#include "core/text.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

constexpr auto form_words = std::to_array<std::pair<std::string_view, FileForm>>({
    {"graph6", FileForm::graph6},
    {"sparse6", FileForm::graph6},
    {"digraph6", FileForm::graph6},
    {"dimacs", FileForm::dimacs},
    {"pace", FileForm::dimacs},
    {"mtx", FileForm::matrix_market},
    {"edges", FileForm::edges},
    {"lists", FileForm::lists},
    {"matrix", FileForm::matrix},
    {"grid", FileForm::boards},
    {"json", FileForm::boards},
    {"leetcode", FileForm::boards},
});

}  // namespace

void WrittenGraph::add(Edge edge, ReadingMemory memory) {
  // A two-way edge may be written at both its ends.
  if (edges.size() == 2 * std::size_t{Graph::max_edges}) {
    throw InputError(fmt::format("a graph may have up to {} edges", grouped(Graph::max_edges)));
  }
  // The list as it grows, and the Graph made from it, may have half of the memory.
  memory.require(4 * sizeof edge * std::uint64_t{edges.size()});
  edges.push_back(edge);
}

void require_room_for_vertices(std::uint64_t count) {
  if (count <= Graph::max_vertices) return;
  throw InputError(fmt::format("a graph may have up to {} vertices", grouped(Graph::max_vertices)));
}

FileForm file_form_named(std::string_view word) {
  for (const auto& [name, form] : form_words) {
    if (bare_name(word) == bare_name(name)) return form;
  }
  throw InputError(fmt::format("a form is {}, not {}", file_form_names(), shown(word)));
}

std::string file_form_names() {
  std::array<std::string, form_words.size()> names;
  std::ranges::transform(form_words, names.begin(), [](const auto& word) { return word.first; });
  return listed(names, "or");
}

}  // namespace catmouse::formats
