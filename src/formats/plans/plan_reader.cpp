#include "formats/plans/plan_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "formats/plans/plan_line.hpp"
#include "formats/plans/plan_text.hpp"
#include "formats/text/json_values.hpp"

namespace catmouse::formats {
namespace {

using Json = nlohmann::json;

bool is_fence_or_comment(std::string_view line) {
  line = trimmed(line);
  return is_fence(line) || line.starts_with("//") || line.starts_with("# ");
}

Json parse_json(std::string_view text) {
  return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
    if (depth > max_json_depth) throw InputError(json_too_deep);
    return true;
  });
}

/// The text as JSON, or none if it is not meant to be: "[(5, 4), (4, 6)]" is a list of cells.
std::optional<Json> as_json(std::string_view text) {
  const std::string_view start = trimmed(text, " \t\n");
  const std::size_t colon = start.find(':');
  const bool is_object = start.starts_with('{') && colon != absent &&
                         !part_named(trimmed(start.substr(0, colon), "{ \t\n\"'"));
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

/// `[5, 4]` or `{"row": 5, "col": 4}`.
std::optional<WrittenCell> written_cell(const Json& json) {
  if (const auto pair = cell_in(json)) return WrittenCell{*pair};
  if (!json.is_object() || json.size() != 2) return std::nullopt;
  std::vector<CellPart> parts;
  for (const auto& [name, value] : json.items()) {
    const auto number = whole_number_in(value);
    if (!number || !part_named(name)) return std::nullopt;
    parts.push_back({*number, part_named(name)});
  }
  return cell_of(parts[0], parts[1]);
}

/// The cells of an array that holds nothing else.
std::optional<std::vector<WrittenCell>> written_cells(const Json& json) {
  if (!json.is_array()) return std::nullopt;
  std::vector<WrittenCell> cells;
  for (const Json& item : json) {
    const std::optional<WrittenCell> cell = written_cell(item);
    if (!cell) return std::nullopt;
    cells.push_back(*cell);
  }
  return cells;
}

hunt::Answer answer_in_array(const Json& json, const hunt::Game& game, hunt::Notation notation) {
  if (!json.is_array()) throw InputError("\"plan\" must be an array of moves");
  if (json.empty()) return {};
  if (const auto cells = written_cells(json)) return deal_out(*cells, game.cats.size(), notation);
  hunt::Answer answer{hunt::Plan(), notation};
  for (const Json& move : json) {
    const auto cells = written_cells(move);
    if (!cells) {
      throw InputError(fmt::format("move {} must be an array of cells, such as [[5,4]], not {}",
                                   answer.plan->size() + 1, shown(move.dump())));
    }
    add_move(answer, *cells);
  }
  return answer;
}

hunt::Answer answer_in_object(const Json& json, const hunt::Game& game, hunt::Notation notation) {
  if (!json.contains("plan")) throw InputError("the JSON object has no \"plan\"");
  if (!json.at("plan").is_null()) return answer_in_array(json.at("plan"), game, notation);
  // A search that gave up has no plan, but claims nothing.
  return json.contains("gave_up") ? hunt::Answer{hunt::Plan()} : hunt::Answer();
}

hunt::Answer answer_in(std::string_view text, const hunt::Game& game, const PlanOptions& options) {
  std::string bare;
  for (const NumberedLine& line : lines_of(text)) {
    bare.append(is_fence_or_comment(line.text) ? "" : line.text).push_back('\n');
  }
  hunt::Notation in_text = options.notation;
  in_text.xy = in_text.xy || options.text_is_xy;
  const std::optional<Json> json = as_json(bare);
  if (json && json->is_object()) return answer_in_object(*json, game, options.notation);
  // "[[5,4],[4,6]]" is how many languages print a list of cells, so it counts as text.
  if (json && written_cells(*json)) return answer_in_array(*json, game, in_text);
  if (json && json->front().is_array()) return answer_in_array(*json, game, options.notation);
  return read_listed_answer(bare, game, in_text, [&](Warning warning) {
    warning.place = {options.file, std::max(options.line, warning.place.line)};
    if (options.warn) options.warn(warning);
  });
}

}  // namespace

std::string read_answers_text(ByteSource source, std::uint64_t memory_bytes) {
  // Short cells and nested JSON take far more room as values than as text.
  constexpr std::uint64_t memory_per_byte = 128;
  const auto most = static_cast<std::size_t>(
      std::min<std::uint64_t>(memory_bytes / memory_per_byte, ReadingMemory::longest_text - 1));
  TextReader reader(std::move(source));
  if (reader.peek(most) == '\0') return std::string(reader.at_hand());
  throw InputError(fmt::format(
      "the plan is longer than the {} that {}", byte_size(most),
      most + 1 < ReadingMemory::longest_text ? "the memory limit allows" : "a plan may have"));
}

hunt::Answer read_answer(std::string_view text, const hunt::Game& game,
                         const PlanOptions& options) {
  try {
    return answer_in(text, game, options);
  } catch (const InputError& error) {
    throw error.at({options.file, std::max(options.line, error.place().line)});
  }
}

std::vector<NumberedLine> answer_lines(std::string_view text, std::size_t boards,
                                       const PlanOptions& options) {
  std::vector<NumberedLine> lines = lines_of(text.substr(0, text.find_last_not_of(" \t\n") + 1));
  std::erase_if(lines, [](const NumberedLine& line) { return is_fence_or_comment(line.text); });
  if (lines.size() != boards) {
    std::erase_if(lines, [](const NumberedLine& line) { return trimmed(line.text).empty(); });
  }
  if (lines.size() <= boards) return lines;
  const std::size_t count = lines.size();
  std::vector<NumberedLine> prose;
  std::erase_if(lines, [&](const NumberedLine& line) {
    const PlanLine read = read_plan_line(line.text);
    const bool is_prose =
        !read.has_cells() && !read.is_claim && !trimmed(line.text).starts_with('{');
    if (is_prose) prose.push_back(line);
    return is_prose;
  });
  // With any other count, there is no telling which line answers which board.
  if (lines.size() != boards) {
    throw InputError(fmt::format("the file has {} for {}; give one answer to a line",
                                 counted(count, "line"), counted(boards, "board")),
                     {options.file});
  }
  for (const auto& [number, line] : prose) {
    if (!options.warn) break;
    options.warn(
        {{options.file, number}, fmt::format("skipped {}, which has no move", shown(line))});
  }
  return lines;
}

}  // namespace catmouse::formats
