#include "formats/runs/run_csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/geometry.hpp"
#include "formats/boards/game_kind.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/words.hpp"
#include "hunt/settings.hpp"
#include "lab/experiment.hpp"

namespace catmouse::formats {
namespace {

class CellParser {
 public:
  CellParser(const RunCells& row, char usual_mark) : row_(row) {
    const std::string_view seconds = text("seconds");
    const std::size_t mark = seconds.find_last_of(".,");
    decimal_mark_ = mark == absent ? usual_mark : seconds[mark];
  }

  std::string_view text(RunColumn column) const { return row_.at(column.index); }
  bool has(RunColumn column) const {
    return !text(column).empty() && !is_any_word(text(column), "- na n/a nan null none");
  }

  double real(RunColumn column) const {
    const auto number = number_in<double>(plain_number(text(column), decimal_mark_));
    if (!number || std::isnan(*number) || *number < 0 || *number > 0x1p64)
      refuse(column, "a number of 0 or more");
    return *number;
  }

  template <typename Number>
  Number whole(RunColumn column, Number least = 0,
               Number most = std::numeric_limits<Number>::max()) const {
    auto number = number_in<std::uint64_t>(plain_number(text(column), decimal_mark_));
    if (const double value = number ? 0 : real(column); !number && value == std::floor(value)) {
      number = static_cast<std::uint64_t>(std::min(value, std::nextafter(0x1p64, 0)));
    }
    if (!number || std::cmp_less(*number, least) || std::cmp_greater(*number, most)) {
      refuse(column, fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<Number>(*number);
  }

  bool truth(RunColumn column) const {
    if (is_any_word(text(column), "true 1 yes")) return true;
    if (!is_any_word(text(column), "false 0 no")) refuse(column, "true or false");
    return false;
  }

  Size size() const {
    const Size size = size_in(text("size")).value_or(Size{});
    if (size.rows < 1 || size.cols < 1) refuse("size", "ROWSxCOLS");
    return size;
  }

  /// Later versions may add searches, so any name of the usual shape will do.
  std::string search() const {
    std::string name(text("search"));
    const auto fits = [](char letter) {
      return is_letter(letter) || is_digit(letter) || is_one_of(letter, ":-");
    };
    if (name.empty() || name.size() > 40 || !std::ranges::all_of(name, fits)) {
      refuse("search", "the name of a search");
    }
    std::ranges::transform(name, name.begin(), to_lower);
    return name;
  }

  lab::Outcome outcome() const {
    const auto found = std::ranges::find(outcome_names, bare_name(text("outcome")), bare_name);
    if (found == outcome_names.end()) refuse("outcome", "cat, mouse or gave_up");
    return static_cast<lab::Outcome>(found - outcome_names.begin());
  }

  /// A name from a later version is refused, or its runs would be merged with those of other rules.
  hunt::Readings readings() const {
    Settings given;
    for (std::string_view rest = text("readings"); !rest.empty();) {
      const std::string_view entry = rest.substr(0, rest.find(", "));
      rest.remove_prefix(std::min(rest.size(), entry.size() + 2));
      const std::size_t colon = entry.find(':');
      const Setting* setting = setting_of(GameKind::hunt, trimmed(entry.substr(0, colon)));
      // The speed has a column of its own.
      if (setting == nullptr || setting->name == "mouse-speed" || colon == absent) {
        refuse("readings", "a list such as 'mouse-step: bearing, cat-pass: yes'");
      }
      add_setting(given, *setting, entry.substr(colon + 1));
    }
    return hunt::settings().blank_game(given).readings;
  }

 private:
  [[noreturn]] void refuse(RunColumn column, std::string_view wanted) const {
    throw InputError(fmt::format("{} must be {}, not {}", run_columns.at(column.index), wanted,
                                 shown(text(column))));
  }

  const RunCells& row_;
  char decimal_mark_;
};

lab::Setup parse_setup(const CellParser& cells) {
  lab::Setup setup{.cats = cells.whole("cats", 1),
                   .mice = cells.whole("mice", 1),
                   .cheeses = cells.whole("cheeses", 1),
                   .seed = cells.whole<std::uint64_t>("seed"),
                   .count = cells.whole<std::uint64_t>("count", 1, lab::Experiment::max_count),
                   .tree = cells.has("tree") && cells.truth("tree")};
  if (cells.has("time_limit")) setup.time_limit = cells.real("time_limit");
  if (cells.has("memory_limit")) setup.memory_limit = cells.whole<std::uint64_t>("memory_limit");
  if (cells.has("node_limit")) setup.node_limit = cells.whole<std::uint64_t>("node_limit");
  if (cells.has("readings")) setup.readings = cells.readings();
  return setup;
}

}  // namespace

lab::Run parse_run(const RunCells& row, char usual_mark) {
  const CellParser cells(row, usual_mark);
  lab::Run run{.combination = {cells.size(), cells.whole("mouse_speed", 1), cells.search()}};
  run.setup = parse_setup(cells);
  run.board = cells.whole<std::uint64_t>("board", 1, run.setup.count);
  run.outcome = cells.outcome();
  if (run.outcome == lab::Outcome::cat || cells.has("moves")) {
    run.cost = {cells.whole<int>("cheese_eaten"), cells.whole<int>("moves")};
  }
  if (cells.has("optimal")) run.optimal = cells.truth("optimal");
  run.expanded = cells.whole<std::uint64_t>("expanded");
  run.generated = cells.whole<std::uint64_t>("generated");
  run.seconds = cells.real("seconds");
  run.version = cells.text("version");
  return run;
}

}  // namespace catmouse::formats
