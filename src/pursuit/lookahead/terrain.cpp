#include "pursuit/lookahead/terrain.hpp"

#include <algorithm>
#include <vector>

#include "pursuit/rules.hpp"

namespace catmouse::pursuit::lookahead {
namespace {

Shape reversed_shape(const Shape& shape) {
  if (shape.kind() != Shape::Kind::leaps) return shape;
  std::vector<Offset> back;
  for (const auto [rows, cols] : shape.offsets()) back.push_back({-rows, -cols});
  return Shape::leaps(back);
}

Graph reversed_graph(const Graph& graph, MemoryClaim& claim, Effort& effort) {
  std::vector<Edge> edges;
  for (int from = 0; from < graph.vertex_count(); ++from) {
    const std::span<const int> neighbours = graph.neighbours(from);
    effort.spend(1 + neighbours.size());
    claim.add(sizeof(int) + neighbours.size() * (sizeof(Edge) + sizeof(int)));
    for (const int to : neighbours) edges.push_back({to, from});
  }
  return {graph.vertex_count(), edges, Graph::Edges::one_way};
}

}  // namespace

Spots::Spots(const Arena& arena, Budget& budget)
    : spots_(place_limit(arena.board), -1, budget), places_(budget) {
  for (const int place : arena.food) spot_of(place);
  food_count_ = size();
}

int Spots::spot_of(int place) {
  if (spots_[place] < 0) {
    places_.push_back(place);
    spots_[place] = size() - 1;
  }
  return spots_[place];
}

bool has_two_way_moves(const Arena& arena, Side side) {
  if (const auto* graph = std::get_if<Graph>(&arena.board)) return !graph->one_way_edge();
  return shape_of(arena, side) == reversed_shape(shape_of(arena, side));
}

Links::Links(const Arena& arena, Side side, Way way, Spots& spots, Effort& effort, Budget& budget)
    : board_(arena.board),
      shape_(way == Way::forward ? shape_of(arena, side) : reversed_shape(shape_of(arena, side))),
      reversed_claim_(budget),
      avoids_food_(way == Way::forward && is_barred_from_food(arena, side)),
      spots_(spots),
      effort_(effort),
      lists_(budget),
      targets_(budget) {
  const auto* graph = std::get_if<Graph>(&board_);
  if (way == Way::backward && graph && graph->one_way_edge()) {
    reversed_ = reversed_graph(*graph, reversed_claim_, effort);
  }
}

void Links::list(int spot) {
  const std::size_t start = targets_.size();
  for_each_neighbour(reversed_ ? *reversed_ : board_, shape_, spots_.place_of(spot), [&](int to) {
    const int target = spots_.spot_of(to);
    if (!avoids_food_ || !spots_.has_food(target)) targets_.push_back(target);
  });
  if (spot >= std::ssize(lists_)) lists_.resize(spots_.size());
  lists_[spot] = {start, static_cast<int>(targets_.size() - start)};
  effort_.spend(2 * (1 + targets_.size() - start));
}

}  // namespace catmouse::pursuit::lookahead
