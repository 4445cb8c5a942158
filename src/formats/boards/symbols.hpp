#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace catmouse::formats {

/// The characters with which rows draw their cells. Errors are InputErrors with no place.
class Symbols {
 public:
  /// `C`, `M`, `F` and `.`
  Symbols() = default;
  explicit Symbols(std::string_view list) { name(list); }

  /// Reads "CAT,MOUSE,FOOD,FLOOR".
  void name(std::string_view list);
  /// Makes each of the characters a further way to write a letter, such as '#'.
  void add(std::string_view characters, char letter);

  bool are_usual() const { return symbols_.empty() && !space_is_floor_; }
  /// Rows are then taken as typed, and short ones are filled with floor.
  bool space_is_floor() const { return space_is_floor_; }

  /// The text with the usual letter for each symbol. Spaces stay.
  std::string translated(std::string_view text) const;

  /// The usual letters for a line's symbols, if it has some and nothing else but padding.
  std::optional<std::string> only_cells_in(std::string_view line) const;

 private:
  struct Symbol {
    std::string text;
    char letter;
  };

  void learn(std::string_view symbol, char letter);
  /// Takes the first symbol or byte, and gives its usual letter, or '\0' if it is no symbol.
  char take_symbol(std::string_view& text) const;

  std::vector<Symbol> symbols_;
  bool are_named_ = false;
  bool space_is_floor_ = false;
};

/// What may stand between and around the cells of a row.
inline constexpr std::string_view cell_padding = " \t,;\"";

}  // namespace catmouse::formats
