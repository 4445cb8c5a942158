#include "formats/plans/plan_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

#include "core/text.hpp"
#include "formats/plans/plan_text.hpp"
#include "formats/text/text_reader.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

using Json = nlohmann::json;

/// The whole text, with code fences and lines of comment left blank.
std::string read_all(ByteSource source) {
  TextReader reader(std::move(source));
  std::string text;
  while (const std::optional<std::string_view> line = reader.next_line()) {
    const std::string_view start = trimmed(*line).substr(0, 3);
    const bool blank =
        start == "```" || start == "~~~" || start.starts_with("//") || start.starts_with("# ");
    text.append(blank ? "" : *line).push_back('\n');
    if (text.size() > TextReader::max_length) {
      throw InputError(fmt::format("a plan may be at most {}", byte_size(TextReader::max_length)));
    }
  }
  return text;
}

Json parse_json(std::string_view text) {
  static constexpr int max_nesting = 32;
  return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
    if (depth > max_nesting) {
      throw InputError(fmt::format("the JSON is nested more than {} deep", max_nesting));
    }
    return true;
  });
}

/// The text as JSON, or none if it is not meant to be: "[(5, 4), (4, 6)]" is a list of cells.
std::optional<Json> as_json(std::string_view text) {
  const std::string_view start = trimmed(text, " \t\n");
  const bool is_object = start.starts_with('{') && start.find(':') != std::string_view::npos;
  if (!is_object && !start.starts_with('[')) return std::nullopt;
  try {
    return parse_json(text);
  } catch (const Json::parse_error& error) {
    const bool cut_short = std::ranges::count(text, '[') > std::ranges::count(text, ']');
    if (!is_object && !cut_short) return std::nullopt;
    const std::size_t offset = std::min(error.byte, text.find_last_not_of(" \t\n") + 1) - 1;
    throw InputError(error.byte > text.size()
                         ? "the plan ends before its brackets are closed"
                         : fmt::format("the JSON is broken at {}", shown(text.substr(offset, 20))),
                     {.line = 1 + std::ranges::count(text.substr(0, offset), '\n')});
  } catch (const Json::out_of_range&) {
    throw InputError("the JSON has a number that is far too large");
  }
}

std::optional<int> to_number(const Json& json) {
  if (json.is_string()) return whole_number(json.get_ref<const std::string&>());
  return json.is_number() ? whole_number(json.dump()) : std::nullopt;
}

std::optional<Cell> to_cell(const Json& json) {
  if (!json.is_array() || json.size() != 2) return std::nullopt;
  const std::optional<int> row = to_number(json[0]);
  const std::optional<int> col = to_number(json[1]);
  return row && col ? std::optional(Cell{*row, *col}) : std::nullopt;
}

hunt::Plan deal_out(const std::vector<Cell>& cells, std::size_t cat_count) {
  hunt::Plan plan;
  for (const Cell cell : cells) {
    if (plan.empty() || plan.back().size() == cat_count) plan.emplace_back();
    plan.back().push_back(cell);
  }
  return plan;
}

/// The cells of an array that holds nothing else.
std::optional<std::vector<Cell>> to_cells(const Json& json) {
  if (!json.is_array()) return std::nullopt;
  std::vector<Cell> cells;
  for (const Json& item : json) {
    const std::optional<Cell> cell = to_cell(item);
    if (!cell) return std::nullopt;
    cells.push_back(*cell);
  }
  return cells;
}

hunt::Plan to_plan(const Json& json, std::size_t cat_count) {
  // `hunt solve` writes null when it has no plan to give.
  if (json.is_null()) return {};
  if (!json.is_array()) throw InputError("\"plan\" must be an array of moves");
  if (const auto cells = to_cells(json)) return deal_out(*cells, cat_count);
  hunt::Plan plan;
  for (const Json& move : json) {
    std::optional<std::vector<Cell>> cells = to_cells(move);
    if (!cells) {
      throw InputError(fmt::format("move {} must be an array of cells, such as [[5,4]], not {}",
                                   plan.size() + 1, shown(move.dump())));
    }
    plan.push_back(std::move(*cells));
  }
  return plan;
}

WrittenPlan from_text(std::string_view text, const std::string& file, std::size_t cat_count,
                      const WarningSink& warn) {
  const std::optional<Json> json = as_json(text);
  if (json && json->is_object()) {
    if (!json->contains("plan")) throw InputError("the JSON object has no \"plan\"");
    return {to_plan(json->at("plan"), cat_count), true};
  }
  if (json) {
    // "[[5,4],[4,6]]" is how many languages print a list of cells, so it counts as text.
    if (const auto cells = to_cells(*json)) return {deal_out(*cells, cat_count), false};
    if (json->front().is_array()) return {to_plan(*json, cat_count), true};
  }
  return {deal_out(read_listed_cells(text, file, cat_count, warn), cat_count), false};
}

}  // namespace

WrittenPlan read_plan(ByteSource source, const std::string& file, std::size_t cat_count,
                      const WarningSink& warn) {
  try {
    return from_text(read_all(std::move(source)), file, cat_count, warn);
  } catch (const InputError& error) {
    throw InputError(error.what(), {file, error.place().line});
  }
}

}  // namespace catmouse::formats
