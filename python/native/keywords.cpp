#include "keywords.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "formats/text/byte_count.hpp"

namespace catmouse::python {

Keywords::Keywords(const nb::dict& given) {
  left_.reserve(given.size());
  for (const auto [name, value] : given) left_.push_back({text_of(name, "a keyword"), value});
}

nb::handle Keywords::remove(std::string_view name) {
  if (left_.empty()) return {};
  const auto found = std::ranges::find_if(left_, [&](const Keyword& keyword) {
    return std::ranges::equal(keyword.name, name, {}, {},
                              [](char letter) { return letter == '-' ? '_' : letter; });
  });
  if (found == left_.end()) {
    missed_.push_back(name);
    return {};
  }
  const nb::handle value = found->value;
  left_.erase(found);
  return value;
}

nb::handle Keywords::take(std::string_view name) {
  const nb::handle value = remove(name);
  return value.is_none() ? nb::handle() : value;
}

Settings Keywords::take_settings(std::span<const Setting> table) {
  Settings settings;
  for (const Setting& setting : table) {
    if (const nb::handle value = remove(setting.name)) {
      settings.set(setting, value_of(setting, value));
    }
  }
  return settings;
}

Limits Keywords::take_limits() {
  Limits limits;
  if (const nb::handle seconds = take("time_limit")) {
    limits.seconds = real_of(seconds, "time_limit");
    if (std::isnan(*limits.seconds) || *limits.seconds <= 0) {
      throw InputError(fmt::format("time_limit must be above 0, not {}", *limits.seconds));
    }
    if (const nb::handle spent = take("_seconds_spent"))
      limits.seconds_spent = real_of(spent, "time");
  }
  if (const nb::handle bytes = take("memory_limit")) {
    limits.memory_bytes = PyUnicode_Check(bytes.ptr())
                              ? formats::bytes_in(text_of(bytes, "memory_limit"))
                              : count_of(bytes, "memory_limit", 1);
    if (!limits.memory_bytes) throw InputError("memory_limit must be bytes, or such as '500M'");
  }
  if (const nb::handle threads = take("threads")) {
    constexpr std::uint64_t most = 4096;
    limits.threads = static_cast<int>(std::min(most, count_of(threads, "threads", 1)));
  }
  return limits;
}

Limits Keywords::take_search_limits() {
  Limits limits = take_limits();
  if (const nb::handle nodes = take("node_limit")) limits.nodes = count_of(nodes, "node_limit", 1);
  return limits;
}

void Keywords::refuse_both(std::string_view one, std::string_view other) const {
  const auto is_either = [&](const Keyword& keyword) {
    return (keyword.name == one || keyword.name == other) && !keyword.value.is_none();
  };
  if (std::ranges::count_if(left_, is_either) < 2) return;
  throw nb::type_error(fmt::format("give {} or {}, but not both", one, other).c_str());
}

void Keywords::finish() const {
  if (left_.empty()) return;
  const std::string_view name = left_.front().name;
  std::string message = fmt::format("unexpected keyword '{}'", name);
  for (const std::string_view missed : missed_) {
    if (edit_distance(name, keyword_for(missed)) > 2) continue;
    message += fmt::format("; did you mean '{}'?", keyword_for(missed));
    break;
  }
  throw nb::type_error(message.c_str());
}

Limits limits_of(const nb::dict& given) {
  Keywords keywords(given);
  Limits limits = keywords.take_limits();
  keywords.finish();
  return limits;
}

Limits search_limits_of(const nb::dict& given) {
  Keywords keywords(given);
  Limits limits = keywords.take_search_limits();
  keywords.finish();
  return limits;
}

}  // namespace catmouse::python
