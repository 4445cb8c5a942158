#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/runs/run_csv.hpp"
#include "formats/text/text_reader.hpp"

namespace catmouse::formats {

/// Reads saved runs in constant memory, also after a spreadsheet has saved them again: with other
/// separators and decimal marks, a title, empty rows, or columns that were moved or added.
class RunReader {
 public:
  /// Where each of run_columns is in a row, if it is there.
  using Layout = std::array<std::optional<std::size_t>, run_columns.size()>;

  /// `file` names the stream in errors and warnings.
  RunReader(ByteSource source, std::string file, WarningSink warn);

  /// The next run, or none at the end. Throws InputError for a bad row or a file with no header.
  /// A last row that was cut short is skipped with a warning.
  std::optional<lab::Run> next();

  /// Where the last run was.
  Place place() const { return {file_, line_}; }

 private:
  bool read_record();
  bool take_header();
  std::optional<lab::Run> read_run();

  TextReader text_;
  std::string file_;
  WarningSink warn_;
  std::int64_t line_ = 0;
  std::string record_;
  /// Views of the record.
  std::vector<std::string_view> cells_;
  char separator_ = ',';
  std::optional<Layout> layout_;
  std::size_t column_count_ = 0;
};

}  // namespace catmouse::formats
