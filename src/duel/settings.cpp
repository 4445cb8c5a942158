#include "duel/settings.hpp"

namespace catmouse::duel {

const SettingsTable<Game>& settings() {
  static const SettingsTable<Game> table{
      bind_setting<Game, &Game::arena, &Arena::cat_jump>({
          .name = "cat-jump",
          .help = "The cat's longest jump",
          .required = true,
      }),
      bind_setting<Game, &Game::arena, &Arena::mouse_jump>({
          .name = "mouse-jump",
          .help = "The mouse's longest jump",
          .required = true,
      }),
      bind_setting<Game, &Game::arena, &Arena::turn_limit>({
          .name = "turn-limit",
          .help = "The last turn on which the mouse may win",
      }),
      bind_setting<Game, &Game::start, &Position::to_move>({
          .name = "to-move",
          .help = "Who moves first",
          .choices = "mouse|cat",
      }),
  };
  return table;
}

}  // namespace catmouse::duel
