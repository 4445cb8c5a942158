#include "formats/graphs/graph_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/text/csv.hpp"
#include "formats/text/words.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {
namespace {

/// The line up to a '#' that stands alone. "Room #1" is a name.
std::string_view without_remark(std::string_view line) {
  if (line.find('#') == absent) return line;
  std::string bare = masked(line, Grouping::names) + ' ';
  std::ranges::replace(bare, '\t', ' ');
  return trimmed(line.substr(0, std::min({bare.find(" # "), bare.find(",# "), bare.find(";# ")})));
}

/// What shows that a name with no quotes is a piece of some other notation, if anything does.
std::string_view flaw_of(std::string_view name) {
  // The arrows, dashes and other signs of Unicode start with this byte, and no letter does.
  const bool is_sign = name.size() == 3 && name.front() == '\xe2';
  const auto is_content = [](char at) { return is_letter(at) || is_digit(at) || (at & 0x80) != 0; };
  if (is_sign || std::ranges::none_of(name, is_content)) return "has no letter or digit";
  if (name.front() == '"') return "has an unmatched quote";
  if (masked(name, Grouping::names).find_first_of("()[]{}") != absent) {
    return "has an unmatched bracket";
  }
  return is_one_of(name.back(), ":,;") ? "ends with a colon or a separator" : "";
}

/// In lists, "lazy: yes" would pass for two vertices.
void refuse_setting(std::string_view line) {
  const std::size_t sign = std::min(line.find(':'), line.find('='));
  if (sign == absent) return;
  const std::string name = bare_name(line.substr(0, sign));
  for (const Setting& setting : pursuit::settings().all()) {
    if (bare_name(setting.name) != name) continue;
    throw InputError("a graph file has no settings; put a vertex of that name in quotes", {},
                     {std::string(setting.name)});
  }
}

}  // namespace

bool is_graph_comment(std::string_view line) {
  return line.starts_with('#') || line.starts_with('%') || line.starts_with("//") ||
         is_fence(line) || (line.size() <= 5 && line.starts_with("sep="));
}

std::optional<bool> bit_in(std::string_view cell) {
  cell = unquoted(cell);
  const bool is_whole = cell.size() == 1 || (cell.find_first_of(".eE") == 1 &&
                                             cell.find_first_not_of("0eE+", 2) == absent);
  return is_whole && is_one_of(cell[0], "01") ? std::optional(cell[0] == '1') : std::nullopt;
}

void GraphText::advance() {
  pass(input_.text.peek_line());
  find_line();
}

void GraphText::find_line() {
  follows_blank_ = false;
  for (TextReader& text = input_.text; text.peek() != '\0';) {
    const std::string_view typed = text.peek_line();
    if (typed.size() + board_.source.size() >= text.most_ahead()) input_.memory.refuse_text();
    const std::string_view content = trimmed(typed, " \t,;");
    if (content.empty()) {
      follows_blank_ = true;
    } else if (is_graph_comment(content)) {
      take_comment(content);
    } else {
      refuse_setting(content);
      // A tab at either end may stand beside an empty cell.
      line_ = trimmed(without_remark(typed), " ");
      if (board_.line == 0) board_.line = number();
      return;
    }
    pass(typed);
  }
  line_ = {};
}

void GraphText::take_comment(std::string_view comment) {
  if (is_any_word(comment.substr(0, comment.find_first_of(",;\t")),
                  "#n/a #ref! #value! #name? #div/0! #num!")) {
    throw InputError("the line starts with a spreadsheet's error; mend it, or take the line out");
  }
  // SNAP's "# Directed graph", and KONECT's "% asym" and "% bip".
  std::string_view words = trimmed(comment, "#%/ \t");
  const std::string_view first = trimmed(take_until(words, ' '), ":,.");
  if (is_any_word(first, "directed asym") && !is_any_word(trimmed(words, " :="), "no false")) {
    call_directed(number());
  }
  if (is_word(first, "matrixmarket")) banner_ = comment;
  if (first == "bip") bipartite_line_ = number();
}

void GraphText::pass(std::string_view typed) {
  if (input_.graphs.keeps_source) board_.source.append(typed) += '\n';
  input_.text.skip(typed.size() + 1);
  input_.text.clock().count(typed.size() + 1);
}

int GraphText::vertex_for(std::string_view cell) {
  const auto [found, is_new] =
      vertices_.try_emplace(cell_text(cell, Grouping::names), graph_.vertices);
  if (!is_new) return found->second;
  const std::string_view flaw = is_quoted(cell, Grouping::names) ? "" : flaw_of(cell);
  if (!flaw.empty()) {
    throw InputError(
        fmt::format("{} {}; if it is a vertex's name, put it in quotes", shown(cell), flaw));
  }
  require_room_for_vertices(++graph_.vertices);
  // With what its two copies cost besides their letters.
  names_length_ += cell.size() + 32;
  if (names_length_ >= input_.memory.most_text()) input_.memory.refuse_text();
  graph_.names.push_back(found->first);
  return found->second;
}

void GraphText::call_directed(std::int64_t line) {
  if (!std::exchange(graph_.is_called_directed, true)) board_.line = line;
}

void GraphText::doubt_direction(std::int64_t line) {
  if (Graph(graph_.vertices, graph_.edges, Graph::Edges::one_way).one_way_edge())
    call_directed(line);
}

Board GraphText::finish() {
  board_.source = std::string(trimmed(board_.source, "\n"));
  board_.graph = std::move(graph_);
  return std::move(board_);
}

}  // namespace catmouse::formats
