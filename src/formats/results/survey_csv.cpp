#include "formats/results/survey_csv.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "duel/rules.hpp"

namespace catmouse::formats {

std::string survey_csv_rows(const duel::Arena& arena, Cell mouse, std::span<const int> turns) {
  const Size size = arena.grid.size();
  const std::string start = duel::to_text(mouse);
  fmt::memory_buffer rows;
  for (int index = 0; index < size.cell_count(); ++index) {
    const Cell cat = size.cell_at(index);
    if (!arena.grid.is_floor(cat) || cat == mouse || cat == arena.food) continue;
    const int length = turns[index];
    const bool wins = length > 0 && duel::within_limit(arena, length);
    fmt::format_to(fmt::appender(rows), FMT_COMPILE("{},{},{},{},"), start, cat.row, cat.col,
                   wins ? "mouse" : "cat");
    if (length > 0) fmt::format_to(fmt::appender(rows), FMT_COMPILE("{}"), length);
    rows.push_back('\n');
  }
  return fmt::to_string(rows);
}

}  // namespace catmouse::formats
