#include "formats/links/link_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "catmouse/errors.hpp"
#include "core/text.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

std::string unescaped(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char* const digits = text.data() + at + 1;
    unsigned char code = 0;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
      bytes += static_cast<char>(code);
      at += 2;
    } else {
      bytes += text[at] == '+' ? ' ' : text[at];
    }
  }
  return valid_utf8(bytes);
}

}  // namespace

LinkFields::LinkFields(std::string_view link) {
  take_until(link, '#');
  while (!link.empty()) {
    std::string_view field = take_until(link, '&');
    if (field.empty()) continue;
    const std::string_view name = take_until(field, '=');
    fields_.push_back({unescaped(name), unescaped(field)});
  }
}

const std::string* LinkFields::find(std::string_view name) const {
  const auto last = std::ranges::find(fields_.rbegin(), fields_.rend(), name, &Field::name);
  return last == fields_.rend() ? nullptr : &last->value;
}

int LinkFields::count(std::string_view name, int most) const {
  const std::string* const text = find(name);
  const int number = text == nullptr ? 0 : number_in<int>(*text).value_or(0);
  if (number < 1 || number > most) refuse_field(name);
  return number;
}

std::vector<int> LinkFields::numbers(std::string_view name, const std::vector<int>& bounds) const {
  const std::string* const text = find(name);
  if (text == nullptr) return {};
  if (text->ends_with('_') || text->ends_with('.')) refuse_field(name);
  std::vector<int> numbers;
  for (std::string_view items = *text; !items.empty();) {
    std::string_view item = take_until(items, '_');
    for (const int bound : bounds) {
      numbers.push_back(number_in<int>(take_until(item, '.')).value_or(-1));
      if (numbers.back() < 0 || numbers.back() >= bound) refuse_field(name);
    }
    if (!item.empty()) refuse_field(name);
  }
  return numbers;
}

void refuse_field(std::string_view name) {
  throw InputError(fmt::format("the link is damaged: its '{}' is missing or wrong", name));
}

}  // namespace catmouse::formats
