#pragma once

/// A game declares its settings once, in a SettingsTable. Flags, readers, writers and help are all
/// made from that table.

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "catmouse/shape.hpp"

namespace catmouse {

/// The value `none` of a limit.
using NoLimit = std::monostate;

/// A choice is one of its Setting's own words, and so outlives whatever it was read from.
using SettingValue = std::variant<NoLimit, int, bool, std::string_view, Shape>;

/// As board text and flags spell it: "none", "3", "yes", "bearing" or "jump:2".
std::string to_text(const SettingValue& value);

struct Setting {
  enum class Type : std::uint8_t { count, limit, yes_no, choice, shape };

  /// As flags and board text spell it: "cat-jump".
  std::string_view name;
  std::string_view help;
  /// A choice's words in the order of its enumeration, with bars between: "mouse|cat".
  std::string_view choices;
  /// For a setting with two values, what holds under the one that is not the default.
  std::string_view otherwise;
  /// The largest count.
  int most = std::numeric_limits<int>::max();
  /// It has no default.
  bool required = false;
  /// Written boards state it even at its default.
  bool always_written = false;

  // SettingsTable fills in the rest.
  Type type = Type::count;
  /// As JSON spells it: "catJump".
  std::string key;
  SettingValue initial;

  /// Every value of a choice or a yes or no, in order. Empty for the other types.
  std::vector<SettingValue> values() const;
  /// Stands for a value in help: "N", "mouse|cat" or "SHAPE".
  std::string_view placeholder() const;
};

/// Values for some settings, in the order in which they were given.
class Settings {
 public:
  struct Entry {
    const Setting* setting;
    SettingValue value;
  };

  /// Null if it has none. Games may share a name, and then share its values.
  const SettingValue* find(std::string_view name) const {
    for (const Entry& entry : entries_) {
      if (entry.setting->name == name) return &entry.value;
    }
    return nullptr;
  }

  /// Replaces any earlier value.
  void set(const Setting& setting, SettingValue value);
  void set_all(const Settings& others);

  bool empty() const { return entries_.empty(); }
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  std::vector<Entry> entries_;
};

/// "mouse-step: bearing, cat-pass: yes"
std::string to_text(const Settings& settings);

/// "catJump" for "cat-jump".
std::string camel_case(std::string_view name);

/// A setting, and the field of a game that holds it.
template <typename Game>
struct BoundSetting {
  Setting setting;
  SettingValue (*get)(const Setting&, const Game&);
  void (*set)(const Setting&, const SettingValue&, Game&);
};

namespace setting_fields {

std::string_view word_of(const Setting& choice, int index);
int index_of(const Setting& choice, std::string_view word);

template <typename Field>
constexpr Setting::Type type_of() {
  if (std::is_same_v<Field, std::optional<int>>) return Setting::Type::limit;
  if (std::is_same_v<Field, bool>) return Setting::Type::yes_no;
  if (std::is_same_v<Field, Shape>) return Setting::Type::shape;
  return std::is_enum_v<Field> ? Setting::Type::choice : Setting::Type::count;
}

template <typename Field>
SettingValue to_value(const Setting& setting, const Field& field) {
  if constexpr (type_of<Field>() == Setting::Type::limit) {
    return field ? SettingValue(*field) : NoLimit{};
  } else if constexpr (type_of<Field>() == Setting::Type::choice) {
    return word_of(setting, static_cast<int>(field));
  } else {
    return field;
  }
}

template <typename Field>
Field from_value(const Setting& setting, const SettingValue& value) {
  if constexpr (type_of<Field>() == Setting::Type::limit) {
    return std::holds_alternative<NoLimit>(value) ? Field() : std::get<int>(value);
  } else if constexpr (type_of<Field>() == Setting::Type::choice) {
    return static_cast<Field>(index_of(setting, std::get<std::string_view>(value)));
  } else {
    return std::get<Field>(value);
  }
}

}  // namespace setting_fields

/// Binds a setting to the field that the members of `Path` lead to. The field's type gives the
/// setting's, and its value in a new game is the default.
template <typename Game, auto... Path>
BoundSetting<Game> bind_setting(Setting setting) {
  using Field = std::remove_cvref_t<decltype((std::declval<Game&>().*....*Path))>;
  setting.type = setting_fields::type_of<Field>();
  return {std::move(setting),
          [](const Setting& own, const Game& game) {
            return setting_fields::to_value(own, (game.*....*Path));
          },
          [](const Setting& own, const SettingValue& value, Game& game) {
            (game.*....*Path) = setting_fields::from_value<Field>(own, value);
          }};
}

template <typename Game>
class SettingsTable {
 public:
  SettingsTable(std::initializer_list<BoundSetting<Game>> rows) {
    const Game fresh{};
    for (const BoundSetting<Game>& row : rows) {
      Setting& setting = settings_.emplace_back(row.setting);
      setting.key = camel_case(setting.name);
      setting.initial = row.get(setting, fresh);
      fields_.push_back({row.get, row.set});
    }
  }

  std::span<const Setting> all() const { return settings_; }

  /// Values for settings of this table, by name. Throws std::out_of_range for any other name.
  Settings with(std::initializer_list<std::pair<std::string_view, SettingValue>> named) const {
    Settings values;
    for (const auto& [name, value] : named) {
      const auto found = std::ranges::find(settings_, name, &Setting::name);
      values.set(settings_.at(found - settings_.begin()), value);
    }
    return values;
  }

  /// A game with these settings, and no board yet.
  Game blank_game(const Settings& values) const {
    Game game{};
    apply(values, game);
    return game;
  }

  /// Every setting's value in a game.
  Settings in_force(const Game& game) const {
    return select(game, [](const Setting&) { return true; });
  }

  /// Those that are not at their defaults.
  Settings changed(const Game& game) const {
    return select(game, [](const Setting&) { return false; });
  }

  /// Those that a written board states.
  Settings written(const Game& game) const {
    return select(game, [](const Setting& setting) { return setting.always_written; });
  }

  /// Gives the game those of the values that are for its settings.
  void apply(const Settings& values, Game& game) const {
    for (std::size_t row = 0; row < settings_.size(); ++row) {
      const Setting& setting = settings_[row];
      if (const SettingValue* value = values.find(setting.name)) {
        fields_[row].set(setting, *value, game);
      }
    }
  }

 private:
  struct Accessors {
    decltype(BoundSetting<Game>::get) get;
    decltype(BoundSetting<Game>::set) set;
  };

  Settings select(const Game& game, bool (*even_at_default)(const Setting&)) const {
    Settings values;
    for (std::size_t row = 0; row < settings_.size(); ++row) {
      const Setting& setting = settings_[row];
      SettingValue value = fields_[row].get(setting, game);
      if (even_at_default(setting) || value != setting.initial) {
        values.set(setting, std::move(value));
      }
    }
    return values;
  }

  std::vector<Setting> settings_;
  std::vector<Accessors> fields_;
};

}  // namespace catmouse
