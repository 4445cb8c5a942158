#include "lab/trials/pursuit_trials.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <sstream>
#include <utility>

#include "core/random.hpp"
#include "lab/trials/choosing.hpp"
#include "lab/trials/hints.hpp"
#include "lab/trials/stored.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::lab {
namespace {

using Pursuits = std::vector<pursuit::Game>;

constexpr int hole = 0;
constexpr int cat_start = 2;
constexpr int most_vertices = 50;

/// A way in which solutions misread the rules. No right answer ever comes from here.
struct PursuitMistake {
  /// Completes "Its answers are those of a game in which ...".
  std::string_view clause;
  bool mouse_pass = false;
  bool cat_pass = false;
  pursuit::CatOnFood cat_on_food = pursuit::CatOnFood::barred;
  Side first = Side::mouse;
  std::string_view standoff = "0";
};

constexpr auto pursuit_mistakes = std::to_array<PursuitMistake>({
    {.clause = "the cat may enter the hole", .cat_on_food = pursuit::CatOnFood::allowed},
    {.clause = "the cat wins by reaching the hole", .cat_on_food = pursuit::CatOnFood::wins},
    {.clause = "the cat may stay where it is", .cat_pass = true},
    {.clause = "the mouse may stay where it is", .mouse_pass = true},
    {.clause = "either player may stay where it is", .mouse_pass = true, .cat_pass = true},
    {.clause = "the cat moves first", .first = Side::cat},
    {.clause = "the cat wins when a position repeats", .standoff = "2"},
    {.clause = "the mouse wins when a position repeats", .standoff = "1"},
});

std::string_view answer_under(const PursuitMistake& mistake, pursuit::Game game,
                              const Limits& limits) {
  game.arena.mouse_pass = mistake.mouse_pass;
  game.arena.cat_pass = mistake.cat_pass;
  game.arena.cat_on_food = mistake.cat_on_food;
  game.start.to_move = mistake.first;
  const std::optional<Side> winner = pursuit::winner(game, limits);
  if (!winner) return mistake.standoff;
  return winner == Side::mouse ? "1" : "2";
}

const Graph& graph_of(const pursuit::Game& game) { return std::get<Graph>(game.arena.board); }

/// The problem promises that every vertex has an edge, and that the cat has a move.
bool lets_all_move(const Graph& graph) {
  for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    if (graph.neighbours(vertex).empty()) return false;
  }
  return graph.neighbours(cat_start).back() != hole;
}

/// The problem promises that there are none.
Graph without_loops(int vertices, std::vector<Edge> edges) {
  std::erase_if(edges, [](Edge edge) { return edge.from == edge.to; });
  return {vertices, edges};
}

/// The graph with each vertex given a new name. One that is named below 0 is dropped.
template <typename Name>
Graph renamed(const Graph& graph, int vertices, Name name) {
  std::vector<Edge> edges;
  for (const auto [from, to] : edges_of(graph)) {
    if (name(from) >= 0 && name(to) >= 0) edges.push_back({name(from), name(to)});
  }
  return without_loops(vertices, std::move(edges));
}

/// Every graph of three vertices, and the sparsest and the densest of the most.
Pursuits extreme_pursuits() {
  Pursuits games = stored_pursuits("0-1 1-2\n0-2 1-2\n0-1 0-2 1-2\n");
  std::vector<Edge> pairs{{hole, 1}};
  std::vector<Edge> all_but_the_way_home;
  for (int vertex = cat_start; vertex < most_vertices; ++vertex) {
    pairs.push_back({vertex, vertex ^ 1});
    for (int other = 0; other < vertex; ++other) all_but_the_way_home.push_back({other, vertex});
  }
  games.push_back(pursuit::leetcode_913(Graph(most_vertices, pairs)));
  games.push_back(pursuit::leetcode_913(Graph(most_vertices, all_but_the_way_home)));
  return games;
}

