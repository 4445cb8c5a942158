#include <optional>
#include <string>

#include "api/request.hpp"
#include "api/workbench/drafts.hpp"
#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "core/machine.hpp"
#include "formats/links/link.hpp"
#include "formats/text/words.hpp"

namespace catmouse::api {

Answer write_link(std::string_view body, const Limits& limits) {
  const formats::Board board = read_page_request(body, std::nullopt, limits).board;
  if (!formats::stated_game(board.settings)) throw InputError("a link needs its game");
  formats::NumberLists layout;
  for (const Cell spot : cells_at(board, "layout")) layout.push_back({spot.row, spot.col});
  const formats::Link link{.board = board,
                           .moves = places_at(board, "played"),
                           .layout = layout,
                           .mode = text_at(board, "mode").value_or(""),
                           .searches = texts_at(board, "searches"),
                           .hints = !flag_at(board, "nohints"),
                           .plan = text_at(board, "plan").value_or(""),
                           .plan_label = text_at(board, "planlabel").value_or(""),
                           .plan_xy = flag_at(board, "planxy"),
                           .plan_one_based = flag_at(board, "planonebased"),
                           .plan_reversed = flag_at(board, "planreversed")};
  formats::JsonWriter json;
  return finish(json.begin_object().field("fragment", formats::to_fragment(link)));
}

Answer open_link(std::string_view body, const Limits& limits) {
  formats::ReadingMemory(memory_limit(limits)).require(body.size() * formats::memory_a_link_byte);
  const formats::Link link = formats::parse_link(formats::trimmed(body, " \t\r\n"));
  // A board with something missing is completed for the user, but a link has been cut short.
  with_game(link.board, [](const auto& /*game*/) {});
  formats::JsonWriter json;
  json.begin_object().key("link").begin_object().key("board").raw(draft_of(link.board));
  json.field("moves", link.moves).field("layout", link.layout).field("mode", link.mode);
  json.field("searches", link.searches).field("hints", link.hints).key("plan").begin_object();
  json.field("text", link.plan).field("label", link.plan_label).field("xy", link.plan_xy);
  json.field("oneBased", link.plan_one_based).field("reversed", link.plan_reversed);
  return finish(json.end_object().end_object());
}

}  // namespace catmouse::api
