#include "formats/text/glyphs.hpp"

#include <algorithm>
#include <array>

#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

struct Disguise {
  std::string_view text;
  char typed;
};

/// Stands for a character that takes no room.
constexpr char nothing = '\x02';

constexpr auto typography = std::to_array<Disguise>({
    {"“", '"'},      {"”", '"'},      {"„", '"'},      {"″", '"'},      {"«", '"'},
    {"»", '"'},      {"‘", '\''},     {"’", '\''},     {"‚", '\''},     {"′", '\''},
    {"…", ellipsis}, {"，", ','},     {"：", ':'},     {"\u00a0", ' '}, {"\u2002", ' '},
    {"\u2003", ' '}, {"\u2009", ' '}, {"\u202f", ' '}, {"\u3000", ' '}, {"\u200b", nothing},
});

constexpr auto escapes = std::to_array<Disguise>({
    {"&quot;", '"'},
    {"&#34;", '"'},
    {"&#x22;", '"'},
    {"&ldquo;", '"'},
    {"&rdquo;", '"'},
    {"&#8220;", '"'},
    {"&#8221;", '"'},
    {"&apos;", '\''},
    {"&#39;", '\''},
    {"&#039;", '\''},
    {"&#x27;", '\''},
    {"&lsquo;", '\''},
    {"&rsquo;", '\''},
    {"&nbsp;", ' '},
    {"&hellip;", ellipsis},
    {"&#8230;", ellipsis},
    {"\\n", ','},
});

}  // namespace

Glyph restored_glyph_at(TextReader& text, std::size_t offset) {
  const char first = text.peek(offset);
  if (first == '\0') return {};
  if (first == ellipsis) return {'?', 1};
  if (first == '\\' && is_one_of(text.peek(offset + 1), "\"'[]#._")) {
    return {text.peek(offset + 1), 2};
  }
  const auto stands_here = [&](const Disguise& disguise) {
    return text.has(offset, disguise.text);
  };
  if (const auto found = std::ranges::find_if(escapes, stands_here); found != escapes.end()) {
    return {found->typed, found->text.size()};
  }
  const auto found = std::ranges::find_if(typography, stands_here);
  if (found == typography.end()) return {first, 1};
  return {found->typed == nothing ? ' ' : found->typed, found->text.size()};
}

std::string as_typed(std::string_view line) {
  // With no branch, this takes a vector at a time.
  unsigned char bits = 0;
  for (const char letter : line) bits |= static_cast<unsigned char>(letter);
  if (bits < 0x80) return std::string(line);
  std::string typed;
  while (!line.empty()) {
    const auto found = std::ranges::find_if(
        typography, [&](const Disguise& disguise) { return line.starts_with(disguise.text); });
    const Disguise next = found == typography.end() ? Disguise{line.substr(0, 1), line[0]} : *found;
    if (next.text == "…") {
      typed += "...";
    } else if (next.typed != nothing || next.text.size() == 1) {
      typed += next.typed;
    }
    line.remove_prefix(next.text.size());
  }
  return typed;
}

}  // namespace catmouse::formats
