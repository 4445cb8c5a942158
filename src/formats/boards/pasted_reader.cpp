#include "formats/boards/pasted_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/boards/setting_names.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

using Kind = PastedToken::Kind;

/// More than two cases could have between their grids.
constexpr std::size_t most_named = 64;

/// Enough of a line to tell whether it is a setting.
constexpr std::size_t setting_sample = 200;

constexpr auto too_many_numbers =
    "only two numbers may follow a grid, the cat's jump and the mouse's, but there is also {}";

/// Whether a turn-limit or to-move has already arrived on the next line. It never waits for one.
bool has_setting_below(TextReader& text, const SettingNames& names) {
  std::string_view ahead = text.ready(setting_sample);
  while (!ahead.empty() && is_blank(ahead.front())) ahead.remove_prefix(1);
  if (ahead.empty() || to_lower(ahead.front()) != 't') return false;
  return names.resembled(ahead.substr(0, ahead.find_first_of(":=\n"))) != nullptr;
}

}  // namespace

std::optional<Board> PastedReader::read() {
  Case found;
  if (!std::exchange(grid_waits_, false) && !find_grid(found)) {
    if (!named_.empty()) {
      found.error.note(fmt::format("{} belongs to no grid", shown(named_.front().name)),
                       named_.front().line);
    }
    named_.clear();
    found.error.throw_if_any();
    return std::nullopt;
  }
  found.board.line = named_.empty() ? text_.line() : named_.front().line;
  take_named(found, named_.size());
  take_grid(found);
  read_after_grid(found);
  found.error.throw_if_any();
  return std::move(found.board);
}

/// Reads up to the next grid. What is left of a case that has lost its grid is an error.
bool PastedReader::find_grid(Case& found) {
  bool touches_last_case = std::exchange(just_ended_, false);
  // A setting that would have gone to the case above, had it come through the pipe in time.
  const bool missed_last_case = touches_last_case && !text_.peek_line(0, setting_sample).empty() &&
                                has_setting_below(text_, names_);
  bool settings_came_late = false;
  int numbers = 0;
  for (;; touches_last_case = false) {
    const PastedToken token = lexer_.next();
    if (token.kind == Kind::grid || token.kind == Kind::end) return token.kind == Kind::grid;
    if (token.kind == Kind::setting) {
      keep_named(found, token.line, Gap::none);
      settings_came_late = settings_came_late || touches_last_case;
      if (missed_last_case) return false;
    }
    // They were meant for the case above, which has been answered without them.
    const bool at_gap = token.kind == Kind::blank_line || token.kind == Kind::heading;
    if (at_gap && settings_came_late && !has_both_jumps(found)) return false;

    if (token.kind == Kind::number) {
      numbers += touches_last_case ? 2 : 1;
    } else if (token.kind != Kind::line_end) {
      numbers = 0;
    }
    if (token.kind == Kind::stray_row || numbers >= 2) {
      found.error.note(fmt::format("{} belongs to no grid; a case is rows in brackets, then the "
                                   "cat's jump and the mouse's",
                                   shown(lexer_.value())),
                       token.line);
      read_after_grid(found);
      return false;
    }
  }
}

void PastedReader::take_grid(Case& found) {
  const PastedGrid& grid = lexer_.grid();
  if (!grid.fault.empty()) found.error.note(grid.fault, text_.line_at(grid.fault_offset));
  std::size_t offset = 0;
  try {
    builder_.clear();
    std::size_t start = 0;
    for (const PastedGrid::Row& row : grid.rows) {
      offset = row.offset;
      builder_.add_row(std::string_view(grid.cells).substr(start, row.end - start));
      start = row.end;
    }
    builder_.finish(found.board);
  } catch (const InputError& error) {
    found.error.note(error.what(), text_.line_at(offset));
  }
  text_.skip(grid.end);
}

/// A case ends with its line once that line or bare numbers have given both jumps, so that it can
/// be answered at once. Named jumps on lines of their own may have more settings below them.
void PastedReader::read_after_grid(Case& found) {
  const bool jumps_came_first = has_both_jumps(found);
  bool on_grid_line = true;
  bool after_words = false;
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
    } else if (token.kind == Kind::number) {
      if (!complete || !after_words) take_number(found, token.line);
    } else if (token.kind == Kind::grid) {
      grid_waits_ = true;
      return take_named(found, count_named_for(found, gap));
    } else if (token.kind == Kind::end) {
      break;
    } else if (token.kind == Kind::stray_row) {
      found.error.note(
          fmt::format("the row {} is outside the grid's brackets", shown(lexer_.value())),
          token.line);
    } else {
      after_words = true;
    }
  }
  take_named(found, named_.size());
}

/// Reads the rest of a heading's line, which may hold the start of the next case.
void PastedReader::finish_line(Case& found) {
  while (!grid_waits_ && !lexer_.at_line_start()) {
    const PastedToken token = lexer_.next();
    if (token.kind == Kind::setting) keep_named(found, token.line, Gap::none);
    grid_waits_ = token.kind == Kind::grid;
  }
}

void PastedReader::take_number(Case& found, std::int64_t line) {
  if (++found.numbers > 2) {
    return found.error.note(fmt::format(too_many_numbers, shown(lexer_.value())), line);
  }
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
