#include "lab/random_graph_pursuit.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::lab {
namespace {

std::vector<int> shuffled_places(int count, Random& random) {
  std::vector<int> places(count);
  std::iota(places.begin(), places.end(), 0);
  for (int last = count - 1; last > 0; --last) {
    std::swap(places[last], places[random.below(last + 1)]);
  }
  return places;
}

/// A tree, or with one-way edges a cycle, and then edges at random.
Graph random_graph_like(const Graph& like, bool directed, Random& random) {
  const int vertices = like.vertex_count();
  int ends = 0;
  for (int vertex = 0; vertex < vertices; ++vertex) {
    ends += static_cast<int>(like.neighbours(vertex).size());
  }
  const std::vector<int> order = shuffled_places(vertices, random);
  std::vector<Edge> edges;
  for (int at = 1; at < vertices; ++at) {
    edges.push_back({order[directed ? at - 1 : random.below(at)], order[at]});
  }
  if (directed) edges.push_back({order.back(), order.front()});
  while (std::ssize(edges) < (directed ? ends : ends / 2)) {
    const int from = random.below(vertices);
    edges.push_back({from, (from + random.between(1, vertices - 1)) % vertices});
  }
  return {vertices, edges, directed ? Graph::Edges::one_way : Graph::Edges::two_way};
}

}  // namespace

pursuit::Game random_graph_pursuit(pursuit::Game like, std::uint64_t seed) {
  Random random(seed);
  pursuit::Arena& arena = like.arena;
  std::vector<int> spare = shuffled_places(pursuit::place_limit(arena.board), random);
  const auto take = [&] {
    if (spare.empty()) throw InputError("the graph has fewer vertices than pieces");
    const int place = spare.back();
    spare.pop_back();
    return place;
  };
  like.start.mouse = take();
  std::ranges::generate(like.start.cats, take);
  std::ranges::generate(arena.food, take);
  arena.board = random_graph_like(std::get<Graph>(arena.board), arena.directed, random);
  return like;
}

}  // namespace catmouse::lab
