#include "formats/plans/plan_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/plans/plan_line.hpp"
#include "formats/plans/plan_text.hpp"
#include "formats/text/json_values.hpp"

namespace catmouse::formats {
namespace {

using Json = nlohmann::json;

/// The next answer that `hunt solve` printed for people, as the JSON that it would have printed.
/// Takes its lines off the front, up to the one with the count of nodes.
std::string take_report(std::span<const NumberedLine>& lines) {
  const auto [first_line, headline] = lines[0];
  Json plan = Json::array();
  std::size_t cats = 0;
  for (bool is_last = false; !lines.empty() && !is_last; lines = lines.subspan(1)) {
    const std::string_view text = lines[0].text;
    is_last = holds(text, " generated, in ");
    if (cats > 0 && !is_last && !trimmed(text).empty()) {
      const std::vector<Cell> cells = listings_in(lines[0], {})[0].cells;
      if (cells.size() < cats) {
        throw InputError("this is no move of the table", {.line = lines[0].number});
      }
      Json& move = plan.emplace_back();
      for (const auto [row, col] : std::span(cells).first(cats)) move.push_back({row, col});
    }
    if (trimmed(text).starts_with("Move  Cat")) cats = std::ranges::count(text, 'C');
  }
  if (holds(headline, "no plan catches")) return "none";
  if (holds(headline, "gave up before")) return R"({"plan":null,"gave_up":true})";
  if (plan.empty()) throw InputError("this answer has no table of moves", {.line = first_line});
  return plan.dump();
}

/// The lines but for comments, fences and the trace of `hunt solve`, whose answers for people
/// become one line each.
std::vector<AnswerLine> bare_lines(std::string_view whole) {
  const std::string visible = without_terminal_codes(whole);
  const std::vector<NumberedLine> all = lines_of(visible);
  const bool is_own = visible.find(" generated, in ") != absent;
  std::vector<AnswerLine> bare;
  bool is_trace = false;
  for (std::span lines(all); !lines.empty();) {
    const std::int64_t number = lines[0].number;
    const std::string_view text = trimmed(lines[0].text);
    if (is_own && text.starts_with("The ") &&
        (holds(text, " eaten. ") || holds(text, ": no plan catches") ||
         holds(text, "gave up before"))) {
      bare.push_back({number, take_report(lines)});
      is_trace = false;
      continue;
    }
    lines = lines.subspan(1);
    is_trace |= is_own && text.starts_with("The nodes that ");
    const bool is_aside = is_trace || is_fence(text) || text.starts_with("//") ||
                          text.starts_with("# ") ||
                          (text.starts_with('{') && holds(text, R"(,"expansion":)"));
    if (!is_aside && !(is_own && text.empty())) bare.push_back({number, std::string(text)});
  }
  return bare;
}

/// The moves of a `plan` array, or none if it is not an array of arrays of cells.
std::optional<hunt::Plan> moves_in(const Json& json, hunt::Notation notation) {
  if (!json.is_array() || json.empty()) return std::nullopt;
  hunt::Plan plan;
  for (const Json& move : json) {
    if (!move.is_array()) return std::nullopt;
    plan.emplace_back();
    for (const Json& item : move) {
      const std::optional<Cell> cell = cell_in(item);
      if (!cell) return std::nullopt;
      plan.back().push_back(*cell);
    }
  }
  return hunt::reread(std::move(plan), {}, notation);
}

hunt::Answer answer_in(std::string_view whole, const hunt::Game& game, PlanOptions options) {
  const std::vector<AnswerLine> bare = bare_lines(whole);
  std::vector<NumberedLine> lines;
  std::string text;
  for (const auto& [number, line] : bare) {
    if (line.empty()) continue;
    lines.push_back({std::max(number, options.line), line});
    text += line + '\n';
  }
  const auto within_depth = [](int depth, Json::parse_event_t, Json&) {
    if (depth > max_json_depth) throw InputError(json_too_deep);
    return true;
  };
  const bool opens = !text.empty() && is_one_of(text[0], "[{");
  const Json json = opens ? Json::parse(text, within_depth, false) : Json();
  if (opens && std::ranges::count(text, '[') > std::ranges::count(text, ']')) {
    throw InputError("the plan ends before its brackets are closed", {.line = lines.back().number});
  }
  const bool has_plan = json.contains("plan");
  const Json& plan = has_plan ? json.at("plan") : json;
  // A search that gave up has no plan, but claims nothing.
  if (has_plan && plan.is_null() && json.contains("gave_up")) return {hunt::Plan()};
  if (auto moves = moves_in(plan, options.notation)) {
    const std::size_t cats = game.cats.size();
    const auto is_whole_plan = [&](const std::vector<Cell>& cells) {
      return cells.size() > cats && hunt::grade(game, hunt::deal_out(cells, cats)).wins;
    };
    if (std::ranges::none_of(*moves, is_whole_plan)) return {std::move(moves), options.notation};
    throw InputError("one move of this array is a whole plan; give that plan alone");
  }
  // Any other JSON is read as text, on one line so that no cell is split.
  if (json.is_structured()) lines = {{lines[0].number, text = plan.dump()}};
  if (has_plan) options.label.clear();
  options.notation.xy |= options.text_is_xy && !has_plan;
  return read_listed_answer(lines, game, options);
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
                         const PlanOptions& options) try {
  return answer_in(text, game, options);
} catch (const InputError& error) {
  throw error.at({options.file, std::max(options.line, error.place().line)});
}

std::vector<AnswerLine> answer_lines(std::string_view text, std::size_t boards,
                                     const PlanOptions& options) {
  std::vector<AnswerLine> lines = bare_lines(text.substr(0, text.find_last_not_of(" \t\n") + 1));
  if (!options.label.empty()) {
    std::erase_if(lines, [&](const AnswerLine& line) { return !holds(line.text, options.label); });
  }
  if (lines.size() != boards)
    std::erase_if(lines, [](const AnswerLine& line) { return line.text.empty(); });
  const std::size_t count = lines.size();
  if (count <= boards) return lines;
  std::erase_if(lines, [](const AnswerLine& line) {
    const Listing first = listings_in({line.number, line.text}, {})[0];
    return first.cells.empty() && !first.is_claim && !line.text.starts_with('{');
  });
  if (lines.size() == boards) return lines;
  // With any other count, there is no telling which line answers which board.
  throw InputError(fmt::format("the file has {} for {}; give one answer to a line",
                               counted(count, "line"), counted(boards, "board")),
                   {options.file}, {"label"});
}

}  // namespace catmouse::formats
