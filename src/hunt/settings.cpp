#include "hunt/settings.hpp"

namespace catmouse::hunt {

const SettingsTable<Game>& settings() {
  static const SettingsTable<Game> table{
      bind_setting<Game, &Game::mouse_speed>({
          .name = "mouse-speed",
          .help = "Steps that a mouse takes a move",
          .most = Game::max_mouse_speed,
          .in_version_1 = true,
          .always_written = true,
      }),
  };
  return table;
}

}  // namespace catmouse::hunt
