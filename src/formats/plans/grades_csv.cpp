#include "formats/plans/grades_csv.hpp"

#include <fmt/format.h>

#include "formats/text/csv_writer.hpp"

namespace catmouse::formats {
namespace {

std::string cost_cells(hunt::Cost cost) {
  return fmt::format("{},{}", cost.moves, cost.cheese_eaten);
}

}  // namespace

std::string grade_row(std::string_view file, const hunt::Grade& grade, const hunt::Solution& best) {
  const std::optional<bool> optimal = hunt::is_optimal(grade, best);
  return fmt::format("{},{},{},{},{},{},{}\n", csv_cell(file), grade.legal, grade.wins,
                     cost_cells(grade.played), optimal ? fmt::to_string(*optimal) : "",
                     best.chase && !best.gave_up ? cost_cells(best.chase->cost) : ",",
                     csv_cell(grade.problem.value_or("")));
}

std::string unread_row(std::string_view file, std::string_view problem) {
  return fmt::format("{},,,,,,,,{}\n", csv_cell(file), csv_cell(problem));
}

}  // namespace catmouse::formats
