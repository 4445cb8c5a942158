/// Prints src/lab/trials/stored_prunings.cpp: small boards on which a pruning changes the answer.
///
/// It changes an arena a little at a time and tries all of its starts at once. The rare boards lie
/// among the roundabout wins, so it favours the changes that give more of those.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "formats/boards/board_writer.hpp"
#include "lab/boards.hpp"
#include "lab/trials/duel_trials.hpp"
#include "lab/trials/prunings.hpp"
#include "lab/trials/pursuit_trials.hpp"

namespace catmouse::lab {
namespace {

struct Duels {
  using Game = duel::Game;
  static constexpr std::size_t kept = 3;
  static constexpr auto simplifications = duel_simplifications;

  static Game deal(Random& random) {
    const Size size{random.between(3, 7), random.between(4, 8)};
    Game game = random_duel({.size = size, .walls = 0.25}, random.next());
    game.arena.cat_jump = random.between(1, 2) == 1 ? 1 : random.between(1, 3);
    game.arena.mouse_jump = random.between(1, 6);
    return game;
  }

  static void change(Game& game, Random& random) {
    Grid& grid = game.arena.grid;
    const Cell cell = grid.size().cell_at(random.below(grid.size().cell_count()));
    if (random.below(8) == 0) game.arena.food = cell;
    grid.set_wall(cell, grid.is_floor(cell) && cell != game.arena.food);
  }

  static SmallArena arena_of(const Game& game) { return SmallArena(game.arena); }

  static Game started(Game game, SmallStart start) {
    const Size size = game.arena.grid.size();
    game.start = {size.cell_at(start.mouse), size.cell_at(start.cat)};
    return game;
  }

  static std::string line_of(const Game& game) {
    return fmt::format("{} {} {}\n", game.arena.cat_jump, game.arena.mouse_jump,
                       fmt::join(formats::rows_of(game), " "));
  }
};

struct Pursuits {
  using Game = pursuit::Game;
  static constexpr std::size_t kept = 2;
  static constexpr auto simplifications = pursuit_simplifications;

  static const Graph& graph_of(const Game& game) { return std::get<Graph>(game.arena.board); }

  static Game deal(Random& random) { return deal_pursuit(14, random); }

  static void change(Game& game, Random& random) {
    const Graph& graph = graph_of(game);
    const int size = graph.vertex_count();
    std::vector<Edge> edges = edges_of(graph);
    const Edge old = edges[random.below(std::ssize(edges))];
    if (random.below(4) > 0 && graph.neighbours(old.from).size() > 1 &&
        graph.neighbours(old.to).size() > 1) {
      std::erase(edges, old);
    }
    const int from = random.below(size);
    if (random.below(2) == 0) edges.push_back({from, (from + random.between(1, size - 1)) % size});
    game.arena.board = Graph(size, edges);
  }

  static SmallArena arena_of(const Game& game) { return SmallArena(graph_of(game)); }

  static Game started(const Game& game, SmallStart start) {
    return starting_at(graph_of(game), {.mouse = start.mouse, .cats = {start.cat}});
  }

  static std::string line_of(const Game& game) {
    std::vector<std::string> edges;
    for (const auto [from, to] : edges_of(graph_of(game))) {
      edges.push_back(fmt::format("{}-{}", from, to));
    }
    return fmt::format("{}\n", fmt::join(edges, " "));
  }
};

template <typename Kind>
typename Kind::Game shrunk(typename Kind::Game game, const Pruning& pruning) {
  for (const auto& step : Kind::simplifications(game)) {
    auto simpler = game;
    if (step(simpler) && spoils(pruning, simpler)) return shrunk<Kind>(simpler, pruning);
  }
  return game;
}

/// How many starts need the mouse to move away from its goal.
std::size_t detours_in(const SmallArena& arena) {
  const Pruning hurried{.keeps = [](const Glance& move) { return move.from_goal <= 0; }};
  return spoilt_starts(hurried, arena).size();
}

/// Walks from a random arena until it has a start that the pruning spoils, or for a while.
template <typename Kind>
std::optional<typename Kind::Game> walk(const Pruning& pruning, Random& random) {
  constexpr int steps = 400;
  auto game = Kind::deal(random);
  std::size_t score = 0;
  for (int step = 0; step < steps; ++step) {
    auto next = game;
    Kind::change(next, random);
    const SmallArena arena = Kind::arena_of(next);
    const std::size_t next_score = detours_in(arena);
    if (next_score < score * 3 / 4) continue;
    const std::vector<SmallStart> starts = spoilt_starts(pruning, arena);
    if (!starts.empty()) return Kind::started(next, starts[random.below(std::ssize(starts))]);
    game = next;
    score = next_score;
  }
  return std::nullopt;
}

/// The smallest few of the boards that the walks find and shrinking leaves, one of each size.
template <typename Kind>
void print_boards_against(const Pruning& pruning) {
  constexpr int most_walks = 600;
  constexpr int most_found = 16;
  Random random(1);
  std::map<int, std::string> found;
  for (int walks = 0, hits = 0; walks < most_walks && hits < most_found; ++walks) {
    const auto game = walk<Kind>(pruning, random);
    if (!game || !spoils(pruning, *game)) continue;
    ++hits;
    const auto small = shrunk<Kind>(*game, pruning);
    found.emplace(Kind::arena_of(small).size, Kind::line_of(small));
  }
  while (found.size() > Kind::kept) found.erase(std::prev(found.end()));
  fmt::print("// Against a search in which {}\n", pruning.clause);
  for (const auto& [size, line] : found) fmt::print("{}", line);
}

}  // namespace
}  // namespace catmouse::lab

int main() {  // NOLINT(bugprone-exception-escape)
  using namespace catmouse::lab;
  fmt::print(
      "// Printed by tools/find_pruning_boards.cpp.\n\n#include \"lab/trials/stored.hpp\"\n\n"
      "namespace catmouse::lab::stored {{\n\nconst std::string_view unprunable_duels = R\"(\n");
  std::ranges::for_each(duel_prunings(), print_boards_against<Duels>);
  fmt::print(")\";\n\nconst std::string_view unprunable_graphs = R\"(\n");
  std::ranges::for_each(pursuit_prunings(), print_boards_against<Pursuits>);
  fmt::print(")\";\n\n}}  // namespace catmouse::lab::stored\n");
}
