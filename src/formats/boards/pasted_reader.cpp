#include "formats/boards/pasted_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

using Kind = PastedToken::Kind;

/// More than two cases could have between their grids.
constexpr std::size_t most_named = 64;

/// Enough of a line to tell whether it is a setting.
constexpr std::size_t setting_sample = 200;

/// Whether a turn-limit or to-move has already arrived on the next line. It never waits for one.
bool has_setting_below(TextReader& text, const SettingNames& names) {
  const std::string_view ahead = trimmed(text.ready(setting_sample));
  if (ahead.empty() || to_lower(ahead.front()) != 't') return false;
  return names.resembled(ahead.substr(0, ahead.find_first_of(":=\n"))) != nullptr;
}

}  // namespace

std::optional<Board> PastedReader::read() {
  Case found;
  const auto start = waiting_ ? std::exchange(waiting_, std::nullopt) : find_start(found);
  if (!start) {
    if (!named_.empty()) {
      found.error.note(fmt::format("{} belongs to no grid", shown(named_.front().name)),
                       named_.front().line);
    }
    named_.clear();
    found.error.throw_if_any();
    return std::nullopt;
  }
  if (start->kind == Kind::number) found.board = *named_board_;
  found.board.line = named_.empty() ? start->line : named_.front().line;
  take_named(found, named_.size());
  if (start->kind == Kind::number) {
    take_number(found, start->line);
  } else {
    take_grid(found);
  }
  read_after_grid(found);
  keep_if_named(found);
  found.error.throw_if_any();
  return std::move(found.board);
}

/// Reads up to the next grid, or the next jumps for the last one. Rows and named settings that have
/// lost their grid are an error.
std::optional<PastedToken> PastedReader::find_start(Case& found) {
  bool touches_last_case = std::exchange(just_ended_, false);
  // A setting that would have gone to the case above, had it come through the pipe in time.
  const bool missed_last_case = touches_last_case && !text_.peek_line(0, setting_sample).empty() &&
                                has_setting_below(text_, names_);
  bool settings_came_late = false;
  for (;; touches_last_case = false) {
    const PastedToken token = lexer_.next();
    if (token.kind == Kind::grid || (token.kind == Kind::number && named_board_)) return token;
    if (token.kind == Kind::end) return std::nullopt;
    if (token.kind == Kind::setting) {
      keep_named(found, token.line, Gap::none);
      settings_came_late = settings_came_late || touches_last_case;
      if (missed_last_case) return std::nullopt;
    }
    // They were meant for the case above, which has been answered without them.
    const bool at_gap = token.kind == Kind::blank_line || token.kind == Kind::heading;
    if (at_gap && settings_came_late && !has_both_jumps(found)) return std::nullopt;
    if (token.kind == Kind::stray_row) {
      found.error.note(fmt::format("{} belongs to no grid; a case is rows in brackets, then the "
                                   "cat's jump and the mouse's",
                                   shown(lexer_.value())),
                       token.line);
      named_board_.reset();
      lexer_.forget_grid();
      read_after_grid(found);
      return std::nullopt;
    }
  }
}

void PastedReader::take_grid(Case& found) {
  const PastedGrid grid = lexer_.take_grid();
  if (!found.error.any()) found.error = grid.error;
  found.error.attempt(text_.line(), [&] { grid.rows.finish(found.board); });
  text_.skip(grid.end);
  if (grid.end < text_.most_ahead()) return;
  while (text_.peek() != '\0' && !is_closer(text_.peek())) text_.skip(1);
}

void PastedReader::keep_if_named(const Case& found) {
  if (waiting_ && waiting_->kind == Kind::grid) return named_board_.reset();
  if (found.numbers < 2 || !lexer_.follows_name() || found.error.any()) {
    named_board_.reset();
    waiting_.reset();
    return lexer_.forget_grid();
  }
  named_board_ = Board{.grid = found.board.grid, .pieces = found.board.pieces};
  for (const auto& [setting, value] : found.board.settings) {
    if (!setting->required) named_board_->settings.set(*setting, value);
  }
}

