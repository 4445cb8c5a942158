#include "formats/boards/pasted_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "formats/boards/forms.hpp"
#include "formats/boards/setting_values.hpp"

namespace catmouse::formats {

std::optional<Board> PastedReader::read() {
  if (!find_case()) return std::nullopt;
  Board board = start_case();
  read_to_stop(true);
  give_to_case(count_own());
  if (case_.is_call) called_ = board;
  if (!error_.any()) error_ = doubt_;
  for (const Named& named : case_.named) {
    if (!matters(named)) continue;
    board.line = std::min(board.line, named.line);
    // JSON's null and Python's None are a limit of none.
    error_.attempt(named.line, [&] {
      input_.names.add(board.settings, named.name, named.value == "null" ? "none" : named.value);
    });
  }
  std::exchange(error_, {}).throw_if_any();
  return board;
}

/// Reads up to the next case, unless the last one ran into it. Throws InputError for settings that
/// belong to none, or to one that has been answered without them.
bool PastedReader::find_case() {
  using enum PastedToken;
  const bool was_answered = stop_ == line_end;
  if (!was_answered && stop_ != end && is_midway()) return true;
  if (!was_answered) {
    case_ = {};
    gap_ = Gap::none;
    lexer_.forget_grid();
  }
  read_to_stop(false);
  const std::size_t lost = was_answered || stop_ == end ? count_own() : 0;
  if (lost > 0) {
    const Named& first = between_.front();
    error_.note(
        fmt::format("{} belongs to no case; put it before its case ends", shown(first.name)),
        first.line);
    give_to_case(lost);
  }
  if (lost > 0 || stop_ == end) std::exchange(error_, {}).throw_if_any();
  return stop_ != end;
}

Board PastedReader::start_case() {
  using enum PastedToken;
  const bool had_rules = case_.named.size() > 2;
  Board board = stop_ == call ? std::move(called_) : Board{};
  board.line = input_.text.line();
  case_ = {std::exchange(between_, {}), lexer_.indent(), stop_ == graph, stop_ == call};
  gap_ = Gap::none;
  if (doubt_.any()) error_ = std::exchange(doubt_, {});
  if (stop_ == call && (had_rules || board.grid.size().rows == 0)) {
    error_.note("a grid can have further jumps only if it is a good one with no other setting",
                board.line);
  } else if (stop_ == stray_row) {
    lexer_.forget_grid();
    error_.note(
        fmt::format("the row {} is outside any grid's brackets", shown(lexer_.setting().value)),
        board.line);
  } else if (stop_ != call) {
    lexer_.pass_list(stop_);
    FirstError fault;
    fault.attempt(board.line, [&] {
      read_pasted_list(input_, stop_ == grid ? PastedList::grid : PastedList::graph, board);
    });
    if (fault.any()) error_ = fault;
  }
  return board;
}

/// Reads on to the next case. If the present one `may_answer`, it does not wait for more text once
/// that case can be answered.
void PastedReader::read_to_stop(bool may_answer) {
  using enum PastedToken;
  for (Gap gap = may_answer ? Gap::none : gap_;;) {
    const bool is_at_gap = gap != Gap::none && lexer_.at_line_start();
    if (is_at_gap && may_answer && can_answer(gap) && input_.text.ready(1).empty()) {
      stop_ = line_end;
      return;
    }
    const std::int64_t line = input_.text.line();
    const PastedToken token = is_at_gap && other_form_starts(gap) ? end : lexer_.next();
    gap = token == blank_line ? Gap::paragraph : token == line_end ? Gap::line : Gap::none;
    gap_ = std::max(gap_, token == divider ? Gap::paragraph : gap);
    error_.attempt(line, [&] { input_.text.clock().count(sizeof token); });
    if (!ends_case(token, line, may_answer)) continue;
    stop_ = token;
    return;
  }
}

bool PastedReader::ends_case(PastedToken token, std::int64_t line, bool is_open) {
  using enum PastedToken;
  // Far more than two cases could have between their lists.
  constexpr std::size_t most_named = 1000;
  const bool is_whole =
      (token == call || token == stray_row) && (case_.is_graph || has_jumps(between_.size()));
  if (token == named || token == jump) {
    if (between_.size() + case_.named.size() >= most_named) {
      error_.note("a case has too many settings", line);
      return false;
    }
    between_.push_back({lexer_.setting(), line, lexer_.indent(), std::exchange(gap_, Gap::none)});
    if (token == jump) give_to_case(between_.size());
  } else if (token == call && (!is_whole || !case_.is_call)) {
    // Jumps that were given otherwise stand, whatever else the grid is passed to.
    if (is_whole) lexer_.forget_grid();
    case_.is_call = !is_whole;
    return false;
  } else if (token == stray_row && is_open && (!is_whole || gap_ == Gap::none)) {
    error_.note(
        fmt::format("the row {} is outside the grid's brackets", shown(lexer_.setting().value)),
        line);
    return false;
  }
  return token == grid || token == graph || token == call || token == stray_row || token == end;
}

/// Whether the case has all that it needs, and nothing named stands so far off that it may be the
/// next one's. Settings on lines of their own may have more below them.
bool PastedReader::can_answer(Gap gap) const {
  const auto is_near = [&](const Named& named) { return named.gap_before < gap; };
  return std::ranges::all_of(between_, is_near) && (case_.is_graph || has_jumps(between_.size()));
}

bool PastedReader::other_form_starts(Gap gap) {
  const std::int64_t line = input_.text.line();
  const char first = Cursor{input_}.after(" \t").next();
  const bool touches = gap < Gap::paragraph;
  // These start a case's own lines, and an indented brace starts an entry in a table of cases.
  const bool is_own = is_digit(first) || is_one_of(first, "[(\"'") ||
                      (first == '{' && is_blank(input_.text.peek()));
  const bool is_heading = input_.text.has(0, "Input") || input_.text.has(0, "Output");
  if (line <= pasted_until_ || first == '\n' || is_heading || (touches && is_own)) return false;
  const FoundForm found =
      touches ? find_form(input_, Form::pasted, 1) : find_form(input_, Form::pasted);
  if (!touches) pasted_until_ = found.line - 1;
  if (found.form.value_or(Form::pasted) == Form::pasted) return false;
  if (touches && !between_.empty() && between_.back().gap_before != Gap::none) {
    error_.note("a blank line must part a pasted case from a board in another form", line);
  }
  return true;
}

/// Whether the case would have a setting, if it took the first of those `between`.
bool PastedReader::has(const Setting* setting, std::size_t between) const {
  const auto sets_it = [&](const Named& named) { return named.setting == setting; };
  return setting != nullptr && (std::ranges::any_of(case_.named, sets_it) ||
                                std::ranges::any_of(std::span(between_).first(between), sets_it));
}

bool PastedReader::has_jumps(std::size_t between) const {
  return std::ranges::all_of(settings_of(GameKind::duel), [&](const Setting& setting) {
    return !setting.required || has(&setting, between);
  });
}

/// A program has its own uses for such words as "mouse", "game" and another game's names.
bool PastedReader::matters(const Named& named) const {
  const Setting* setting = named.setting;
  if (setting == nullptr) {
    return named.indent <= case_.indent && (case_.is_graph || is_opener(named.value.front()));
  }
  if (setting->required) return true;
  std::optional<GameKind> game = input_.game;
  if (!game && case_.is_graph) game = GameKind::pursuit;
  if (!game && has_jumps(between_.size())) game = GameKind::duel;
  return (setting != &game_setting() && is_of(game, *setting)) ||
         is_value_of(*setting, named.value);
}

/// How many of the settings between two cases are the first one's. They part at the widest gap.
/// Among equal gaps, only a setting that comes again, or jumps that were lacking, can tell which.
std::size_t PastedReader::count_own() {
  for (std::size_t index = between_.size(); index-- > 0;) {
    if (matters(between_[index])) continue;
    Gap& after = index + 1 < between_.size() ? between_[index + 1].gap_before : gap_;
    after = std::max(after, between_[index].gap_before);
    between_.erase(between_.begin() + static_cast<std::ptrdiff_t>(index));
  }
  const std::size_t all = between_.size();
  if (all == 0 || stop_ == PastedToken::end || stop_ == PastedToken::line_end) return all;
  const auto gap_at = [&](std::size_t cut) { return cut < all ? between_[cut].gap_before : gap_; };
  std::vector<std::size_t> cuts{0};
  for (std::size_t cut = 1; cut <= all; ++cut) {
    if (gap_at(cut) > gap_at(cuts.front())) cuts.clear();
    if (cuts.empty() || gap_at(cut) == gap_at(cuts.front())) cuts.push_back(cut);
  }
  for (const std::size_t cut : cuts) {
    if (cut < all && has(between_[cut].setting, cut)) return cut;
  }
  if (cuts.size() == 1 || (!has_jumps(0) && has_jumps(cuts.back()))) return cuts.back();
  const Named& named = between_[cuts.front()];
  doubt_.note(
      fmt::format(
          "{} could belong to the case before it or after it; put it on its case's line, or "
          "part the cases with a blank line",
          shown(named.name)),
      named.line);
  return cuts.front();
}

void PastedReader::give_to_case(std::size_t count) {
  const auto given = between_.begin() + static_cast<std::ptrdiff_t>(count);
  case_.named.insert(case_.named.end(), std::make_move_iterator(between_.begin()),
                     std::make_move_iterator(given));
  between_.erase(between_.begin(), given);
}

}  // namespace catmouse::formats
