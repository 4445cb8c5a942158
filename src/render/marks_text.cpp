#include "render/marks_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/printable.hpp"
#include "core/text.hpp"
#include "render/experiment_tables.hpp"
#include "render/grade_text.hpp"

namespace catmouse::render {
namespace {

std::string marks_table(const std::string& title, const lab::Marks& marks) {
  ResultsTable table{title, {{"Search", "Correct", "Genuine", "Nodes", "Moves", "Overestimates"}}};
  for (const lab::SearchMarks& search : marks.searches) {
    table.rows.push_back(
        {std::string(search.name), fmt::format("{}/{}", search.correct, search.boards),
         fmt::format("{}/{}", search.genuine, search.boards), spread(search.nodes),
         spread(search.moves), search.overestimates ? grouped(*search.overestimates) : ""});
  }
  return to_columns(std::move(table));
}

/// Searches that have the same one share it.
std::string problems_text(std::span<const lab::SearchMarks> searches,
                          std::span<const std::string> questions, const Terminal& terminal) {
  std::string text;
  for (const lab::SearchMarks& search : searches) {
    std::vector<std::string_view> names;
    for (const lab::SearchMarks& other : searches) {
      if (other.problem == search.problem) names.push_back(other.name);
    }
    if (!search.problem || names.front() != search.name) continue;
    text += fmt::format("{} {}: {}\n      {}", paint("fails", Ink::cat, terminal),
                        fmt::join(names, ", "), printable(*search.problem),
                        questions[*search.question]);
  }
  return text;
}

}  // namespace

std::string describe(std::string_view program, const lab::Marks& marks,
                     std::span<const std::string> questions, bool any_reading,
                     const Terminal& terminal) {
  // Only full marks are 100.
  const double score = marks.score() == 100 ? 100 : std::min(marks.score(), 99.9);
  std::string title =
      paint(fmt::format("{} scores {}.", printable(program), std::round(score * 10) / 10),
            Ink::strong, terminal);
  if (marks.reading) {
    title += fmt::format(" {} if {}.",
                         any_reading ? "It is marked as" : "All its answers earn both points",
                         describe_reading(*marks.reading));
  }
  return marks_table(title, marks) + problems_text(marks.searches, questions, terminal);
}

}  // namespace catmouse::render
