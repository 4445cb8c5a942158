#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "core/text.hpp"
#include "duel/settings.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/graphs/edge_list_writer.hpp"
#include "formats/graphs/graph6_writer.hpp"
#include "formats/graphs/pursuits.hpp"
#include "lab/boards.hpp"
#include "lab/random_graph_pursuit.hpp"
#include "lab/random_pursuit.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::api {
namespace {

struct Written {
  std::string text;
  /// What the form leaves out.
  std::optional<std::string> warning;
};

Written written(const duel::Game& game, std::string_view form) {
  if (form == "json") return {formats::to_board_json(game)};
  if (form != "leetcode") return {formats::to_board_text(game)};
  const duel::Game usual;
  if (game.arena.turn_limit == usual.arena.turn_limit &&
      game.start.to_move == usual.start.to_move) {
    return {formats::to_leetcode(game)};
  }
  return {formats::to_leetcode(game),
          "LeetCode's form leaves out the turn limit and who moves first, so it is another game."};
}

Written written(const hunt::Game& game, std::string_view form) {
  if (form == "json") return {formats::to_board_json(game)};
  const bool cheese_order_counts = game.readings.cheese_ties == hunt::CheeseTies::first;
  if (std::ranges::is_sorted(game.cats) && std::ranges::is_sorted(game.mice) &&
      (!cheese_order_counts || std::ranges::is_sorted(game.cheeses))) {
    return {formats::to_board_text(game)};
  }
  return {formats::to_board_text(game),
          "Board text numbers the pieces in reading order. JSON keeps their present order."};
}

Written written(const formats::NamedPursuit& named, std::string_view form) {
  const pursuit::Game& game = named.game;
  const std::vector<std::string>& names = named.names;
  const auto* const graph = std::get_if<Graph>(&game.arena.board);
  if (graph != nullptr && form == "graph6") {
    return {formats::to_graph6(*graph,
                               game.arena.directed ? Graph::Edges::one_way : Graph::Edges::two_way),
            names.empty() ? "This form holds only the graph, without the pieces or the rules."
                          : "This form holds only the graph, without its names, pieces or rules."};
  }
  if (graph != nullptr && form == "edges") {
    return {formats::to_edge_list(named),
            "This form holds the graph and its names, without the pieces or the rules."};
  }
  if (graph != nullptr && form == "leetcode") {
    std::vector<std::string> losses;
    if (!names.empty()) losses.emplace_back("leaves out the vertices' names");
    if (game != pursuit::leetcode_913(*graph)) {
      losses.emplace_back("brings the pieces and rules of problem 913, so it is another game");
    }
    if (losses.empty()) return {formats::to_leetcode(*graph)};
    return {formats::to_leetcode(*graph), "LeetCode's form " + listed(losses) + '.'};
  }
  return {form == "json" ? formats::to_board_json(game, names)
                         : formats::to_board_text(game, names)};
}

formats::NamedPursuit random_like(const formats::NamedPursuit& named) {
  const pursuit::Game& game = named.game;
  const auto* const grid = std::get_if<Grid>(&game.arena.board);
  if (grid == nullptr) return {lab::random_graph_pursuit(game, lab::draw_seed())};
  return {lab::random_pursuit({.size = grid->size(),
                               .cats = static_cast<int>(game.start.cats.size()),
                               .foods = static_cast<int>(game.arena.food.size()),
                               .settings = pursuit::settings().in_force(game)},
                              lab::draw_seed())};
}

duel::Game random_like(const duel::Game& game) {
  return lab::random_duel(
      {.size = game.arena.grid.size(), .settings = duel::settings().in_force(game)},
      lab::draw_seed());
}

hunt::Game random_like(const hunt::Game& game) {
  return lab::random_hunt(lab::recipe_like(game), lab::draw_seed());
}

}  // namespace

Answer write_board(std::string_view body, const Limits& limits) {
  const PageRequest request = read_page_request(body, std::nullopt, limits);
  const auto [text, warning] =
      with_game(request.board, [&](const auto& game) { return written(game, request.want); });
  formats::JsonWriter json;
  return finish(json.begin_object().field("text", text).field("warning", warning));
}

Answer deal_board(std::string_view body, const Limits& limits) {
  return {.json =
              with_game(read_page_request(body, std::nullopt, limits).board,
                        [](const auto& game) { return written(random_like(game), "json").text; })};
}

}  // namespace catmouse::api
