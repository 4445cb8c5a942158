#include "render/experiment_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "hunt/settings.hpp"

namespace catmouse::render {
namespace {

constexpr std::string_view plus_minus = " ± ";

/// Only all is 100%, and only none is 0%.
std::string share(const lab::Sample& sample) {
  const auto mean = sample.mean();
  if (!mean) return "-";
  if (*mean == 0 || *mean == 1) return fmt::format("{}%", *mean * 100);
  return fmt::format("{:.1f}%", std::clamp(*mean * 100, 0.1, 99.9));
}

std::size_t width_of(std::string_view cell) {
  return cell.size() - (cell.find(plus_minus) == std::string_view::npos ? 0 : 1);
}

/// Pads the deviations of a column, so that its signs line up when it is set to the right.
void align_signs(ResultsTable& table, std::size_t column) {
  const auto tail = [&](const std::vector<std::string>& row) {
    return row[column].size() - std::min(row[column].find(plus_minus), row[column].size());
  };
  const std::size_t longest = tail(std::ranges::max(table.rows, {}, tail));
  for (auto& row : table.rows) {
    if (tail(row) > 0) row[column].append(longest - tail(row), ' ');
  }
}

}  // namespace

std::string spread(const lab::Sample& sample, double unit) {
  if (!sample.mean()) return "-";
  const auto deviation = sample.deviation();
  return fmt::format("{}{}{}", rounded(*sample.mean() / unit), plus_minus,
                     deviation ? rounded(*deviation / unit) : "-");
}

std::string to_columns(ResultsTable table) {
  std::vector<std::size_t> widths(table.rows.front().size());
  for (std::size_t column = 0; column < widths.size(); ++column) {
    align_signs(table, column);
    for (const auto& row : table.rows)
      widths[column] = std::max(widths[column], width_of(row[column]));
  }
  std::string text = table.title + "\n";
  for (const auto& row : table.rows) {
    text += fmt::format("{:<{}}", row[0], widths[0]);
    for (std::size_t column = 1; column < row.size(); ++column) {
      text.append(2 + widths[column] - width_of(row[column]), ' ') += row[column];
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string rounded(double number) {
  if (number == 0) return "0";
  if (number >= 99.95) return grouped(static_cast<std::uint64_t>(std::min(number + 0.5, 0x1p63)));
  const int decimals = 2 - static_cast<int>(std::floor(std::log10(number * 1.0005)));
  return fmt::format("{:.{}f}", number, std::clamp(decimals, 1, 9));
}

std::string describe(const lab::Setup& setup) {
  std::string text =
      fmt::format("{} of each size from seed {}, with {}, {} and {}", counted(setup.count, "board"),
                  setup.seed, counted(setup.cats, "cat"), counted(setup.mice, "mouse", "mice"),
                  counted(setup.cheeses, "cheese"));
  if (setup.readings != hunt::Readings()) {
    text += fmt::format("; under {}", hunt::spell_readings(setup.readings));
  }
  if (setup.tree) text += "; no duplicate detection";
  if (setup.time_limit) text += fmt::format("; at most {} s a run", *setup.time_limit);
  if (setup.node_limit)
    text += fmt::format("; at most {} a run", counted(*setup.node_limit, "node"));
  if (setup.memory_limit) text += fmt::format("; at most {}", byte_size(*setup.memory_limit));
  return text;
}

std::vector<ResultsTable> tables_of(const lab::Tallies& tallies) {
  std::vector<ResultsTable> tables;
  for (const auto& [combination, tally] : tallies) {
    const std::string title =
        fmt::format("{}, mouse speed {}", to_text(combination.size), combination.mouse_speed);
    if (tables.empty() || tables.back().title != title) {
      tables.push_back({title,
                        {{"search", "won", "lost", "gave up", "optimal", "expanded", "generated",
                          "moves", "cheese", "time (ms)"}}});
    }
    tables.back().rows.push_back(
        {combination.search, grouped(tally.won), grouped(tally.lost), grouped(tally.gave_up),
         share(tally.optimal), spread(tally.expanded), spread(tally.generated), spread(tally.moves),
         spread(tally.cheese_eaten), spread(tally.seconds, 1e-3)});
  }
  return tables;
}

std::string describe(const lab::Results& results) {
  if (results.by_setup().empty()) return "There are no runs.\n";
  std::string text;
  for (const auto& [setup, tallies] : results.by_setup()) {
    text += describe(setup) + ".\n\n";
    for (const ResultsTable& table : tables_of(tallies)) text += to_columns(table) + "\n";
  }
  return text += table_notes;
}

}  // namespace catmouse::render
