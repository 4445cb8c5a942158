#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/setting.hpp"

namespace catmouse::formats {

enum class GameKind : std::uint8_t { duel, hunt, pursuit };

inline constexpr std::array game_kinds{GameKind::duel, GameKind::hunt, GameKind::pursuit};

/// "duel"
std::string_view name_of(GameKind game);

/// The rows of the game's table.
std::span<const Setting> settings_of(GameKind game);

/// The game's own row for a name as it is spelt there, or null.
const Setting* setting_of(GameKind game, std::string_view name);

/// The setting `game`, by which a board says what it is.
const Setting& game_setting();

/// Whether a setting is `game` or one of that game's. A board of no known game may have any.
bool is_of(std::optional<GameKind> game, const Setting& setting);

/// The value of `game`, if it is among these.
std::optional<GameKind> stated_game(const Settings& settings);

}  // namespace catmouse::formats
