#include "formats/boards/setting_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catmouse/errors.hpp"
#include "core/text.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

bool is_value_of(const Setting& setting, std::string_view value) {
  try {
    parse_value(setting, value);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// As in "Cheese cells: [[0, 4], [4, 4]]" and "cat = 6,2".
bool lists_cells(std::string_view value) {
  return trimmed(value, "0123456789()[]{},; \t").empty() && value.find(',') != absent &&
         std::ranges::count_if(value, is_digit) >= 2;
}

}  // namespace

bool is_slip_of(std::string_view typed, std::string_view meant) {
  // A short name is close to ordinary words, as "game" is to "name".
  const bool is_short = meant.size() < 7;
  if (is_short && !typed.starts_with(meant.front())) return false;
  return edit_distance(typed, meant) <= (is_short ? 1 : 2);
}

SettingNames::SettingNames(std::optional<GameKind> game) {
  const auto learn = [&](const Setting& setting, Standing standing) {
    if (match(setting.name) != nullptr) return;
    names_.push_back(
        {bare_name(setting.name), &setting, setting.in_version_1 ? Standing::reserved : standing});
  };
  // Version 1 has no pursuits, so their files have no older meanings to keep.
  const bool is_new_game = game == GameKind::pursuit;
  learn(game_setting(), Standing::reserved);
  for (const Setting& setting : game ? settings_of(*game) : std::span<const Setting>()) {
    learn(setting, is_new_game ? Standing::reserved : Standing::newer);
  }
  for (const GameKind other : game_kinds) {
    for (const Setting& setting : settings_of(other)) {
      learn(setting, !game || is_new_game ? Standing::newer : Standing::foreign);
    }
  }
}

const SettingNames::Name* SettingNames::match(std::string_view name) const {
  const auto found = std::ranges::find(names_, bare_name(name), &Name::bare);
  return found == names_.end() ? nullptr : &*found;
}

const SettingNames::Name* SettingNames::match_loosely(std::string_view name,
                                                      std::optional<Standing> standing) const {
  const auto has_standing = [&](const Name& known) {
    return known.standing == standing.value_or(known.standing);
  };
  if (const Name* exact = match(name)) return has_standing(*exact) ? exact : nullptr;
  const auto found = std::ranges::find_if(names_, [&, bare = bare_name(name)](const Name& known) {
    return has_standing(known) && is_slip_of(bare, known.bare);
  });
  return found == names_.end() ? nullptr : &*found;
}

const Setting* SettingNames::find(std::string_view name) const {
  const Name* known = match(name);
  return known != nullptr && known->standing == Standing::reserved ? known->setting : nullptr;
}

const Setting* SettingNames::resembled(std::string_view name) const {
  const Name* known = match_loosely(name, Standing::reserved);
  return known == nullptr ? nullptr : known->setting;
}

const Setting* SettingNames::plainly_set(std::string_view name, std::string_view value) const {
  const Name* known = match_loosely(name, Standing::newer);
  return known != nullptr && is_value_of(*known->setting, value) ? known->setting : nullptr;
}

bool SettingNames::is_newer(std::string_view name) const {
  const Name* known = match(name);
  return known != nullptr && known->standing == Standing::newer;
}

void SettingNames::add(Settings& settings, std::string_view name, std::string_view value) const {
  if (const Name* known = match(name)) return add_setting(settings, *known->setting, value);
  if (const Name* near = match_loosely(name, std::nullopt)) {
    throw InputError(
        fmt::format("unknown setting {}; did you mean {}?", shown(name), near->setting->name));
  }
  if (lists_cells(value)) {
    throw InputError(fmt::format("{} is not a setting; mark the pieces in the rows, or list their "
                                 "cells in JSON",
                                 shown(name)),
                     {}, {"cat", "mouse", "food"});
  }
  throw InputError(fmt::format("unknown setting {}; a comment starts with //", shown(name)));
}

}  // namespace catmouse::formats
