#include "core/setting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/shape.hpp"

namespace catmouse {

std::string to_text(const SettingValue& value) {
  if (const int* count = std::get_if<int>(&value)) return std::to_string(*count);
  if (const bool* truth = std::get_if<bool>(&value)) return *truth ? "yes" : "no";
  if (const auto* word = std::get_if<std::string_view>(&value)) return std::string(*word);
  if (const Shape* shape = std::get_if<Shape>(&value)) return to_text(*shape);
  return "none";
}

std::vector<SettingValue> Setting::values() const {
  if (type == Type::yes_no) return {false, true};
  std::vector<SettingValue> words;
  for (std::size_t start = 0; start < choices.size();) {
    const std::size_t end = std::min(choices.find('|', start), choices.size());
    words.emplace_back(choices.substr(start, end - start));
    start = end + 1;
  }
  return words;
}

std::string_view Setting::placeholder() const {
  if (type == Type::count) return "N";
  if (type == Type::limit) return "N|none";
  if (type == Type::yes_no) return "yes|no";
  return type == Type::shape ? "SHAPE" : choices;
}

void Settings::set(const Setting& setting, SettingValue value) {
  for (Entry& entry : entries_) {
    if (entry.setting->name != setting.name) continue;
    entry.value = std::move(value);
    return;
  }
  constexpr std::size_t usual_count = 4;
  entries_.reserve(usual_count);
  entries_.push_back({&setting, std::move(value)});
}

void Settings::set_all(const Settings& others) {
  for (const auto& [setting, value] : others) set(*setting, value);
}

std::string to_text(const Settings& settings) {
  std::string text;
  for (const auto& [setting, value] : settings) {
    text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", setting->name, to_text(value));
  }
  return text;
}

std::string camel_case(std::string_view name) {
  std::string key;
  char previous = '\0';
  for (const char letter : name) {
    if (letter != '-') key += previous == '-' ? static_cast<char>(letter - 'a' + 'A') : letter;
    previous = letter;
  }
  return key;
}

namespace setting_fields {

std::string_view word_of(const Setting& choice, int index) {
  std::string_view rest = choice.choices;
  for (; index > 0; --index) rest.remove_prefix(rest.find('|') + 1);
  return rest.substr(0, rest.find('|'));
}

int index_of(const Setting& choice, std::string_view word) {
  const std::vector<SettingValue> words = choice.values();
  return static_cast<int>(std::ranges::find(words, SettingValue(word)) - words.begin());
}

}  // namespace setting_fields
}  // namespace catmouse