/// A case ends with its line once that line or bare numbers have given both jumps, so that it can
/// be answered at once. Named jumps on lines of their own may have more settings below them.
void PastedReader::read_after_grid(Case& found) {
  const bool jumps_came_first = has_both_jumps(found);
  bool on_grid_line = true;
  Gap gap = Gap::none;
  for (;;) {
    const PastedToken token = lexer_.next();
    const bool complete = has_both_jumps(found);
    if (token.kind == Kind::line_end) {
      const bool done = found.numbers >= 2 || (on_grid_line && complete && !jumps_came_first);
      just_ended_ = done && !has_setting_below(text_, names_);
      if (just_ended_) break;
      on_grid_line = false;
      gap = std::max(gap, Gap::line);
    } else if (token.kind == Kind::heading) {
      take_named(found, named_.size());
      return finish_line(found);
    } else if (token.kind == Kind::blank_line) {
      gap = Gap::paragraph;
      if (complete) break;
    } else if (token.kind == Kind::setting) {
      keep_named(found, token.line, std::exchange(gap, Gap::none));
    } else if (token.kind == Kind::number && found.numbers >= 2) {
      waiting_ = token;
      break;
    } else if (token.kind == Kind::number) {
      // Jumps that were named stand, whatever else the grid is passed to.
      if (found.numbers > 0 || !complete || !lexer_.follows_name()) take_number(found, token.line);
    } else if (token.kind == Kind::grid) {
      waiting_ = token;
      return take_named(found, count_named_for(found, gap));
    } else if (token.kind == Kind::end) {
      break;
    } else if (token.kind == Kind::stray_row) {
      found.error.note(
          fmt::format("the row {} is outside the grid's brackets", shown(lexer_.value())),
          token.line);
    }
  }
  take_named(found, named_.size());
}

/// Reads the rest of a heading's line, which may hold the start of the next case.
void PastedReader::finish_line(Case& found) {
  while (!waiting_ && !lexer_.at_line_start()) {
    const PastedToken token = lexer_.next();
    if (token.kind == Kind::setting) keep_named(found, token.line, Gap::none);
    if (token.kind == Kind::grid) waiting_ = token;
  }
}

void PastedReader::take_number(Case& found, std::int64_t line) {
  found.numbers = lexer_.is_first_number() ? 1 : 2;
  const char* jump = found.numbers == 1 ? "cat-jump" : "mouse-jump";
  found.error.attempt(line, [&] { names_.add(found.board.settings, jump, lexer_.value()); });
}

void PastedReader::keep_named(Case& found, std::int64_t line, Gap gap) {
  if (named_.size() == most_named) take_named(found, most_named);
  named_.push_back({lexer_.name(), lexer_.value(), line, gap});
}

/// Gives the first settings to the case. JSON's null and Python's None are a limit of none.
void PastedReader::take_named(Case& found, std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) {
    const Named& named = named_[index];
    found.error.attempt(named.line, [&] {
      names_.add(found.board.settings, named.name, named.value == "null" ? "none" : named.value);
    });
  }
  named_.erase(named_.begin(), named_.begin() + static_cast<std::ptrdiff_t>(count));
}

bool PastedReader::has_both_jumps(const Case& found) const {
  const auto is_named = [&](std::string_view jump) {
    return std::ranges::any_of(named_, [&](const Named& named) {
      return names_.resembled(named.name) == names_.find(jump);
    });
  };
  const Settings& settings = found.board.settings;
  return (settings.find("cat-jump") || found.numbers >= 1 || is_named("cat-jump")) &&
         (settings.find("mouse-jump") || found.numbers >= 2 || is_named("mouse-jump"));
}

/// Shares out the settings between two grids: they part at the widest gap that leaves the first
/// case with no setting twice.
std::size_t PastedReader::count_named_for(const Case& found, Gap gap_after) const {
  const Settings& own = found.board.settings;
  std::vector<const Setting*> seen;
  if (own.find("cat-jump")) seen.push_back(names_.find("cat-jump"));
  if (own.find("mouse-jump")) seen.push_back(names_.find("mouse-jump"));
  const bool settings_lead = seen.size() == 2 && found.numbers == 0;
  std::size_t best = 0;
  const auto gap_at = [&](std::size_t cut) {
    return cut < named_.size() ? named_[cut].gap_before : gap_after;
  };
  for (std::size_t cut = 1; cut <= named_.size(); ++cut) {
    const Setting* setting = names_.resembled(named_[cut - 1].name);
    if (std::ranges::find(seen, setting) != seen.end()) break;
    seen.push_back(setting);
    if (settings_lead ? gap_at(cut) > gap_at(best) : gap_at(cut) >= gap_at(best)) best = cut;
  }
  return best;
}

}  // namespace catmouse::formats
