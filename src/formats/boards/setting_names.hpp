#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/boards/game_kind.hpp"

namespace catmouse::formats {

/// Whether a name is a slip of the fingers away from another, both as bare_name() gives them.
bool is_slip_of(std::string_view typed, std::string_view meant);

/// Tells which names in the boards of one game are settings. A name matches whatever its case,
/// hyphens, underscores or spaces.
///
/// Some names are *reserved*: they can be nothing but a setting. The others came after format
/// version 1, whose files may have them as titles or as keys of their own, and so they count only
/// where their value shows what is meant.
class SettingNames {
 public:
  /// With no game, a board may be of any.
  explicit SettingNames(std::optional<GameKind> game = {});

  /// The reserved setting of this name, or null.
  const Setting* find(std::string_view name) const;

  /// The reserved setting that the name is, or is a slip away from, or null.
  const Setting* resembled(std::string_view name) const;

  /// The setting, not a reserved one, that the name is or resembles and that the value is one of.
  const Setting* plainly_set(std::string_view name, std::string_view value) const;

  /// Whether the name is exactly that of a setting that is not reserved.
  bool is_newer(std::string_view name) const;

  /// Adds a board's own setting, which may be any game's. Throws InputError, with no place, for
  /// an unknown name, a bad value, or one that contradicts an earlier one.
  void add(Settings& settings, std::string_view name, std::string_view value) const;

 private:
  enum class Standing : std::uint8_t { reserved, newer, foreign };

  struct Name {
    std::string bare;
    const Setting* setting;
    Standing standing;
  };

  const Name* match(std::string_view name) const;
  const Name* match_loosely(std::string_view name, std::optional<Standing> standing) const;

  /// The game's own come first.
  std::vector<Name> names_;
};

}  // namespace catmouse::formats
