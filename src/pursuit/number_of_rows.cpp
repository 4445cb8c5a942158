/// The number of a small graph that comes as rows of bits.

#include <fmt/format.h>

#include <vector>

#include "catmouse/pursuit.hpp"
#include "pursuit/small/quick.hpp"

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

}  // namespace catmouse::pursuit