/// Each length is a position from the line of the smallest game that lasts so long. As many as a
/// default run has room for come first, the longest of them leading.
Pursuits pursuits_of_every_length(const Pursuits& long_games) {
  constexpr int room = 140;
  std::map<int, pursuit::Game> by_rank;
  for (const pursuit::Game& game : long_games) {
    const std::vector<pursuit::Move> line = pursuit::solve(game).line;
    pursuit::Position position = game.start;
    auto turns = static_cast<int>(line.size());
    for (const pursuit::Move& move : line) {
      const int rank = turns <= room ? room - turns : turns;
      if (move.by == Side::mouse && !by_rank.contains(rank)) {
        by_rank.emplace(rank, starting_at(graph_of(game), position));
      }
      position = pursuit::after_move(position, move.to);
      --turns;
    }
  }
  Pursuits games;
  for (auto& [rank, game] : by_rank) games.push_back(std::move(game));
  return games;
}

Pursuits exposing(const PursuitMistake& mistake, Random& random) {
  constexpr std::size_t wanted = 3;
  Pursuits games;
  while (games.size() < wanted) {
    pursuit::Game game = deal_pursuit(9, random);
    if (answer_under(mistake, game, {}) != right_answer(game, {})) games.push_back(std::move(game));
  }
  return games;
}

bool become(pursuit::Game& game, Graph graph) {
  if (!lets_all_move(graph)) return false;
  game.arena.board = std::move(graph);
  return true;
}

/// Gives the vertex's edges to a lower `heir`, or with none drops them.
bool drop_vertex(pursuit::Game& game, int dropped, std::optional<int> heir) {
  const Graph& graph = graph_of(game);
  if (dropped >= graph.vertex_count()) return false;
  return become(game, renamed(graph, graph.vertex_count() - 1, [&](int vertex) {
                  return vertex == dropped ? heir.value_or(-1) : vertex - int{vertex > dropped};
                }));
}

bool drop_edge(pursuit::Game& game, Edge edge) {
  std::vector<Edge> edges = edges_of(graph_of(game));
  return std::erase(edges, edge) > 0 && become(game, Graph(graph_of(game).vertex_count(), edges));
}

}  // namespace

std::vector<Edge> edges_of(const Graph& graph) {
  std::vector<Edge> edges;
  for (int from = 0; from < graph.vertex_count(); ++from) {
    for (const int to : graph.neighbours(from)) {
      if (from <= to) edges.push_back({from, to});
    }
  }
  return edges;
}

pursuit::Game starting_at(const Graph& graph, const pursuit::Position& position) {
  const int mouse = position.mouse;
  const int cat = position.cats.front();
  return pursuit::leetcode_913(renamed(graph, graph.vertex_count(), [&](int vertex) {
    if (vertex == hole) return hole;
    if (vertex == mouse || vertex == cat) return vertex == mouse ? 1 : cat_start;
    return vertex + int{vertex < mouse} + int{vertex < cat};
  }));
}

Pursuits stored_pursuits(std::string_view text) {
  Pursuits games;
  for (const std::string& line : stored_lines(text)) {
    std::istringstream words(line);
    std::vector<Edge> edges;
    int vertices = 0;
    char dash = 0;
    for (Edge edge; words >> edge.from >> dash >> edge.to; edges.push_back(edge)) {
      vertices = std::max(vertices, edge.to + 1);
    }
    games.push_back(pursuit::leetcode_913(Graph(vertices, edges)));
  }
  return games;
}

/// Mostly sparse, since a mouse with many ways to go wins at once.
pursuit::Game deal_pursuit(int largest, Random& random) {
  while (true) {
    const int vertices = random.between(4, largest);
    std::vector<Edge> edges(vertices + random.below(vertices));
    for (std::size_t index = 0; index < edges.size(); ++index) {
      edges[index] = {static_cast<int>(index) % vertices, random.between(1, vertices - 1)};
    }
    Graph graph = without_loops(vertices, std::move(edges));
    if (lets_all_move(graph)) return pursuit::leetcode_913(std::move(graph));
  }
}

