#pragma once

/// The options that say how to read boards. Every face makes its own from this table.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/boards/board_reader.hpp"

namespace catmouse::formats {

struct ReadingOption {
  /// As a flag spells it, and as an InputError's remedies do.
  std::string_view name;
  /// Stands for its value in help.
  std::string_view placeholder;
  std::string help;
  /// Throws InputError, with no place, for a bad value.
  void (*apply)(std::string_view typed, ReaderOptions& options);
  /// None if it is for every game.
  std::optional<GameKind> game;

  bool is_for(GameKind asked) const { return game.value_or(asked) == asked; }
};

std::span<const ReadingOption> reading_options();

/// Applies the option of this name. Throws InputError if there is none, or for a bad value.
void set_reading_option(std::string_view name, std::string_view typed, ReaderOptions& options);

}  // namespace catmouse::formats
