#include "api/workbench/page_request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "api/request.hpp"
#include "core/text.hpp"
#include "formats/text/words.hpp"

namespace catmouse::api {
namespace {

void name_vertices(formats::WrittenGraph& graph, std::vector<std::string> names) {
  if (names.empty()) return;
  if (std::ssize(names) != graph.vertices) throw InputError("each vertex needs one name");
  for (auto* pieces : {&graph.pieces.mice, &graph.pieces.cats, &graph.pieces.food}) {
    for (std::string& typed : *pieces) {
      const int vertex = formats::number_in<int>(typed).value_or(-1);
      if (vertex >= 0 && vertex < graph.vertices) typed = names[vertex];
    }
  }
  graph.names = std::move(names);
}

}  // namespace

PageRequest read_page_request(std::string_view body, std::optional<formats::GameKind> game,
                              const Limits& limits) {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"played", "want", "search", "tree", "plan", "planlabel", "planxy", "planonebased",
       "planreversed", "names", "layout", "mode", "searches", "nohints"});
  Request request = read_request(body, game, keys, limits);
  if (request.boards.size() > 1) throw InputError("this route takes one board");
  formats::Board& board = request.boards.front();
  if (const auto& warnings = request.warnings.front(); !warnings.empty()) {
    throw InputError(warnings.front().message);
  }
  require_fits_page(board);
  if (board.graph) name_vertices(*board.graph, texts_at(board, "names"));
  std::string want = text_at(board, "want").value_or("");
  return {std::move(board), std::move(want), std::move(request.limits)};
}

void require_fits_page(const formats::Board& board) {
  constexpr int max_side = 512;
  constexpr int max_vertices = 64;
  if (board.graph && board.graph->vertices > max_vertices) {
    throw InputError(fmt::format("the workbench draws graphs of up to {} vertices, and this one "
                                 "has {}; the command line takes larger ones",
                                 max_vertices, grouped(board.graph->vertices)),
                     {.line = board.line});
  }
  const Size size = board.grid.size();
  if (size.rows <= max_side && size.cols <= max_side) return;
  throw InputError(fmt::format("the workbench shows boards up to {0}x{0}, and this one is {1}; "
                               "the command line takes larger ones",
                               max_side, to_text(size)),
                   {.line = board.line});
}

void require_want(const PageRequest& request, std::initializer_list<std::string_view> wants) {
  if (std::ranges::count(wants, request.want) > 0) return;
  throw InputError(fmt::format("this route gives no {}", formats::shown(request.want)));
}

formats::NumberLists places_at(const formats::Board& board, std::string_view key) {
  formats::NumberLists places;
  if (board.graph) {
    for (const int vertex : vertices_at(board, key)) places.push_back({vertex});
  } else {
    for (const Cell cell : cells_at(board, key)) places.push_back({cell.row, cell.col});
  }
  return places;
}

questions::Reply ask_for_page(formats::GameKind game, const PageRequest& request,
                              const questions::Subject& subject, std::span<const int> begun) {
  return questions::ask(questions::find(game, request.want),
                        {.subject = subject,
                         .manner = {.wants = {.sentence = true}},
                         .limits = request.limits,
                         .begun = begun});
}

std::optional<Refused> play_each(std::size_t count, const std::function<void(std::size_t)>& play) {
  for (std::size_t index = 0; index < count; ++index) {
    try {
      play(index);
    } catch (const InputError& error) {
      return Refused{index, error.what()};
    }
  }
  return std::nullopt;
}

Answer finish(formats::JsonWriter& json, const std::optional<Refused>& refused) {
  if (refused) {
    json.key("refused").begin_object().field("index", refused->index);
    json.field("message", refused->message).end_object();
  }
  return {.json = json.end_object().take_line()};
}

}  // namespace catmouse::api
