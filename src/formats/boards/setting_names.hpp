#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "catmouse/errors.hpp"
#include "formats/boards/game_kind.hpp"

namespace catmouse::formats {

/// Whether a name is a slip of the fingers away from another, both as bare_name() gives them.
bool is_slip_of(std::string_view typed, std::string_view meant);

/// Whether a name is one for pieces or walls, such as "cats" or "Cheese cells".
bool names_pieces(std::string_view name);

/// The error for such a name, where the pieces cannot be placed so.
InputError pieces_error(std::string_view name, std::string_view instead);

/// Every game's settings by name, whatever its case, hyphens, underscores or spaces.
class SettingNames {
 public:
  /// A slip is taken for one of this game's names before any other's.
  explicit SettingNames(std::optional<GameKind> game = {});

  /// The setting of this name, or null.
  const Setting* find(std::string_view name) const;

  /// The setting that the name is, or is a slip away from, or null.
  const Setting* resembled(std::string_view name) const;

  /// The setting that the first words of a text name, or null, and the text after them.
  std::pair<const Setting*, std::string_view> leading(std::string_view text) const;

  /// Adds a board's own setting, which may be any game's. Throws InputError, with no place, for
  /// an unknown name, a bad value, or one that contradicts an earlier one.
  void add(Settings& settings, std::string_view name, std::string_view value) const;

 private:
  struct Name {
    std::string bare;
    const Setting* setting;
  };

  std::vector<Name> names_;
};

}  // namespace catmouse::formats
