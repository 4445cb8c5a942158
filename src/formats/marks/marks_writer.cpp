#include "formats/marks/marks_writer.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>

#include "core/printable.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/runs/experiment_json.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/json_writer.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

constexpr std::array search_columns{"correct",         "genuine", "nodes",
                                    "nodes_deviation", "moves",   "moves_deviation",
                                    "overestimates",   "problem"};

std::string number_cell(const auto& number) { return number ? fmt::to_string(*number) : ""; }

/// On one line, so that a row is a line too.
std::string text_cell(std::string_view text) { return csv_cell(printable(text)); }

std::string first_problem(const lab::Marks& marks) {
  for (const lab::SearchMarks& search : marks.searches) {
    if (search.problem) return fmt::format("{}: {}", search.name, *search.problem);
  }
  return "";
}

void write_search(JsonWriter& json, const lab::SearchMarks& search,
                  std::span<const std::string> questions) {
  json.key(search.name).begin_object().field("boards", search.boards);
  json.field("correct", search.correct).field("genuine", search.genuine);
  json.field("problem", search.problem).key("question");
  json.raw(search.question ? trimmed(questions[*search.question], "\n") : "null");
  write_sample(json, "nodes", search.nodes);
  write_sample(json, "moves", search.moves);
  if (search.overestimates) json.field("overestimates", *search.overestimates);
  json.end_object();
}

}  // namespace

std::string marks_json(std::string_view program, const lab::Marks& marks,
                       std::span<const std::string> questions) {
  JsonWriter json;
  json.begin_object().field("program", program).field("score", marks.score()).key("reading");
  marks.reading ? write_settings(json.begin_object(), *marks.reading).end_object()
                : json.value(nullptr);
  json.key("searches").begin_object();
  for (const lab::SearchMarks& search : marks.searches) write_search(json, search, questions);
  return json.end_object().end_object().take_line();
}

std::string unmarked_json(std::string_view program, std::string_view problem) {
  JsonWriter json;
  json.begin_object().field("program", program).field("score", nullptr);
  json.key("error").begin_object().field("message", problem).end_object();
  return json.end_object().take_line();
}

std::string marks_header(const lab::Assignment& assignment) {
  std::string header = "program,score,reading,problem";
  for (const lab::SetSearch& search : assignment.searches) {
    for (const char* column : search_columns) header += fmt::format(",{}_{}", search.name, column);
  }
  return header + '\n';
}

std::string marks_row(std::string_view program, const lab::Marks& marks) {
  std::string row = fmt::format("{},{},{},{}", text_cell(program), marks.score(),
                                text_cell(to_text(marks.reading.value_or(Settings()))),
                                text_cell(first_problem(marks)));
  for (const lab::SearchMarks& search : marks.searches) {
    row += fmt::format(",{},{}", search.correct, search.genuine);
    for (const lab::Sample& sample : {search.nodes, search.moves}) {
      row += fmt::format(",{},{}", number_cell(sample.mean()), number_cell(sample.deviation()));
    }
    row += fmt::format(",{},{}", number_cell(search.overestimates),
                       text_cell(search.problem.value_or("")));
  }
  return row + '\n';
}

std::string unmarked_row(std::string_view program, std::string_view problem,
                         const lab::Assignment& assignment) {
  return fmt::format("{},,,{}{}\n", text_cell(program), text_cell(problem),
                     std::string(search_columns.size() * assignment.searches.size(), ','));
}

}  // namespace catmouse::formats
