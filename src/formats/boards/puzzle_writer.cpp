#include "formats/boards/puzzle_writer.hpp"

#include <fmt/format.h>

#include "duel/settings.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/links/link.hpp"
#include "formats/text/json_writer.hpp"

namespace catmouse::formats {

std::string to_puzzle_json(const lab::Puzzle& puzzle) {
  JsonWriter json;
  json.begin_object().field("grid", rows_of(puzzle.game));
  write_settings(json, duel::settings().written(puzzle.game));
  json.field("difficulty", puzzle.difficulty).key("solution").begin_array();
  for (const auto& [by, to] : puzzle.solution) {
    json.begin_object().field("by", by).field("to", to).end_object();
  }
  json.end_array().field("link", to_address(puzzle.game, Showing::unsolved));
  return json.end_object().take_line();
}

std::string to_puzzle_text(const lab::Puzzle& puzzle, std::size_t number) {
  return fmt::format("// Puzzle {}, of difficulty {}: reach the food in {} moves.\n// {}\n{}",
                     number, puzzle.difficulty, (puzzle.solution.size() + 1) / 2,
                     to_address(puzzle.game, Showing::unsolved), to_board_text(puzzle.game));
}

}  // namespace catmouse::formats
