#include "lab/trials/choosing.hpp"

#include <fmt/format.h>

#include <limits>
#include <sstream>

namespace catmouse::lab {

std::vector<std::string> stored_lines(std::string_view text) {
  std::vector<std::string> lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) {
    if (!line.empty() && !line.starts_with("//")) lines.push_back(line);
  }
  return lines;
}

std::string sign_of_a_rule(std::size_t answers, std::string_view clause) {
  return fmt::format("All {} answers are those of a game in which {}.", answers, clause);
}

std::optional<std::string> sign_of_a_cap(std::span<const TimedAnswer> answers) {
  int shortest_wrong = std::numeric_limits<int>::max();
  for (const auto& [turns, right] : answers) {
    if (!right) shortest_wrong = std::min(shortest_wrong, turns.value_or(0));
  }
  int right_up_to = 0;
  bool right_beyond = false;
  for (const auto& [turns, right] : answers) {
    if (!right || !turns) continue;
    if (*turns < shortest_wrong) right_up_to = std::max(right_up_to, *turns);
    right_beyond = right_beyond || *turns >= shortest_wrong;
  }
  if (right_up_to == 0 || shortest_wrong == std::numeric_limits<int>::max()) return std::nullopt;
  if (!right_beyond) {
    return fmt::format(
        "It is right on every win up to {} turns, and wrong from {}: is the search capped?",
        right_up_to, shortest_wrong);
  }
  // Nearly any mistake spares the shortest wins.
  if (shortest_wrong < 9) return std::nullopt;
  return fmt::format(
      "It is wrong only on wins of {} turns or more: is the search capped by the board's size, or "
      "does it remember results that it cut short?",
      shortest_wrong);
}

}  // namespace catmouse::lab
