#include "formats/text/json_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <nlohmann/json.hpp>
#include <ranges>
#include <tuple>
#include <utility>

#include "formats/text/json_values.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// The memory for each byte of one token, through the parser's buffers and out again as an `id`.
constexpr std::uint64_t token_cost = 16;

bool in_scalar(char letter) {
  return is_digit(letter) || is_letter(letter) || is_one_of(letter, "+-.");
}

/// Where a run of bytes ends that mean nothing special in a string. It takes eight at a time, as a
/// board's rows are long.
std::size_t plain_run_end(std::string_view text, std::size_t at) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t each = 0x0101010101010101;
  // Marks the top bit of the first byte that is below the bound, and perhaps of later ones.
  const auto below = [](std::uint64_t bytes, std::uint64_t bound) {
    return (bytes - each * bound) & ~bytes & each << 7U;
  };
  for (std::uint64_t bytes = 0; at + sizeof bytes <= text.size(); at += sizeof bytes) {
    std::memcpy(&bytes, text.data() + at, sizeof bytes);
    const std::uint64_t special =
        below(bytes, ' ') | below(bytes ^ each * '"', 1) | below(bytes ^ each * '\\', 1);
    if (special != 0) return at + std::countr_zero(special) / 8;
  }
  const auto is_plain = [](unsigned char byte) {
    return byte >= ' ' && byte != '"' && byte != '\\';
  };
  while (at < text.size() && is_plain(text[at])) ++at;
  return at;
}

/// Where a string, comment, number, word or mark ends. `peek` gives '\0' past the text's end, and
/// `at_hand` as much of the text as is known so far.
std::size_t token_end(const auto& peek, const auto& at_hand, std::size_t at) {
  const auto ends_line = [&](std::size_t offset) {
    return peek(offset) == '\n' || peek(offset) == '\0';
  };
  const char first = peek(at++);
  if (first == '"') {
    while (at = plain_run_end(at_hand(), at), peek(at) != '"' && !ends_line(at)) {
      at += peek(at) == '\\' && !ends_line(at + 1) ? 2 : 1;
    }
    return ends_line(at) ? at : at + 1;
  }
  if (first == '/' && peek(at) == '*') {
    for (++at; peek(at) != '\0'; ++at) {
      if (peek(at) == '*' && peek(at + 1) == '/') return at + 2;
    }
  }
  while (first == '/' ? !ends_line(at) : in_scalar(first) && in_scalar(peek(at))) ++at;
  return at;
}

/// Whether a token is right in itself, with nothing for a parser to work out.
bool is_plain_token(std::string_view token) {
  constexpr std::size_t most_digits = 18;
  if (token.front() == '"') {
    return token.size() > 1 && token.back() == '"' && plain_run_end(token, 1) == token.size() - 1;
  }
  if (token.size() == 1) return is_digit(token.front()) || is_one_of(token.front(), ",: []{}\n\t");
  if (is_letter(token.front())) return token == "true" || token == "false" || token == "null";
  return token.front() != '0' && token.size() <= most_digits &&
         std::ranges::all_of(token, is_digit);
}

/// Follows the brackets of a JSON object.
struct Nesting {
  /// Takes a token by its first byte, and returns whether it may stand here.
  bool take(char first) {
    const char before = std::exchange(last, is_one_of(first, "[{,:") ? first : value);
    const bool in_object = open.ends_with('{');
    if (first == ',' || first == ':') return before == (first == ',' ? value : key);
    if (first == ']' || first == '}') {
      const char opener = first == ']' ? '[' : '{';
      const bool matches = open.ends_with(opener);
      if (matches) open.pop_back();
      return matches && (before == value || before == opener);
    }
    if (first == '[' || first == '{') open += first;
    if (in_object && (before == '{' || before == ',')) {
      last = key;
      return first == '"';
    }
    return is_one_of(before, ":[,");
  }

  static constexpr char key = 'k';
  static constexpr char value = 'v';

  std::string open;
  char last = ':';
};

/// The parser's own account of a syntax error, less its position and its echo of the input.
std::string explain(std::string_view message, std::string_view last_read) {
  const std::size_t start = message.find(" - ");
  message.remove_prefix(start == absent ? 0 : start + 3);
  if (message.starts_with("invalid string: missing")) return "a string has no closing quote";
  if (!message.starts_with("invalid literal"))
    return std::string(message.substr(0, message.find("; last read")));
  return fmt::format("expected quoted text, a number, true, false or null at the end of {}",
                     shown(trimmed(last_read, " \t\n")));
}

}  // namespace

