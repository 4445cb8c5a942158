#include "formats/text/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/text.hpp"

namespace catmouse::formats {

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  text_ += ':';
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (after_value_) text_ += ',';
  text_ += json;
  after_value_ = true;
  return *this;
}

JsonWriter& JsonWriter::value(double number) {
  return std::isfinite(number) ? raw(fmt::format("{}", number)) : value(nullptr);
}

JsonWriter& JsonWriter::value(std::string_view text) {
  const auto needs_no_escape = [](unsigned char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  };
  if (!std::ranges::all_of(text, needs_no_escape)) {
    return raw(nlohmann::json(valid_utf8(text)).dump());
  }
  raw("\"").text_.append(text) += '"';
  return *this;
}

JsonWriter& JsonWriter::value(Side side) { return value(to_text(side)); }

std::string JsonWriter::take_line() {
  after_value_ = false;
  text_ += '\n';
  return std::exchange(text_, {});
}

JsonWriter& JsonWriter::open(char bracket) {
  raw({&bracket, 1});
  after_value_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  text_ += bracket;
  after_value_ = true;
  return *this;
}

}  // namespace catmouse::formats
