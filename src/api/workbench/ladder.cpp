#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/text/words.hpp"
#include "lab/puzzles.hpp"

namespace catmouse::api {

Answer list_puzzles(std::string_view body, const Limits& limits) {
  constexpr std::uint64_t rungs = 10;
  const auto seed = formats::number_in<std::uint64_t>(body);
  if (!seed) throw InputError("this route takes a seed, and nothing else");
  formats::JsonWriter json;
  json.begin_object().key("puzzles").begin_array();
  for (const lab::Puzzle& puzzle : lab::make_puzzles({}, *seed, rungs, limits)) {
    json.raw(formats::to_board_json(puzzle.game));
  }
  return finish(json.end_array());
}

}  // namespace catmouse::api
