/// The number of a small graph that comes as rows of bits, as in a stream.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "catmouse/pursuit.hpp"
#include "pursuit/shortcuts.hpp"
#include "pursuit/small/quick.hpp"
#include "pursuit/tiny_graph.hpp"

namespace catmouse::pursuit {
namespace {

Graph graph_from(std::span<const std::uint64_t> rows) {
  std::vector<std::vector<int>> lists(rows.size());
  for (std::size_t from = 0; from < rows.size(); ++from) {
    for_each_bit(rows[from], [&](int to) { lists[from].push_back(to); });
  }
  return Graph(lists);
}

}  // namespace

int number(std::span<const std::uint64_t> rows, const Limits& limits) {
  if (rows.size() > word_bits) {
    throw InputError(fmt::format("rows of 64 bits cannot hold {} vertices", rows.size()));
  }
  if (!rows.empty()) {
    if (const auto answer = QuickSolver({}, {}, limits).answer({rows, rows})) return answer->cats;
  }
  return number(Arena{.board = graph_from(rows)}, limits);
}

int number(const TinyGraph& graph, Core core, const Limits& limits) {
  if (core.has_dominating_pair) return (core.vertices & (core.vertices - 1)) == 0 ? 1 : 2;
  std::array<Word, max_tiny_vertices> words{};
  std::ranges::transform(graph.rows, words.begin(),
                         [&](Word row) { return row & (bit_of(graph.vertices) - 1); });
  const auto rows = std::span(words).first(graph.vertices);
  if (const auto cats = SmallGraph(rows).number_of_core(core.vertices)) return *cats;
  return number(Arena{.board = graph_from(rows)}, limits);
}

}  // namespace catmouse::pursuit
