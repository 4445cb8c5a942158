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

void Symbols::name(std::string_view list) {
  if (std::ranges::count(list, ',') != 3) {
    throw InputError(fmt::format("expected four symbols, such as C,M,O,_, not {}", shown(list)));
  }
  for (const char letter : usual_letters) {
    const std::string_view typed = trimmed(take_until(list, ','));
    if (typed.empty() || typed == emoji_selector || typed.find_first_of(cell_padding) != absent) {
      throw InputError("a symbol cannot be empty, or have a space, a semicolon or a double quote");
    }
    learn(typed, letter);
  }
  are_named_ = true;
}

void Symbols::add(std::string_view characters, char letter) {
  if (characters.empty()) throw InputError("expected one or more characters");
  while (!characters.empty()) {
    const std::string_view character = first_character(characters);
    if (character == " " && letter != '.') throw InputError("a space can only be floor");
    if (character != emoji_selector && character != " ") learn(character, letter);
    space_is_floor_ |= character == " ";
    characters.remove_prefix(character.size());
  }
}

void Symbols::learn(std::string_view symbol, char letter) {
  if (symbol.ends_with(emoji_selector)) symbol.remove_suffix(emoji_selector.size());
  const auto known = std::ranges::find(symbols_, symbol, &Symbol::text);
  if (known != symbols_.end() && known->letter != letter) {
    throw InputError(fmt::format("{} cannot be the symbol for two things", shown(symbol)));
  }
  symbols_.push_back({std::string(symbol), letter});
}

char Symbols::take_symbol(std::string_view& text) const {
  // The longest, since one emoji may be the start of another.
  std::size_t length = 0;
  char letter = !are_named_ && is_one_of(text.front(), usual_letters) ? text.front() : '\0';
  for (const Symbol& symbol : symbols_) {
    if (symbol.text.size() <= length || !text.starts_with(symbol.text)) continue;
    length = symbol.text.size();
    letter = symbol.letter;
  }
  if (length > 0 && text.substr(length).starts_with(emoji_selector))
    length += emoji_selector.size();
  text.remove_prefix(std::max<std::size_t>(length, 1));
  return letter;
}

std::string Symbols::translated(std::string_view text) const {
  if (are_usual()) return std::string(text);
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
