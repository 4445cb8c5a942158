#include "formats/boards/setting_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "catmouse/errors.hpp"
#include "core/text.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/text/typed_cells.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {

bool is_slip_of(std::string_view typed, std::string_view meant) {
  // A short name is close to ordinary words, as "game" is to "name".
  const int most = meant.size() < 7 ? 1 : 2;
  if (most == 1 && !typed.starts_with(meant.front())) return false;
  // Each edit brings in at most one letter, and that is far quicker to count.
  const auto is_new = [&](char letter) { return !is_one_of(letter, meant); };
  return std::abs(std::ssize(typed) - std::ssize(meant)) <= most &&
         std::ranges::count_if(typed, is_new) <= most && edit_distance(typed, meant) <= most;
}

bool names_pieces(std::string_view name) {
  const std::string bare = bare_name(name);
  for (const std::string_view piece :
       {"cat", "mouse", "mice", "food", "cheese", "wall", "obstacle"}) {
    if (!bare.starts_with(piece)) continue;
    const std::string_view rest = std::string_view(bare).substr(piece.size());
    return rest.empty() || is_any_word(rest, "s at start starts cell cells pos position positions");
  }
  return false;
}

InputError pieces_error(std::string_view name, std::string_view instead) {
  const bool are_walls = is_one_of(to_lower(name.front()), "wo");
  const std::string cause =
      fmt::format("{} cannot be obeyed here; {}", shown(name),
                  are_walls ? "walls are drawn in a grid's rows, as #" : instead);
  return are_walls ? InputError(cause) : InputError(cause, {}, {"cat", "mouse", "food"});
}

SettingNames::SettingNames(std::optional<GameKind> game) : names_{{"game", &game_setting()}} {
  const auto learn = [&](GameKind owner) {
    for (const Setting& setting : settings_of(owner)) {
      if (find(setting.name) == nullptr) names_.push_back({bare_name(setting.name), &setting});
    }
  };
  if (game) learn(*game);
  std::ranges::for_each(game_kinds, learn);
}

const Setting* SettingNames::find(std::string_view name) const {
  const auto found = std::ranges::find_if(names_, [bare = bare_name(name)](const Name& known) {
    return known.bare[0] == bare[0] && known.bare == bare;
  });
  return found == names_.end() ? nullptr : found->setting;
}

const Setting* SettingNames::resembled(std::string_view name) const {
  if (const Setting* exact = find(name)) return exact;
  const auto found = std::ranges::find_if(
      names_, [bare = bare_name(name)](const Name& known) { return is_slip_of(bare, known.bare); });
  return found == names_.end() ? nullptr : found->setting;
}

std::pair<const Setting*, std::string_view> SettingNames::leading(std::string_view text) const {
  constexpr std::size_t longest_name = 20;
  const std::string_view name = leading_name(text.substr(0, longest_name));
  for (std::size_t end = 1; end <= name.size(); ++end) {
    if (!is_letter(text[end - 1]) || (end < text.size() && is_letter(text[end]))) continue;
    if (const Setting* setting = find(name.substr(0, end))) return {setting, text.substr(end)};
  }
  return {};
}

void SettingNames::add(Settings& settings, std::string_view name, std::string_view value) const {
  if (const Setting* setting = find(name)) return add_setting(settings, *setting, value);
  if (names_pieces(name) || (!cells_in(value).empty() && resembled(name) == nullptr)) {
    throw pieces_error(name, "mark the pieces in the rows, or list their places in JSON");
  }
  if (const Setting* near = resembled(name)) {
    throw InputError(fmt::format("unknown setting {}; did you mean {}?", shown(name), near->name));
  }
  throw InputError(fmt::format("unknown setting {}; a comment starts with //", shown(name)));
}

}  // namespace catmouse::formats