std::string JsonText::plain() const {
  if (!is_string()) return std::string(text);
  if (text.find('\\') == absent) return std::string(text.substr(1, text.size() - 2));
  return nlohmann::json::parse(text).get<std::string>();
}

std::string JsonText::compact(ReadingMemory memory) const {
  if (!is_list() && !is_object() && text.find('\\') == absent) return std::string(text);
  memory.require((is_string() ? token_cost : json_document_cost) * text.size());
  return nlohmann::ordered_json::parse(text, nullptr, true, /*ignore_comments=*/true).dump();
}

void JsonText::for_each(const std::function<void(JsonText, JsonText)>& visit) const {
  if (!is_list() && !is_object()) return;
  const auto peek = [this](std::size_t at) { return at < text.size() ? text[at] : '\0'; };
  JsonText key;
  int depth = 0;
  for (std::size_t at = 1, start = 1; at + 1 < text.size();) {
    const char first = text[at];
    if (depth == 0) start = at;
    at = token_end(
        peek, [this] { return text; }, at);
    depth += is_one_of(first, "[{") ? 1 : is_one_of(first, "]}") ? -1 : 0;
    if (depth > 0 || is_one_of(first, ",: \t\n/")) continue;
    const JsonText value{text.substr(start, at - start)};
    if (is_object() && key.text.empty()) {
      key = value;
    } else {
      visit(std::exchange(key, {}), value);
    }
  }
}

JsonText JsonText::operator[](std::string_view name) const {
  JsonText found;
  for_each([&](JsonText key, JsonText value) {
    if (key.plain() != name || std::exchange(found, value).text.empty()) return;
    throw InputError(fmt::format("the key {} is given twice", shown(name)));
  });
  return found;
}

JsonExtent find_json_object(TextReader& text, int depth) {
  const auto peek = [&](std::size_t at) { return text.peek(at); };
  const auto at_hand = [&] { return text.at_hand(); };
  JsonExtent object;
  Nesting nesting;
  for (std::size_t &at = object.length, held_from = 0; !object.is_closed && peek(at) != '\0';) {
    const std::size_t start = std::exchange(at, token_end(peek, at_hand, at));
    const std::string_view token(text.at_hand().data() + start, at - start);
    const char first = token.front();
    if (first == '"' || is_digit(first)) held_from = start;
    object.longest_token = std::max(object.longest_token, at - held_from);
    object.is_plain = object.is_plain && is_plain_token(token);
    if (is_one_of(first, " \t\n/")) continue;
    const bool is_in_order = nesting.take(first);
    object.is_plain = object.is_plain && is_in_order;
    // So an object that was cut short does not swallow those after it.
    if (first == '"' ? token.back() != '"' : !is_in_order && is_one_of(first, "[{")) break;
    if (std::ssize(nesting.open) + depth > max_json_depth) {
      throw InputError(json_too_deep, {.line = text.line_at(at)});
    }
    object.is_closed = nesting.open.empty();
  }
  return object;
}

void require_valid_json(TextReader& text, const JsonExtent& object, ReadingMemory memory) {
  using Json = nlohmann::json;
  if (object.length > text.most_ahead() - (object.is_closed ? 0 : 1)) memory.refuse_text();
  memory.require(token_cost * object.longest_token);
  text.clock().count(object.length);
  if (object.is_plain && object.is_closed) return;
  const std::string_view json = text.at_hand().substr(0, object.length);
  const auto timed = std::views::transform(json, [&](char byte) {
    text.clock().count(1);
    return byte;
  });
  if (Json::accept(timed.begin(), timed.end(), /*ignore_comments=*/true)) return;
  try {
    const auto keep_nothing = [](int, Json::parse_event_t, const Json&) { return false; };
    std::ignore =
        Json::parse(timed.begin(), timed.end(), keep_nothing, true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    const std::string_view read = trimmed(json.substr(0, error.byte), " \t\n");
    if (trimmed(read, "{ \t").ends_with('\n'))
      throw InputError("the JSON object has no closing brace");
    const std::string_view last_read = read.substr(std::max<std::size_t>(read.size(), 20) - 20);
    throw InputError("the JSON is broken: " + explain(error.what(), last_read),
                     {.line = text.line_at(read.size())});
  } catch (const Json::out_of_range&) {
    throw InputError("the JSON is broken: a number is too large");
  }
}

}  // namespace catmouse::formats