Pursuits trial_pursuits(std::size_t count, std::uint64_t seed) {
  Random random(seed);
  Pursuits long_games = stored_pursuits(stored::long_graphs);
  std::vector lists{pursuits_of_every_length(long_games), extreme_pursuits()};
  lists.emplace_back(long_games.rbegin(), long_games.rend());
  for (const PursuitMistake& mistake : pursuit_mistakes) lists.push_back(exposing(mistake, random));
  for (const auto section : stored_sections(stored::unprunable_graphs)) {
    lists.push_back(stored_pursuits(section));
  }
  Pursuits games = mix_boards(count, lists, [&] {
    return deal_pursuit(random.below(4) == 0 ? most_vertices : 14, random);
  });
  sort_by(games, [](const pursuit::Game& game) {
    return std::pair(graph_of(game).vertex_count(), pursuit::solve(game).line.size());
  });
  return games;
}

void require_askable(const pursuit::Game& game) {
  const auto* graph = std::get_if<Graph>(&game.arena.board);
  if (graph == nullptr || graph->vertex_count() <= cat_start ||
      game != pursuit::leetcode_913(*graph)) {
    throw InputError(
        "the program is given only adjacency lists, so a board must be a graph with the pieces and "
        "rules of LeetCode 913");
  }
  if (!lets_all_move(*graph)) {
    throw InputError("LeetCode 913 promises that every vertex has an edge, and the cat a move");
  }
  if (*graph != without_loops(graph->vertex_count(), edges_of(*graph))) {
    throw InputError("LeetCode 913 promises that no edge leads from a vertex to itself");
  }
}

std::string_view right_answer(const pursuit::Game& game, const Limits& limits) {
  return answer_under({}, game, limits);
}

std::optional<Failure> judge_pursuit(const pursuit::Game& game, std::string_view line,
                                     const Limits& limits) {
  if (line != "0" && line != "1" && line != "2") {
    return Failure{Fault::unreadable, "An answer is a line with only 0, 1 or 2."};
  }
  if (line == right_answer(game, limits)) return std::nullopt;
  return Failure{Fault::wrong};
}

std::vector<Simplification<pursuit::Game>> pursuit_simplifications(const pursuit::Game& game) {
  const Graph& graph = graph_of(game);
  std::vector<Simplification<pursuit::Game>> steps;
  // Downward, since dropping a vertex renames those above it.
  for (int vertex = graph.vertex_count() - 1; vertex > cat_start; --vertex) {
    steps.emplace_back([=](pursuit::Game& board) { return drop_vertex(board, vertex, {}); });
    for (const int heir : graph.neighbours(vertex)) {
      if (heir > vertex) break;
      steps.emplace_back([=](pursuit::Game& board) { return drop_vertex(board, vertex, heir); });
    }
  }
  for (const Edge edge : edges_of(graph)) {
    steps.emplace_back([=](pursuit::Game& board) { return drop_edge(board, edge); });
  }
  return steps;
}

std::optional<std::string> likely_mistake(std::span<const pursuit::Game> tried,
                                          const Findings<pursuit::Game>& found,
                                          const Limits& limits) {
  const Evidence evidence(tried, found);
  std::vector<TimedAnswer> timed;
  for (std::size_t index = 0; index < evidence.boards.size(); ++index) {
    const pursuit::Game& game = *evidence.boards[index];
    const std::optional<Failure> failure = judge_pursuit(game, evidence.lines[index], limits);
    if (failure && failure->fault == Fault::unreadable) return std::nullopt;
    timed.push_back({.right = !failure});
    if (const auto forced = pursuit::solve(game, limits).forced) timed.back().turns = forced->turns;
  }
  std::vector<Misreading> misreadings;
  for (const PursuitMistake& mistake : pursuit_mistakes) {
    const auto gives = [&](std::size_t index) {
      return answer_under(mistake, *evidence.boards[index], limits) == evidence.lines[index];
    };
    misreadings.push_back({mistake.clause, gives});
  }
  return explain_answers(timed, misreadings, pursuit_prunings(),
                         [&](const Pruning& pruning, Leeway leeway, std::size_t index) {
                           return spoils(pruning, *evidence.boards[index], leeway);
                         });
}

}  // namespace catmouse::lab
