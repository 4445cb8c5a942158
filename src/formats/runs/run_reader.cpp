#include "formats/runs/run_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

constexpr std::size_t longest_record = 1 << 16;

RunReader::Layout find_columns(const std::vector<std::string_view>& cells) {
  RunReader::Layout layout;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const auto named = [&](std::string_view name) {
      return bare_name(name) == bare_name(cell_text(cells[index]));
    };
    const auto column = std::ranges::find_if(run_columns, named);
    if (column == run_columns.end()) continue;
    auto& place = layout.at(column - run_columns.begin());
    if (!place) place = index;
  }
  return layout;
}

/// Whether a line has too many cells to be skipped as a title.
bool is_like_run(std::string_view record) {
  std::vector<std::string_view> cells;
  const char separator = separator_of(record);
  split_cells(record, separator, cells);
  return separator != ' ' &&
         cells.size() - std::ranges::count(cells, "") >= RunColumn("moves").index;
}

}  // namespace

RunReader::RunReader(ByteSource source, std::string file, WarningSink warn)
    : text_(std::move(source)), file_(std::move(file)), warn_(std::move(warn)) {}

std::optional<lab::Run> RunReader::next() {
  try {
    while (read_record()) {
      const bool is_filler = trimmed(record_, " \t,;\"").empty() || record_.starts_with("```");
      if (is_filler || take_header()) continue;
      if (!layout_ && is_like_run(record_)) {
        throw InputError("a run stands above any header such as 'hunt compare --csv' writes");
      }
      if (!layout_) continue;
      if (std::optional<lab::Run> run = read_run()) return run;
    }
  } catch (const InputError& error) {
    throw InputError(error.what(), place());
  }
  if (layout_) return std::nullopt;
  if (!starts_run_csv_header(record_) || line_ > 1) {
    throw InputError("there is no header such as 'hunt compare --csv' writes", {file_});
  }
  warn_({place(), "the file has no runs"});
  return std::nullopt;
}

bool RunReader::read_record() {
  std::optional<std::string_view> line = text_.next_line();
  if (!line) return false;
  line_ = text_.last_line();
  for (record_ = *line; record_.size() < longest_record; record_.append("\n").append(*line)) {
    if (split_cells(record_, separator_, cells_) || !layout_) return true;
    if (!text_.last_line_ended() && text_.last_line() == line_) {
      // The file was cut short in this cell.
      cells_.pop_back();
      return true;
    }
    line = text_.next_line();
    if (!line) break;
  }
  throw InputError("the row is too long, or has a quote that is never closed");
}

/// Files that were joined have a header in the middle too.
bool RunReader::take_header() {
  const auto has_outcome = [](std::string_view text) {
    return !std::ranges::search(text, std::string_view("outcome"), {}, to_lower).empty();
  };
  if (!has_outcome(record_) || (!text_.last_line_ended() && starts_run_csv_header(record_))) {
    return false;
  }
  std::vector<std::string_view> names;
  for (const char separator : {',', ';', '\t', '|'}) {
    split_cells(record_, separator, names);
    const Layout layout = find_columns(names);
    if (std::ranges::count(layout, std::optional<std::size_t>()) > std::ssize(layout) - 3) continue;
    const auto missing = std::ranges::find(layout, std::optional<std::size_t>());
    if (std::cmp_less_equal(missing - layout.begin(), RunColumn("seconds").index)) {
      throw InputError(
          fmt::format("there is no column '{}'", run_columns.at(missing - layout.begin())));
    }
    separator_ = separator;
    layout_ = layout;
    column_count_ = names.size();
    return true;
  }
  return false;
}

std::optional<lab::Run> RunReader::read_run() {
  while (cells_.size() > column_count_ && cell_text(cells_.back()).empty()) cells_.pop_back();
  const std::size_t needed = **std::ranges::max_element(*layout_) + 1;
  const bool lacks_readings =
      layout_->back() == cells_.size() - 1 && cell_text(cells_.back()).empty();
  if ((cells_.size() < needed || lacks_readings) && !text_.last_line_ended()) {
    warn_({place(), "skipped the last row, which was cut short"});
    return std::nullopt;
  }
  if (cells_.size() < needed || cells_.size() > column_count_) {
    throw InputError(fmt::format("the row has {}, but the header has {}",
                                 counted(cells_.size(), "cell"), column_count_));
  }
  RunCells row;
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (const auto index = layout_->at(column)) {
      row.at(column) = trimmed(cell_text(cells_[*index]));
    }
  }
  if (row.at(RunColumn("seed").index).find_first_of("eE") != absent) {
    warn_(
        {place(), "a spreadsheet has rounded the seed, so it no longer gives these boards", true});
  }
  return parse_run(row, separator_ == ';' ? ',' : '.');
}

}  // namespace catmouse::formats
