#include "questions/number_stream.hpp"

#include <algorithm>
#include <utility>

#include "core/budget.hpp"
#include "core/parallel.hpp"
#include "formats/graphs/graph_files.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/results/result_json.hpp"
#include "pursuit/settings.hpp"
#include "questions/pursuit.hpp"

namespace catmouse::questions {
namespace {

/// Stands for what differs from line to line. JSON has no such character.
constexpr char hole = '\1';

std::vector<std::string> split_at_holes(std::string_view text) {
  std::vector<std::string> pieces(1);
  for (const char character : text) {
    if (character == hole) {
      pieces.emplace_back();
    } else {
      pieces.back() += character;
    }
  }
  return pieces;
}

/// Only a backslash needs escaping among the characters of nauty's forms.
void append_escaped(std::string& text, std::string_view line) {
  for (std::size_t at = line.find('\\'); at != std::string_view::npos; at = line.find('\\')) {
    text.append(line.substr(0, at + 1)) += '\\';
    line.remove_prefix(at + 1);
  }
  text += line;
}

/// Some lines that one thread takes: small graphs, or a single line of any other kind.
struct LineRun {
  std::string_view lines;
  std::size_t first = 0;
  bool are_small = false;
};

std::vector<LineRun> runs_of(std::string_view lines) {
  std::vector<LineRun> runs;
  for (std::size_t first = 0; !lines.empty(); lines.remove_prefix(runs.back().lines.size())) {
    const std::string_view small = formats::leading_small_graphs(lines, formats::Bundle::most_text);
    runs.push_back(
        {small.empty() ? lines.substr(0, lines.find('\n') + 1) : small, first, !small.empty()});
    first += std::ranges::count(runs.back().lines, '\n');
  }
  return runs;
}

int number_of_line(std::string_view line, std::size_t index, const Settings& given,
                   const Budget& budget) {
  budget.check();
  Limits rest = budget.limits();
  rest.seconds_spent += budget.elapsed_seconds();
  try {
    if (line.empty()) throw InputError("a blank line is not a graph");
    const auto named = formats::to_bare_pursuit(formats::board_of_graph6(line), {given});
    return pursuit::number(named.game.arena, rest);
  } catch (const InputError& error) {
    throw error.at({.line = static_cast<std::int64_t>(index) + 1});
  }
}

}  // namespace

NumberStream::NumberStream(Settings given, pursuit::NumberQuestion question)
    : given_(std::move(given)),
      question_(question),
      rules_(pursuit::SmallRules::of(pursuit::settings().blank_game(given_).arena)) {}

bool NumberStream::is_usable() const {
  const pursuit::Arena arena = pursuit::settings().blank_game(given_).arena;
  const pursuit::Arena usual;
  return arena.cat_moves == usual.cat_moves && arena.mouse_moves == usual.mouse_moves &&
         (arena.directed || given_.find("directed") == nullptr);
}

Settings NumberStream::settings_of(const formats::SmallLine& line) const {
  pursuit::Game game = pursuit::settings().blank_game(given_);
  game.arena.directed = game.arena.directed || line.is_digraph6();
  return pursuit::settings().in_force(game);
}

void NumberJsonWriter::append(std::string& text, const formats::SmallLine& line,
                              const pursuit::QuickAnswer& answer) {
  const std::vector<std::string>& pieces = pattern_for(line, answer).pieces;
  append_escaped(text += pieces[0], line.text);
  text += pieces[1];
  if (!answer.caught) return;
  append_count(text, answer.capture.rounds);
  text += pieces[2];
  for (const int place : answer.capture.start) {
    append_count(text, place);
    text += ',';
  }
  text.pop_back();
  text += pieces[3];
}

auto NumberJsonWriter::pattern_for(const formats::SmallLine& line,
                                   const pursuit::QuickAnswer& answer) -> const Pattern& {
  const Kind kind{answer.cats,  answer.caught, answer.lower,
                  answer.upper, answer.sum,    line.is_digraph6()};
  const auto known = std::ranges::find(patterns_, kind, &Pattern::kind);
  if (known != patterns_.end()) return *known;

  const bool is_number = !stream_.question().cats;
  formats::JsonWriter json = formats::begin_result(formats::GameKind::pursuit, "");
  json.key("graph6").raw(std::string{'"', hole, '"'});
  json.field(is_number ? "number" : "cats", answer.cats).field("caught", answer.caught);
  if (answer.caught) {
    json.key("rounds").raw({&hole, 1}).key("start").begin_array().raw({&hole, 1}).end_array();
  } else {
    json.field("rounds", nullptr).field("start", nullptr);
  }
  if (is_number) write_why(json, pursuit::why_of(answer));
  patterns_.push_back({kind, split_at_holes(formats::end_result(json, stream_.settings_of(line)))});
  return patterns_.back();
}

std::vector<int> numbers_of_lines(std::string_view lines, const Settings& given,
                                  const Limits& limits) {
  const Budget budget(limits);
  const NumberStream stream(given, {});
  const std::vector<LineRun> runs = runs_of(stream.is_usable() ? lines : "");
  // 0 is for a graph that is still to be asked about in the ordinary way.
  std::vector<int> numbers(std::ranges::count(lines, '\n'));
  parallel_for(runs.size(), budget.threads(), [&](std::size_t index, int) {
    if (!runs[index].are_small) return;
    budget.check();
    int* number = &numbers[runs[index].first];
    stream.answer(runs[index].lines, limits,
                  [&](const auto&, const auto& answer) { *number++ = answer ? answer->cats : 0; });
  });

  // One at a time, so that each has all the memory and the first bad line is the one reported.
  std::size_t line_index = 0;
  for (auto next = numbers.begin(); (next = std::find(next, numbers.end(), 0)) != numbers.end();) {
    for (; std::cmp_less(line_index, next - numbers.begin()); ++line_index) {
      lines.remove_prefix(lines.find('\n') + 1);
    }
    *next = number_of_line(lines.substr(0, lines.find('\n')), line_index, given, budget);
  }
  return numbers;
}

}  // namespace catmouse::questions
