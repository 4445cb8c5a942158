#include "formats/boards/games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "duel/rules.hpp"
#include "formats/boards/settings.hpp"
#include "hunt/rules.hpp"

namespace catmouse::formats {
namespace {

/// How messages speak of a kind of piece.
struct Piece {
  std::string_view name;
  std::string_view plural;
  char letter;
  std::string_view flag;
};

constexpr Piece mouse{"mouse", "mice", 'M', "--mouse"};
constexpr Piece cat{"cat", "cats", 'C', "--cat"};
constexpr Piece food{"food", "foods", 'F', "--food"};
constexpr Piece cheese{"cheese", "cheeses", 'F', "--food"};

void lay_over(Board& board, const Overrides& overrides) {
  const auto lay_setting = [&](auto field) {
    if (overrides.settings.*field) board.settings.*field = overrides.settings.*field;
  };
  lay_setting(&Settings::cat_jump);
  lay_setting(&Settings::mouse_jump);
  lay_setting(&Settings::turn_limit);
  lay_setting(&Settings::to_move);
  lay_setting(&Settings::mouse_speed);
  for (const auto kind : {&Pieces::mice, &Pieces::cats, &Pieces::food}) {
    if (!(overrides.pieces.*kind).empty()) board.pieces.*kind = overrides.pieces.*kind;
  }
}

/// A stated setting that only this game has.
std::optional<Setting> setting_of(GameKind game, const Settings& settings) {
  if (game == GameKind::hunt) {
    return settings.mouse_speed ? std::optional(Setting::mouse_speed) : std::nullopt;
  }
  if (settings.cat_jump) return Setting::cat_jump;
  if (settings.mouse_jump) return Setting::mouse_jump;
  if (settings.turn_limit) return Setting::turn_limit;
  if (settings.to_move) return Setting::to_move;
  return std::nullopt;
}

void refuse_if_of(GameKind other, const Settings& settings) {
  if (settings.game == other) {
    throw InputError(fmt::format("this board is a {0}; use 'catmouse {0} solve'", name_of(other)));
  }
  if (const auto setting = setting_of(other, settings)) {
    throw InputError(
        fmt::format("{1} is a setting of the {0}; remove it, or use 'catmouse {0} solve'",
                    name_of(other), name_of(*setting)));
  }
}

void require_some(const std::vector<Cell>& cells, const Piece& piece) {
  if (!cells.empty()) return;
  throw InputError(fmt::format("the board has no {}; mark it with {}, or give {} ROW,COL",
                               piece.name, piece.letter, piece.flag));
}

Cell only_one(const std::vector<Cell>& cells, const Piece& piece) {
  require_some(cells, piece);
  if (cells.size() == 1) return cells.front();
  throw InputError(fmt::format("a duel has one {}, but the board has {} (at {}{} {}{})", piece.name,
                               counted(cells.size(), piece.name, piece.plural), to_text(cells[0]),
                               cells.size() == 2 ? " and" : ";", to_text(cells[1]),
                               cells.size() == 2 ? "" : " and more"));
}

void require_jumps(const Settings& settings) {
  if (settings.cat_jump && settings.mouse_jump) return;
  if (!settings.cat_jump && !settings.mouse_jump) {
    throw InputError(
        "a duel needs both jumps; state cat-jump and mouse-jump with the board, or give "
        "--cat-jump N --mouse-jump N");
  }
  throw InputError(fmt::format(
      "a duel needs both jumps, but {0} is missing; state it with the board, or give --{0} N",
      name_of(settings.cat_jump ? Setting::mouse_jump : Setting::cat_jump)));
}

/// Takes the board's grid.
duel::Arena take_arena(Board& board) {
  const Settings& settings = board.settings;
  refuse_if_of(GameKind::hunt, settings);
  require_jumps(settings);
  duel::Arena arena{.grid = std::move(board.grid),
                    .food = only_one(board.pieces.food, food),
                    .cat_jump = *settings.cat_jump,
                    .mouse_jump = *settings.mouse_jump};
  if (settings.turn_limit) arena.turn_limit = settings.turn_limit->turns;
  return arena;
}

void require_no_walls(const Grid& grid) {
  if (floor_count(grid) == grid.size().cell_count()) return;
  int index = 0;
  while (grid.is_floor(grid.size().cell_at(index))) ++index;
  throw InputError(fmt::format(
      "a hunt has no walls, but there is one at {}; for a duel, use 'catmouse duel solve'",
      to_text(grid.size().cell_at(index))));
}

std::vector<Cell> in_reading_order(std::vector<Cell> cells, const Piece& piece) {
  require_some(cells, piece);
  std::ranges::sort(cells);
  return cells;
}

}  // namespace

duel::Game to_duel(Board board, const Overrides& overrides) {
  lay_over(board, overrides);
  duel::Game game{.arena = take_arena(board),
                  .start = {.mouse = only_one(board.pieces.mice, mouse),
                            .cat = only_one(board.pieces.cats, cat),
                            .to_move = board.settings.to_move.value_or(Side::mouse)}};
  duel::require_valid(game);
  return game;
}

SurveyInput to_survey_input(Board board, const Overrides& overrides) {
  lay_over(board, overrides);
  SurveyInput input{take_arena(board), board.settings.to_move.value_or(Side::mouse)};
  duel::require_valid(input.arena);
  return input;
}

hunt::Game to_hunt(Board board, const Overrides& overrides) {
  lay_over(board, overrides);
  refuse_if_of(GameKind::duel, board.settings);
  require_no_walls(board.grid);
  hunt::Game game{.size = board.grid.size(),
                  .cats = in_reading_order(std::move(board.pieces.cats), cat),
                  .mice = in_reading_order(std::move(board.pieces.mice), mouse),
                  .cheeses = in_reading_order(std::move(board.pieces.food), cheese),
                  .mouse_speed = board.settings.mouse_speed.value_or(1)};
  hunt::require_valid(game);
  return game;
}

}  // namespace catmouse::formats
