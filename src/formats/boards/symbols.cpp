#include "formats/boards/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catmouse/errors.hpp"
#include "formats/text/glyphs.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

constexpr std::string_view usual_letters = "CMF.";

/// Follows a character to ask for it in colour. Editors and terminals add and drop it at will.
constexpr std::string_view emoji_selector = "\ufe0f";

}  // namespace

Symbols::Symbols(std::string_view list) : are_usual_(false) {
  if (std::ranges::count(list, ',') != 3) {
    throw InputError(fmt::format("expected four symbols, such as C,M,O,_, not {}", shown(list)));
  }
  for (std::string& symbol : symbols_) {
    std::string_view typed = trimmed(take_until(list, ','));
    if (typed.ends_with(emoji_selector)) typed.remove_suffix(emoji_selector.size());
    if (typed.empty() || typed.find_first_of(cell_padding) != absent) {
      throw InputError("a symbol cannot be empty, or have a space, a semicolon or a double quote");
    }
    symbol = typed;
  }
  for (const std::string& symbol : symbols_) {
    if (std::ranges::count(symbols_, symbol) == 1) continue;
    throw InputError(fmt::format("{} cannot be the symbol for two things", shown(symbol)));
  }
}

char Symbols::take_symbol(std::string_view& text) const {
  // The longest, since one emoji may be the start of another.
  std::size_t length = 0;
  char letter = '\0';
  for (std::size_t index = 0; index < symbols_.size(); ++index) {
    if (symbols_[index].size() <= length || !text.starts_with(symbols_[index])) continue;
    length = symbols_[index].size();
    letter = usual_letters[index];
  }
  if (length > 0 && text.substr(length).starts_with(emoji_selector))
    length += emoji_selector.size();
  text.remove_prefix(std::max<std::size_t>(length, 1));
  return letter;
}

std::string Symbols::translated(std::string_view text) const {
  if (are_usual_) return std::string(text);
  std::string letters;
  while (!text.empty()) {
    const char byte = text.front();
    const char letter = take_symbol(text);
    letters += letter == '\0' ? byte : letter;
  }
  return letters;
}

std::optional<std::string> Symbols::only_cells_in(std::string_view line) const {
  const std::string typed = as_typed(line);
  std::string cells;
  for (line = typed; !(line = trimmed(line, cell_padding)).empty();) {
    cells += take_symbol(line);
    if (cells.back() == '\0') return std::nullopt;
  }
  return cells.empty() ? std::nullopt : std::optional(cells);
}

}  // namespace catmouse::formats
