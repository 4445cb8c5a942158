#include "api/workbench/page_request.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "api/request.hpp"
#include "core/text.hpp"

namespace catmouse::api {

PageRequest read_page_request(std::string_view body, std::optional<formats::GameKind> game,
                              const Limits& limits) {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"played", "want", "search", "tree", "plan", "planxy", "planonebased"});
  Request request = read_request(body, game, keys, limits);
  if (request.boards.size() > 1) throw InputError("this route takes one board");
  formats::Board& board = request.boards.front();
  require_fits_page(board);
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
