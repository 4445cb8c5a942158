#include "formats/boards/game_kind.hpp"

#include <algorithm>

#include "duel/settings.hpp"
#include "hunt/settings.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {

std::string_view name_of(GameKind game) {
  return setting_fields::word_of(game_setting(), static_cast<int>(game));
}

std::span<const Setting> settings_of(GameKind game) {
  switch (game) {
    case GameKind::duel:
      return duel::settings().all();
    case GameKind::hunt:
      return hunt::settings().all();
    case GameKind::pursuit:
      return pursuit::settings().all();
  }
  return {};
}

const Setting* setting_of(GameKind game, std::string_view name) {
  const std::span<const Setting> settings = settings_of(game);
  const auto found = std::ranges::find(settings, name, &Setting::name);
  return found == settings.end() ? nullptr : &*found;
}

const Setting& game_setting() {
  static const Setting game{
      .name = "game", .choices = "duel|hunt|pursuit", .type = Setting::Type::choice, .key = "game"};
  return game;
}

bool is_of(std::optional<GameKind> game, const Setting& setting) {
  return !game || &setting == &game_setting() || setting_of(*game, setting.name) != nullptr;
}

std::optional<GameKind> stated_game(const Settings& settings) {
  const SettingValue* value = settings.find(game_setting().name);
  if (value == nullptr) return std::nullopt;
  return setting_fields::from_value<GameKind>(game_setting(), *value);
}

}  // namespace catmouse::formats
