#include "pursuit/settings.hpp"

namespace catmouse::pursuit {

const SettingsTable<Game>& settings() {
  static const SettingsTable<Game> table{
      bind_setting<Game, &Game::arena, &Arena::cat_moves>({
          .name = "cat-moves",
          .help = "How a cat moves on a grid",
      }),
      bind_setting<Game, &Game::arena, &Arena::mouse_moves>({
          .name = "mouse-moves",
          .help = "How the mouse moves on a grid",
      }),
      bind_setting<Game, &Game::arena, &Arena::cat_pass>({
          .name = "cat-pass",
          .help = "Whether a cat that has a move may stay",
      }),
      bind_setting<Game, &Game::arena, &Arena::mouse_pass>({
          .name = "mouse-pass",
          .help = "Whether the mouse may stay when it has a move",
      }),
      bind_setting<Game, &Game::arena, &Arena::lazy>({
          .name = "lazy",
          .help = "Whether only one cat moves in a turn",
      }),
      bind_setting<Game, &Game::arena, &Arena::cat_on_food>({
          .name = "cat-on-food",
          .help = "Whether a cat wins on food, may not land there, or just stands there",
          .choices = "wins|barred|allowed",
      }),
      bind_setting<Game, &Game::start, &Position::to_move>({
          .name = "to-move",
          .help = "Who moves first",
          .choices = "mouse|cat",
      }),
      bind_setting<Game, &Game::arena, &Arena::directed>({
          .name = "directed",
          .help = "Whether a graph's edges are one-way",
      }),
  };
  return table;
}

}  // namespace catmouse::pursuit
