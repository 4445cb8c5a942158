#include "formats/plans/grades.hpp"

#include <fmt/format.h>

#include <optional>

#include "core/text.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/results/result_json.hpp"
#include "formats/text/csv.hpp"
#include "hunt/settings.hpp"

namespace catmouse::formats {
namespace {

JsonWriter& write_moves_and_cheese(JsonWriter& json, std::optional<hunt::Cost> cost) {
  if (!cost) return json.field("moves", nullptr).field("cheese_eaten", nullptr);
  return json.field("moves", cost->moves).field("cheese_eaten", cost->cheese_eaten);
}

std::string cost_cells(std::optional<hunt::Cost> cost) {
  return cost ? fmt::format("{},{}", cost->moves, cost->cheese_eaten) : ",";
}

std::string truth_cell(std::optional<bool> truth) { return truth ? fmt::to_string(*truth) : ""; }

std::optional<hunt::Cost> cost_played(const hunt::Grade& grade) {
  return grade.is_claim ? std::nullopt : std::optional(grade.played);
}

}  // namespace

void write_assessment(JsonWriter& json, const hunt::Assessment& assessment,
                      const hunt::Solution& best) {
  const auto& [grade, reading, reading_gave_up] = assessment;
  json.field("legal", grade.legal).field("wins", grade.wins);
  write_moves_and_cheese(json, cost_played(grade)).field("optimal", hunt::is_optimal(grade, best));
  if (best.gave_up) {
    write_gave_up(json, *best.gave_up);
  } else if (best.chase) {
    write_moves_and_cheese(json.key("best").begin_object(), best.chase->cost).end_object();
  } else {
    json.field("best", nullptr);
  }
  json.field("problem", grade.problem).field("correct", grade.correct);
  if (reading) {
    write_settings(json.key("reading").begin_object(), *reading).end_object();
  } else if (!reading_gave_up) {
    json.field("reading", nullptr);
  }
}

std::string grade_json(const AnswerOrigin& origin, const hunt::Game& game,
                       const hunt::Assessment& assessment, const hunt::Solution& best) {
  JsonWriter json = begin_result(GameKind::hunt, origin.id);
  write_assessment(json.field("file", origin.file).field("board", origin.board), assessment, best);
  return end_result(json, hunt::settings().in_force(game));
}

std::string grade_row(const AnswerOrigin& origin, const hunt::Assessment& assessment,
                      const hunt::Solution& best) {
  const hunt::Grade& grade = assessment.grade;
  return fmt::format("{},{},{},{},{},{},{},{},{},{}\n", csv_cell(origin.file), grade.legal,
                     grade.wins, cost_cells(cost_played(grade)),
                     truth_cell(hunt::is_optimal(grade, best)),
                     best.chase && !best.gave_up ? cost_cells(best.chase->cost) : ",",
                     csv_cell(grade.problem.value_or("")), origin.board, truth_cell(grade.correct),
                     csv_cell(to_text(assessment.reading.value_or(Settings()))));
}

std::string ungraded_json(const AnswerOrigin& origin, const InputError& error) {
  JsonWriter json = begin_error(error, origin.id);
  return json.field("file", origin.file).field("board", origin.board).end_object().take_line();
}

std::string ungraded_row(const AnswerOrigin& origin, const InputError& error) {
  return fmt::format("{},,,,,,,,{},{},,\n", csv_cell(origin.file),
                     csv_cell(located(error.place(), error.what())), origin.board);
}

}  // namespace catmouse::formats
