#include "core/text.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>
#include <vector>

namespace catmouse {

std::string to_text(Cell cell) { return fmt::format(FMT_COMPILE("{},{}"), cell.row, cell.col); }

std::string to_text(Size size) { return fmt::format("{}x{}", size.rows, size.cols); }

std::string to_text(const Place& place) {
  if (place.line == 0) return place.file;
  if (place.file.empty()) return fmt::format("line {}", place.line);
  return fmt::format("{}:{}", place.file, place.line);
}

std::string_view to_text(Side side) { return side == Side::mouse ? "mouse" : "cat"; }

std::string_view to_text(Resource resource) {
  constexpr std::array<std::string_view, 3> names{"time", "memory", "nodes"};
  return names.at(static_cast<std::size_t>(resource));
}

std::string located(const Place& place, std::string_view cause) {
  const std::string where = to_text(place);
  return where.empty() ? std::string(cause) : fmt::format("{}: {}", where, cause);
}

std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string counted(std::uint64_t number, std::string_view singular, std::string_view plural) {
  std::string text = grouped(number) + ' ';
  text += number == 1 || plural.empty() ? singular : plural;
  if (number != 1 && plural.empty()) text += 's';
  return text;
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), conjunction,
                     items.back());
}

std::string byte_size(std::uint64_t bytes) {
  if (bytes < 1024) return counted(bytes, "byte");
  constexpr std::array units{"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  double amount = static_cast<double>(bytes) / 1024;
  std::size_t unit = 0;
  for (; amount >= 1024; ++unit) amount /= 1024;
  return fmt::format("{:.{}f} {}", amount, amount < 100 ? 1 : 0, units.at(unit));
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  return valid;
}

int edit_distance(std::string_view from, std::string_view to) {
  std::vector<int> older(to.size() + 1);
  std::vector<int> last(to.size() + 1);
  std::vector<int> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    older.swap(last);
    last.swap(row);
    row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const int change = from[i - 1] == to[j - 1] ? 0 : 1;
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + change});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names) {
  return std::ranges::min(names, {},
                          [&](std::string_view name) { return edit_distance(typed, name); });
}

}  // namespace catmouse
