#include "catmouse/read.hpp"

#include <cstdint>
#include <optional>
#include <utility>

#include "formats/boards/board_reader.hpp"
#include "formats/boards/games.hpp"
#include "formats/boards/reading_options.hpp"
#include "formats/boards/setting_names.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/plans/plan_reader.hpp"

namespace catmouse {
namespace {

pursuit::Game game_of(formats::Board board, const formats::Overrides& overrides) {
  return formats::to_pursuit(std::move(board), overrides).game;
}

pursuit::Arena arena_of(formats::Board board, const formats::Overrides& overrides) {
  return formats::to_bare_pursuit(std::move(board), overrides).game.arena;
}

template <typename Game>
std::vector<Game> read_all(std::string_view text, const ReadOptions& options,
                           formats::GameKind kind,
                           Game (*to_game)(formats::Board, const formats::Overrides&)) {
  formats::Overrides overrides{.pieces = {options.mice, options.cats, options.food}};
  const formats::SettingNames names(kind);
  for (const auto& [name, value] : options.settings) names.add(overrides.settings, name, value);

  formats::ReaderOptions reading{.file = options.file, .warn = options.on_warning, .game = kind};
  for (const auto& [name, typed] : {std::pair{"form", options.form},
                                    {"header", options.header},
                                    {"symbols", options.symbols},
                                    {"wall", options.wall},
                                    {"floor", options.floor}}) {
    if (!typed.empty()) formats::set_reading_option(name, typed, reading);
  }
  std::vector<Game> games;
  formats::BoardReader reader(formats::bytes_of(text), reading);
  while (std::optional<formats::Board> board = reader.next()) {
    const Place place{options.file, board->line};
    try {
      games.push_back(to_game(std::move(*board), overrides));
    } catch (const InputError& error) {
      throw error.at(place);
    }
  }
  return games;
}

}  // namespace

template <>
std::vector<duel::Game> read_games(std::string_view text, const ReadOptions& options) {
  return read_all(text, options, formats::GameKind::duel, formats::to_duel);
}

template <>
std::vector<hunt::Game> read_games(std::string_view text, const ReadOptions& options) {
  return read_all(text, options, formats::GameKind::hunt, formats::to_hunt);
}

template <>
std::vector<pursuit::Game> read_games(std::string_view text, const ReadOptions& options) {
  return read_all(text, options, formats::GameKind::pursuit, game_of);
}

template <>
std::vector<pursuit::Arena> read_games(std::string_view text, const ReadOptions& options) {
  return read_all(text, options, formats::GameKind::pursuit, arena_of);
}

std::optional<hunt::Plan> read_plan(std::string_view text, const hunt::Game& game,
                                    const PlanReadOptions& options) {
  const std::string decoded = formats::read_answers_text(formats::bytes_of(text), UINT64_MAX);
  return formats::read_answer(decoded, game,
                              {.file = options.file,
                               .warn = options.on_warning,
                               .notation = {options.xy, options.one_based, options.reversed},
                               .label = options.label})
      .plan;
}

std::vector<duel::Game> read_duels(std::string_view text) { return read_games<duel::Game>(text); }

std::vector<hunt::Game> read_hunts(std::string_view text) { return read_games<hunt::Game>(text); }

}  // namespace catmouse
