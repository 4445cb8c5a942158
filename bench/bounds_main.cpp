/// Numbers and rounds of boards beyond the table: bench/run bounds [MAP...]

#include <fmt/format.h>

#include <bit>
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "measure.hpp"
#include "pursuit/large_boards.hpp"
#include "pursuit/part.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::bench {
namespace {

using pursuit::graph_where;

Graph honeycomb(int side) {
  std::vector<Edge> edges;
  for (int from = 0; from < side * side; ++from) {
    const bool has_rung = (from / side + from % side) % 2 == 0 && from + side < side * side;
    if (from % side > 0) edges.push_back({from - 1, from});
    if (has_rung) edges.push_back({from, from + side});
  }
  return {side * side, edges};
}

Graph queens(int side) {
  return graph_where(side * side, [&](int lower, int higher) {
    const int rows = higher / side - lower / side;
    const int cols = higher % side - lower % side;
    return rows == 0 || cols == 0 || rows == cols || rows == -cols;
  });
}

/// Each vertex is four of so many things, and is joined to those that share none.
Graph kneser(int things) {
  std::vector<unsigned> sets;
  for (unsigned set = 0; set < 1U << things; ++set) {
    if (std::popcount(set) == 4) sets.push_back(set);
  }
  return graph_where(static_cast<int>(sets.size()),
                     [&](int lower, int higher) { return (sets[lower] & sets[higher]) == 0; });
}

/// With the vertices in no helpful order.
std::string edge_list(const Graph& graph) {
  Random random(1);
  const Graph mixed = pursuit::shuffled(graph, random);
  std::string text = "from,to\n";
  for (int from = 0; from < mixed.vertex_count(); ++from) {
    for (const int to : mixed.neighbours(from)) {
      if (from < to) text += fmt::format("{},{}\n", from, to);
    }
  }
  return text;
}

void print_cost(const std::string& work, const ProcessCost& cost) {
  fmt::print("{:<52} {:>9} {:>5} MB\n", work, duration_text(cost.seconds),
             cost.peak_bytes / 1'000'000);
}

ProcessCost find_number(const std::string& path) {
  return run_program(3, {"pursuit", "number", "--verdict", "--memory-limit", "1G", path});
}

void measure_number(const std::string& name, const Graph& graph, int number) {
  const TemporaryFile file(edge_list(graph));
  const ProcessCost cost =
      run_program(3, {"pursuit", "number", "--verdict", "--form", "edges", file.path()});
  require(std::stoi(cost.output) == number, "a number is not the known one");
  print_cost(fmt::format("{}, {} places: {}", name, graph.vertex_count(), number), cost);
}

void measure_rounds(const std::string& name, const Graph& graph) {
  const TemporaryFile file(edge_list(graph));
  print_cost(fmt::format("Rounds on {}, {} places", name, graph.vertex_count()),
             run_program(3, {"pursuit", "number", "--json", "--form", "edges", file.path()}));
}

void compare_with_table(const std::string& name, const pursuit::Arena& arena) {
  const Limits one_thread{.threads = 1};
  const std::vector<int> places = pursuit::places_of(arena.board);
  int by_table = 1;
  const double baseline = best_seconds(1, [&] {
    Budget budget(one_thread);
    while (!pursuit::Part(arena, places, budget).can_catch_by_table(by_table)) ++by_table;
  });
  const double fast = best_seconds(5, [&] {
    require(number(arena, one_thread) == by_table, "the bounds and the table differ");
  });
  print_ratio(name + ", against the table alone", baseline, fast);
}

void measure_own_boards() {
  measure_number("Cycle", pursuit::cycle_with_chords(60'000), 2);
  measure_number("Honeycomb", honeycomb(150), 2);
  measure_number("Torus", pursuit::torus(100), 3);
  measure_number("10-cube", pursuit::hypercube(10), 6);
  measure_number("Projective plane of order 13", pursuit::projective_plane(13), 14);
  measure_number("Queens on 24x24", queens(24), 4);
  measure_number("Kneser graph of 4 in 11", kneser(11), 5);
  Random random(2);
  measure_rounds("a path", pursuit::random_tree(random, 60'000, 1));
  measure_rounds("a tree", pursuit::random_tree(random, 60'000, 60'000));
  compare_with_table("16x16 torus", {pursuit::torus(16)});
  compare_with_table("Rooms on 47x47", {pursuit::rooms(47)});
}

}  // namespace
}  // namespace catmouse::bench

int main(int count, char** words) {
  using namespace catmouse::bench;
  try {
    if (count == 1) measure_own_boards();
    for (const std::string& path : std::vector<std::string>(words + 1, words + count)) {
      const ProcessCost cost = find_number(path);
      print_cost(fmt::format("{}: {}", path, std::stoi(cost.output)), cost);
    }
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bounds_benchmark: %s\n", error.what());
    return 1;
  }
}
