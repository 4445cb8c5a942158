/// Prints src/lab/trials/stored_graphs.cpp: LeetCode 913 graphs on which a win takes very long.
///
/// It anneals a small graph, adds a vertex, and anneals again, up to 50 vertices.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "catmouse/grid.hpp"
#include "core/random.hpp"
#include "lab/trials/places.hpp"

namespace catmouse {
namespace {

constexpr int most_vertices = 50;
constexpr int hole = 0;

using lab::for_each_in;
using lab::only;

using Vertices = lab::Places;
using Rows = std::array<Vertices, most_vertices>;

struct Candidate {
  int size = 0;
  Rows neighbours{};
  /// The winner's longest win, in moves of the mouse, and a start that takes so long.
  int rounds = 0;
  int mouse = 0;
  int cat = 0;

  void flip(int from, int to) {
    if (from == to) return;
    neighbours[from] ^= only(to);
    neighbours[to] ^= only(from);
  }
};

/// Solves every start at once, in microseconds. It only steers the search: the answers that a
/// program is held to come from the library's solver.
void measure(Candidate& graph, Side winner) {
  const Vertices inner = only(graph.size) - 1 - only(hole);
  graph.rounds = 0;
  Vertices cats = 0;
  for_each_in(inner, [&](int vertex) { cats |= graph.neighbours[vertex] & inner; });
  if (cats != inner || graph.neighbours[hole] == 0) return;
  // For each mouse, the cats that it beats if it is the winner, and otherwise those that it evades.
  Rows mouse_to_move{};
  Rows cat_to_move{};
  cat_to_move[hole] = cats;
  const auto settle = [&](int mouse, Vertices good) {
    mouse_to_move[mouse] = good;
    Vertices bad = only(mouse);
    for_each_in(cats & ~good, [&](int cat) { bad |= graph.neighbours[cat]; });
    cat_to_move[mouse] = cats & ~bad;
  };
  if (winner == Side::cat)
    for_each_in(inner, [&](int mouse) { settle(mouse, cats & ~only(mouse)); });
  for (Vertices stale = inner, round = 1; stale != 0; ++round) {
    const Rows before = cat_to_move;
    for_each_in(std::exchange(stale, 0), [&](int mouse) {
      Vertices good = 0;
      for_each_in(graph.neighbours[mouse], [&](int to) { good |= before[to]; });
      good &= ~only(mouse);
      if (good == mouse_to_move[mouse]) return;
      graph.rounds = static_cast<int>(round);
      graph.mouse = mouse;
      graph.cat = std::countr_zero(good ^ mouse_to_move[mouse]);
      settle(mouse, good);
      if (cat_to_move[mouse] != before[mouse]) stale |= graph.neighbours[mouse] & inner;
    });
  }
}

int any_of(Vertices set, Random& random) {
  if (set == 0) return hole;
  for (int skipped = random.below(std::popcount(set)); skipped > 0; --skipped) set &= set - 1;
  return std::countr_zero(set);
}

/// Adds an edge, drops one, or moves one of its ends.
void change(Candidate& graph, Random& random) {
  const int from = random.below(graph.size);
  const int old = any_of(graph.neighbours[from], random);
  const int near = any_of(graph.neighbours[old], random);
  const int kind = random.below(6);
  if (kind < 4) graph.flip(from, old);
  if (kind >= 2) graph.flip(from, kind % 2 == 0 ? near : random.below(graph.size));
}

Candidate anneal(Candidate graph, Side winner, Random& random) {
  constexpr int steps = 12'000;
  // A change is kept once in so many times for each round that it loses.
  constexpr int odds = 3;
  measure(graph, winner);
  Candidate best = graph;
  for (int step = 0; step < steps; ++step) {
    Candidate next = graph;
    do change(next, random);
    while (random.below(3) == 0);
    measure(next, winner);
    int lost = graph.rounds - next.rounds;
    while (lost > 0 && random.below(odds) == 0) --lost;
    if (lost > 0) continue;
    graph = next;
    if (graph.rounds >= best.rounds) best = graph;
  }
  return best;
}

/// The edges, with the vertices renamed so that the mouse starts on 1 and the cat on 2.
std::string line_of(const Candidate& graph) {
  std::vector order{hole, graph.mouse, graph.cat};
  for (int vertex = 1; vertex < graph.size; ++vertex) {
    if (vertex != graph.mouse && vertex != graph.cat) order.push_back(vertex);
  }
  std::vector<std::string> edges;
  for (int from = 0; from < graph.size; ++from) {
    for (int to = from + 1; to < graph.size; ++to) {
      if ((graph.neighbours[order[from]] & only(order[to])) == 0) continue;
      edges.push_back(fmt::format("{}-{}", from, to));
    }
  }
  return fmt::format("{}\n", fmt::join(edges, " "));
}

void print_long_wins() {
  struct Search {
    Side winner;
    Random random;
    Candidate graph{.size = 4};
  };
  std::array searches{Search{Side::mouse, Random(2)}, Search{Side::cat, Random(2)}};
  for (int size = 5; size <= most_vertices; ++size) {
    for (auto& [winner, random, graph] : searches) {
      const int anchor = random.between(1, graph.size - 1);
      graph.flip(anchor, graph.size++);
      graph = anneal(graph, winner, random);
      if (size % (size < 20 ? 2 : 5) == 0) fmt::print("{}", line_of(graph));
    }
  }
}

}  // namespace
}  // namespace catmouse

int main() {  // NOLINT(bugprone-exception-escape)
  fmt::print(
      "// Printed by tools/find_trial_graphs.cpp.\n\n#include \"lab/trials/stored.hpp\"\n\n"
      "namespace catmouse::lab::stored {{\n\nconst std::string_view long_graphs = R\"(\n");
  catmouse::print_long_wins();
  fmt::print(")\";\n\n}}  // namespace catmouse::lab::stored\n");
}
