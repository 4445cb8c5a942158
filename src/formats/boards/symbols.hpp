#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace catmouse::formats {

/// The characters with which rows draw the cat, the mouse, the food and the floor.
class Symbols {
 public:
  /// `C`, `M`, `F` and `.`
  Symbols() = default;
  /// Reads "CAT,MOUSE,FOOD,FLOOR". Throws InputError, with no place.
  explicit Symbols(std::string_view list);

  bool are_usual() const { return are_usual_; }

  /// The text with the usual letter for each symbol.
  std::string translated(std::string_view text) const;

  /// The usual letters for a line's symbols, if it has some and nothing else but padding.
  std::optional<std::string> only_cells_in(std::string_view line) const;

 private:
  /// Takes the first symbol or byte, and gives its usual letter, or '\0' if it is no symbol.
  char take_symbol(std::string_view& text) const;

  std::array<std::string, 4> symbols_{"C", "M", "F", "."};
  bool are_usual_ = true;
};

/// What may stand between and around the cells of a row.
inline constexpr std::string_view cell_padding = " \t,;\"";

}  // namespace catmouse::formats
