#include "formats/boards/setting_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "catmouse/errors.hpp"
#include "core/text.hpp"
#include "formats/text/typed_cells.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

using Type = Setting::Type;

/// Reads "-2,1/1,0" or "[[-2, 1], [1, 0]]".
std::optional<Shape> read_leaps(std::string_view text) {
  std::string list = fmt::format("[{}]", text);
  std::ranges::replace(list, '/', ']');
  std::vector<Offset> offsets;
  for (const Cell leap : listed_cells(list)) offsets.push_back({leap.row, leap.col});
  if (offsets.empty() || text.ends_with('/')) return std::nullopt;
  return Shape::leaps(std::move(offsets));
}

std::optional<Shape> read_shape(std::string_view text) {
  if (is_word(text, "king")) return Shape::king();
  if (is_word(text, "knight")) return Shape::knight();
  if (text.find_first_of("[({") == 0) return read_leaps(text);
  const std::size_t colon = text.find(':');
  if (colon == absent) return std::nullopt;
  const std::string_view kind = trimmed(text.substr(0, colon));
  const std::string_view detail = trimmed(text.substr(colon + 1));
  if (is_word(kind, "leaps")) return read_leaps(detail);
  const int length = is_word(kind, "jump") ? whole_number(detail).value_or(0) : 0;
  return length < 1 ? std::nullopt : std::optional(Shape::jump(length));
}

std::optional<SettingValue> read_value(const Setting& setting, std::string_view text) {
  if (setting.type == Type::shape) return read_shape(text);
  if (setting.type == Type::limit && is_word(text, "none")) return NoLimit{};
  if (setting.type == Type::count || setting.type == Type::limit) {
    const int count = whole_number(text).value_or(0);
    if (count < 1 || count > setting.most) return std::nullopt;
    return count;
  }
  if (setting.type == Type::yes_no && is_word(text, "true")) return true;
  if (setting.type == Type::yes_no && is_word(text, "false")) return false;
  for (const SettingValue& value : setting.values()) {
    if (bare_name(text) == bare_name(to_text(value))) return value;
  }
  return std::nullopt;
}

std::string good_values(const Setting& setting) {
  if (setting.type == Type::shape) return "knight, king, jump:N, or leaps such as leaps:-2,1/1,0";
  if (setting.type == Type::limit) return "a whole number of 1 or more, or none";
  if (setting.type == Type::count) {
    return setting.most == std::numeric_limits<int>::max()
               ? "a whole number of 1 or more"
               : fmt::format("a whole number from 1 to {}", setting.most);
  }
  std::vector<std::string> words;
  for (const SettingValue& value : setting.values()) words.push_back(to_text(value));
  return listed(words, "or");
}

}  // namespace

SettingValue parse_value(const Setting& setting, std::string_view typed) {
  const std::string_view text = trimmed(unquoted(trimmed(typed)));
  // That is one in English, and a thousand in German.
  if (setting.type == Type::limit && text.ends_with(".000")) {
    throw InputError(
        fmt::format("{} must be written without a point, not {}", setting.name, shown(text)));
  }
  if (auto value = read_value(setting, text)) return *std::move(value);
  const std::string good = good_values(setting);
  throw InputError(text.empty()
                       ? fmt::format("{} has no value; it must be {}", setting.name, good)
                       : fmt::format("{} must be {}, not {}", setting.name, good, shown(text)));
}

bool is_value_of(const Setting& setting, std::string_view typed) try {
  return read_value(setting, trimmed(typed)).has_value();
} catch (const InputError&) {
  return true;  // Leaps that pass a limit are still leaps.
}

void add_setting(Settings& settings, const Setting& setting, std::string_view typed) {
  SettingValue value = parse_value(setting, typed);
  if (const SettingValue* earlier = settings.find(setting.name); earlier && *earlier != value) {
    throw InputError(fmt::format("{} is given twice, with different values", setting.name));
  }
  settings.set(setting, std::move(value));
}

void write_value(JsonWriter& json, const SettingValue& value) {
  if (const int* count = std::get_if<int>(&value)) {
    json.value(*count);
  } else if (const bool* truth = std::get_if<bool>(&value)) {
    json.value(*truth);
  } else {
    json.value(std::string_view(to_text(value)));
  }
}

JsonWriter& write_settings(JsonWriter& json, const Settings& settings) {
  for (const auto& [setting, value] : settings) write_value(json.key(setting->key), value);
  return json;
}

}  // namespace catmouse::formats
