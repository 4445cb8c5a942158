#include "cli/values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "catmouse/errors.hpp"
#include "core/geometry.hpp"
#include "formats/text/byte_count.hpp"
#include "formats/text/typed_cells.hpp"
#include "formats/text/words.hpp"

namespace catmouse::cli {
namespace {

using formats::trimmed;

template <typename Number>
std::optional<Number> number_in(std::string_view text) {
  return formats::number_in<Number>(trimmed(text));
}

/// As a setting's number, but past the range of an int too.
std::optional<std::uint64_t> unsigned_in(std::string_view text) {
  const int small = formats::whole_number(trimmed(text)).value_or(-1);
  if (small < 0) return std::nullopt;
  if (small < std::numeric_limits<int>::max()) return small;
  // Beyond 2^53, a double may not be the number that was typed.
  const double large = number_in<double>(text).value_or(0x1p53);
  return large < 0x1p53 ? static_cast<std::uint64_t>(large) : number_in<std::uint64_t>(text);
}

[[noreturn]] void refuse(std::string_view text, std::string_view expected) {
  throw InputError(fmt::format("expected {}, not '{}'", expected, text));
}

}  // namespace

std::uint64_t parse_unsigned(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const std::optional<std::uint64_t> number = unsigned_in(text);
  if (number && *number >= least && *number <= most) return *number;
  refuse(text, fmt::format("a whole number from {} to {}", least, most));
}

int parse_int(std::string_view text, int least, int most) {
  return static_cast<int>(parse_unsigned(text, least, most));
}

double parse_real(std::string_view text, double least, double most) {
  const auto number = number_in<double>(text.substr(text.starts_with('+') ? 1 : 0));
  if (number && *number >= least && *number <= most) return *number;
  refuse(text, fmt::format("a number from {} to {}", least, most));
}

std::uint64_t parse_bytes(std::string_view text) {
  if (const auto bytes = formats::bytes_in(text)) return *bytes;
  refuse(text, "a size such as 500M or 4G");
}

Cell parse_cell(std::string_view text) {
  if (const auto cells = formats::cells_in(text); cells.size() == 1) return cells.front();
  refuse(text, "a cell as row,column, such as 2,7");
}

Size parse_size(std::string_view text) {
  const std::optional<Size> size = size_in(text);
  if (!size) refuse(text, "a size as ROWSxCOLS, such as 12x30");
  require_valid(*size);
  return *size;
}

std::size_t parse_choice(std::string_view text, const std::vector<std::string_view>& choices) {
  const auto found = std::ranges::find(choices, formats::lower_case(trimmed(text)));
  if (found == choices.end()) refuse(text, fmt::format("one of {}", fmt::join(choices, ", ")));
  return found - choices.begin();
}

std::vector<std::string_view> split_list(std::string_view text) {
  std::vector<std::string_view> items;
  for (std::size_t comma = 0; comma != std::string_view::npos; text.remove_prefix(comma + 1)) {
    comma = text.find(',');
    items.push_back(trimmed(text.substr(0, comma)));
  }
  return items;
}

}  // namespace catmouse::cli
