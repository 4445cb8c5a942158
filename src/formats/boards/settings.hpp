#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/boards/board.hpp"

namespace catmouse::formats {

enum class Setting : std::uint8_t { game, cat_jump, mouse_jump, turn_limit, to_move, mouse_speed };

/// "cat-jump"
std::string_view name_of(Setting setting);

/// "duel"
std::string_view name_of(GameKind game);

/// The setting with this name, whatever its case, hyphens, underscores or spaces.
std::optional<Setting> find_setting(std::string_view name);

/// The setting that a name is, or is a slip of the fingers away from.
std::optional<Setting> resembled_setting(std::string_view name);

/// Sets one setting from its name, in any spelling, and its value as typed.
/// Throws InputError, with no place, for an unknown name or a bad value.
void set_setting(Settings& settings, std::string_view name, std::string_view value);

/// The same for a board's own settings, where it is also an error to contradict an earlier one.
void add_setting(Settings& settings, std::string_view name, std::string_view value);
void add_setting(Settings& settings, Setting setting, std::string_view value);

}  // namespace catmouse::formats
