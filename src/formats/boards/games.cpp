#include "formats/boards/games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "duel/rules.hpp"
#include "duel/settings.hpp"
#include "hunt/rules.hpp"
#include "hunt/settings.hpp"

namespace catmouse::formats {
namespace {

/// How messages speak of a kind of piece.
struct PieceWords {
  std::string_view name;
  std::string_view plural;
  char letter;
  std::string_view override_name;
};

constexpr PieceWords mouse_words{"mouse", "mice", 'M', "mouse"};
constexpr PieceWords cat_words{"cat", "cats", 'C', "cat"};
constexpr PieceWords food_words{"food", "foods", 'F', "food"};
constexpr PieceWords cheese_words{"cheese", "cheeses", 'F', "food"};

void refuse_other_games(GameKind game, const Settings& stated) {
  if (const auto other = stated_game(stated); other && other != game) {
    throw InputError(fmt::format("this board is a {0}; use 'catmouse {0} solve'", name_of(*other)));
  }
  for (const Settings::Entry& entry : stated) {
    const std::string_view name = entry.setting->name;
    if (is_of(game, *entry.setting)) continue;
    std::vector<std::string> owners;
    std::vector<std::string> commands;
    for (const GameKind other : game_kinds) {
      if (setting_of(other, name) == nullptr) continue;
      owners.push_back(fmt::format("the {}", name_of(other)));
      commands.push_back(fmt::format("'catmouse {} solve'", name_of(other)));
    }
    throw InputError(fmt::format("{} is a setting of {}; remove it, or use {}", name,
                                 listed(owners), listed(commands, "or")));
  }
}

void require_settings(GameKind game, const Settings& stated) {
  std::vector<std::string> missing;
  for (const Setting& setting : settings_of(game)) {
    if (setting.required && !stated.find(setting.name)) missing.emplace_back(setting.name);
  }
  if (missing.empty()) return;
  throw InputError(fmt::format("a {} needs {}; state {} with the board", name_of(game),
                               listed(missing), missing.size() == 1 ? "it" : "them"),
                   {}, missing);
}

void require_some(const std::vector<Cell>& cells, const PieceWords& piece) {
  if (!cells.empty()) return;
  throw InputError(fmt::format("the board has no {}; mark it with {}", piece.name, piece.letter),
                   {}, {std::string(piece.override_name)});
}

Cell only_one(const std::vector<Cell>& cells, const PieceWords& piece) {
  require_some(cells, piece);
  if (cells.size() == 1) return cells.front();
  throw InputError(
      fmt::format("a duel has one {}, but the board has {} (at {}{} {}{}); for several, use "
                  "'catmouse {} solve'",
                  piece.name, counted(cells.size(), piece.name, piece.plural), to_text(cells[0]),
                  cells.size() == 2 ? " and" : ";", to_text(cells[1]),
                  cells.size() == 2 ? "" : " and more", piece.letter == 'M' ? "hunt" : "pursuit"));
}

/// A duel without its players. Takes the board's grid.
duel::Game take_arena(Board& board, const Overrides& overrides) {
  prepare(GameKind::duel, board, overrides);
  duel::Game game{
      .arena = {.grid = std::move(board.grid), .food = only_one(board.pieces.food, food_words)}};
  duel::settings().apply(board.settings, game);
  return game;
}

void require_no_walls(const Grid& grid) {
  if (floor_count(grid) == grid.size().cell_count()) return;
  int index = 0;
  while (grid.is_floor(grid.size().cell_at(index))) ++index;
  throw InputError(fmt::format(
      "a hunt has no walls, but there is one at {}; for a duel, use 'catmouse duel solve'",
      to_text(grid.size().cell_at(index))));
}

}  // namespace

void prepare(GameKind game, Board& board, const Overrides& overrides) {
  if (board.graph && game != GameKind::pursuit) {
    throw InputError(fmt::format(
        "this is a graph, and a {} needs a grid; use 'catmouse pursuit solve'", name_of(game)));
  }
  board.settings.set_all(overrides.settings);
  refuse_other_games(game, board.settings);
  require_settings(game, board.settings);
  for (const auto kind : {&Pieces::mice, &Pieces::cats, &Pieces::food}) {
    if ((overrides.pieces.*kind).empty()) continue;
    board.pieces.*kind = overrides.pieces.*kind;
    // Cats and mice are numbered in reading order, but the food's order can break a tie.
    if (kind != &Pieces::food) std::ranges::sort(board.pieces.*kind);
  }
}

duel::Game to_duel(Board board, const Overrides& overrides) {
  duel::Game game = take_arena(board, overrides);
  game.start.mouse = only_one(board.pieces.mice, mouse_words);
  game.start.cat = only_one(board.pieces.cats, cat_words);
  duel::require_valid(game);
  return game;
}

SurveyInput to_survey_input(Board board, const Overrides& overrides) {
  duel::Game game = take_arena(board, overrides);
  duel::require_valid(game.arena);
  return {std::move(game.arena), game.start.to_move};
}

hunt::Game to_hunt(Board board, const Overrides& overrides) {
  prepare(GameKind::hunt, board, overrides);
  require_no_walls(board.grid);
  require_some(board.pieces.cats, cat_words);
  require_some(board.pieces.mice, mouse_words);
  require_some(board.pieces.food, cheese_words);
  hunt::Game game{.size = board.grid.size(),
                  .cats = std::move(board.pieces.cats),
                  .mice = std::move(board.pieces.mice),
                  .cheeses = std::move(board.pieces.food)};
  hunt::settings().apply(board.settings, game);
  hunt::require_valid(game);
  return game;
}

std::optional<GameKind> evident_game(const Board& board) {
  if (board.graph) return GameKind::pursuit;
  if (const auto stated = stated_game(board.settings)) return stated;
  const auto takes_settings = [&](GameKind game) {
    return std::ranges::all_of(board.settings, [&](const Settings::Entry& entry) {
      return setting_of(game, entry.setting->name) != nullptr;
    });
  };
  const auto& [mice, cats, food] = board.pieces;
  const bool has_walls = floor_count(board.grid) < board.grid.size().cell_count();
  const bool has_several = mice.size() > 1 || cats.size() > 1 || food.size() > 1;
  const bool may_be_duel = takes_settings(GameKind::duel) && !has_several;
  const bool may_be_hunt = takes_settings(GameKind::hunt) && !has_walls;
  if (may_be_duel && may_be_hunt) return std::nullopt;
  if (may_be_hunt) return GameKind::hunt;
  return may_be_duel || !takes_settings(GameKind::pursuit) ? GameKind::duel : GameKind::pursuit;
}

}  // namespace catmouse::formats
