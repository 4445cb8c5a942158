#include "formats/text/byte_count.hpp"

#include <algorithm>
#include <cmath>

#include "formats/text/words.hpp"

namespace catmouse::formats {

std::optional<std::uint64_t> bytes_in(std::string_view text) {
  const std::size_t unit_start = std::min(text.find_first_not_of("0123456789. "), text.size());
  std::string_view unit = trimmed(text.substr(unit_start));
  const std::size_t prefix =
      unit.empty() ? absent : std::string_view("kmgt").find(to_lower(unit[0]));
  const int power = prefix == absent ? 0 : static_cast<int>(prefix) + 1;
  unit.remove_prefix(power == 0 ? 0 : 1);
  const double amount = number_in<double>(trimmed(text.substr(0, unit_start))).value_or(0);
  const double bytes = std::ldexp(amount, 10 * power);
  const bool known_unit = unit.empty() || is_word(unit, "b") || is_word(unit, "ib");
  if (!known_unit || bytes < 1 || bytes > 0x1p62) return std::nullopt;
  return static_cast<std::uint64_t>(bytes);
}

}  // namespace catmouse::formats
