#include "formats/boards/settings.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

#include "catmouse/hunt.hpp"
#include "core/text.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

// Both are in the order of the enumeration.
constexpr std::array<std::string_view, 6> names{"game",       "cat-jump", "mouse-jump",
                                                "turn-limit", "to-move",  "mouse-speed"};
constexpr std::array<std::string_view, 6> bare_names{"game",      "catjump", "mousejump",
                                                     "turnlimit", "tomove",  "mousespeed"};

Setting nearest_setting(std::string_view name) {
  return *find_setting(nearest_name(bare_name(name), bare_names));
}

Setting require_setting(std::string_view name) {
  if (const auto setting = find_setting(name)) return *setting;
  throw InputError(fmt::format("unknown setting {}; did you mean {}?", shown(name),
                               name_of(nearest_setting(name))));
}

[[noreturn]] void refuse(Setting setting, std::string_view wanted, std::string_view value) {
  throw InputError(
      value.empty() ? fmt::format("{} has no value; it must be {}", name_of(setting), wanted)
                    : fmt::format("{} must be {}, not {}", name_of(setting), wanted, shown(value)));
}

int read_count(Setting setting, std::string_view value, std::string_view wanted) {
  const int count = whole_number(value).value_or(0);
  if (count < 1) refuse(setting, wanted, value);
  return count;
}

TurnLimit read_turn_limit(std::string_view value) {
  if (is_word(value, "none")) return {};
  // That is one in English, and a thousand in German.
  if (value.ends_with(".000")) refuse(Setting::turn_limit, "written without a point", value);
  return {read_count(Setting::turn_limit, value, "a whole number of 1 or more, or none")};
}

int read_mouse_speed(std::string_view value) {
  const int speed = whole_number(value).value_or(0);
  if (speed < 1 || speed > hunt::Game::max_mouse_speed) {
    refuse(Setting::mouse_speed,
           fmt::format("a whole number from 1 to {}", hunt::Game::max_mouse_speed), value);
  }
  return speed;
}

GameKind read_game(std::string_view value) {
  if (is_word(value, "duel")) return GameKind::duel;
  if (is_word(value, "hunt")) return GameKind::hunt;
  refuse(Setting::game, "duel or hunt", value);
}

Side read_side(std::string_view value) {
  if (is_word(value, "mouse")) return Side::mouse;
  if (is_word(value, "cat")) return Side::cat;
  refuse(Setting::to_move, "mouse or cat", value);
}

/// Calls `store` with the setting's field and the value read for it.
template <typename Store>
void read_setting(Settings& settings, Setting setting, std::string_view typed, Store store) {
  constexpr std::string_view jump = "a whole number of 1 or more";
  const std::string_view value = trimmed(unquoted(trimmed(typed)));
  switch (setting) {
    case Setting::game:
      return store(settings.game, read_game(value));
    case Setting::cat_jump:
      return store(settings.cat_jump, read_count(setting, value, jump));
    case Setting::mouse_jump:
      return store(settings.mouse_jump, read_count(setting, value, jump));
    case Setting::turn_limit:
      return store(settings.turn_limit, read_turn_limit(value));
    case Setting::to_move:
      return store(settings.to_move, read_side(value));
    case Setting::mouse_speed:
      return store(settings.mouse_speed, read_mouse_speed(value));
  }
}

}  // namespace

std::string_view name_of(Setting setting) { return names.at(static_cast<std::size_t>(setting)); }

std::string_view name_of(GameKind game) { return game == GameKind::duel ? "duel" : "hunt"; }

std::optional<Setting> find_setting(std::string_view name) {
  const std::string letters = bare_name(name);
  for (std::size_t index = 0; index < bare_names.size(); ++index) {
    if (letters == bare_names[index]) return static_cast<Setting>(index);
  }
  return std::nullopt;
}

std::optional<Setting> resembled_setting(std::string_view name) {
  const std::string letters = bare_name(name);
  for (std::size_t index = 0; index < bare_names.size(); ++index) {
    const std::string_view meant = bare_names[index];
    // A short name is close to ordinary words, as "game" is to "name".
    const bool is_short = meant.size() < 7;
    if (is_short && !letters.starts_with(meant.front())) continue;
    if (edit_distance(letters, meant) <= (is_short ? 1 : 2)) return static_cast<Setting>(index);
  }
  return std::nullopt;
}

void set_setting(Settings& settings, std::string_view name, std::string_view value) {
  read_setting(settings, require_setting(name), value,
               [](auto& field, auto read) { field = read; });
}

void add_setting(Settings& settings, std::string_view name, std::string_view value) {
  add_setting(settings, require_setting(name), value);
}

void add_setting(Settings& settings, Setting setting, std::string_view value) {
  read_setting(settings, setting, value, [&](auto& field, auto read) {
    if (field && field != read) {
      throw InputError(fmt::format("{} is given twice, with different values", name_of(setting)));
    }
    field = read;
  });
}

}  // namespace catmouse::formats
