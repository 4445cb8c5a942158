#include "formats/text/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/text.hpp"

namespace catmouse::formats {

namespace {

constexpr auto needs_escape = [] {
  std::array<bool, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    table[byte] = byte < ' ' || byte > '~' || byte == '"' || byte == '\\';
  }
  return table;
}();

}  // namespace

inline char* JsonWriter::room_for(std::size_t bytes) {
  // The string's capacity doubles by itself, and pages that are not yet needed stay untouched.
  constexpr std::size_t ahead = 1000;
  if (text_.size() - written_ < bytes) text_.resize(written_ + std::max(bytes, ahead));
  return text_.data() + written_;
}

char* JsonWriter::begin_value(std::size_t bytes) {
  char* const out = room_for(bytes + 1);
  *out = ',';
  return after_value_ ? out + 1 : out;
}

JsonWriter& JsonWriter::end_value(const char* end) {
  written_ = end - text_.data();
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name).close(':').after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  return end_value(std::ranges::copy(json, begin_value(json.size())).out);
}

JsonWriter& JsonWriter::value(double number) {
  return std::isfinite(number) ? raw(fmt::format("{}", number)) : value(nullptr);
}

JsonWriter& JsonWriter::value(std::string_view text) {
  char* out = begin_value(text.size() + 2);
  *out++ = '"';
  for (const char letter : text) {
    if (needs_escape[static_cast<unsigned char>(letter)]) {
      return raw(nlohmann::json(valid_utf8(text)).dump());
    }
    *out++ = letter;
  }
  *out++ = '"';
  return end_value(out);
}

JsonWriter& JsonWriter::value(Side side) { return value(to_text(side)); }

JsonWriter& JsonWriter::value(Cell cell) {
  char* out = begin_value(2 * most_digits + 3);
  *out++ = '[';
  out = write_number(out, cell.row);
  *out++ = ',';
  out = write_number(out, cell.col);
  *out++ = ']';
  return end_value(out);
}

std::string JsonWriter::take_line() {
  close('\n').after_value_ = false;
  text_.resize(std::exchange(written_, 0));
  return std::exchange(text_, {});
}

JsonWriter& JsonWriter::open(char bracket) {
  raw({&bracket, 1}).after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char mark) {
  char* const out = room_for(1);
  *out = mark;
  return end_value(out + 1);
}

}  // namespace catmouse::formats
