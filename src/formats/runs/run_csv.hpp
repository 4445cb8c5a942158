#pragma once

/// An experiment's runs as CSV, one to a row.

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "lab/run.hpp"

namespace catmouse::formats {

/// In the order that they are written.
inline constexpr auto run_columns = std::to_array<std::string_view>(
    {"size",       "cats",     "mice",      "cheeses", "mouse_speed", "seed",
     "count",      "board",    "search",    "outcome", "moves",       "cheese_eaten",
     "optimal",    "expanded", "generated", "seconds", "time_limit",  "memory_limit",
     "node_limit", "tree",     "version",   "readings"});

/// A place in run_columns, from a name that is looked up when compiling.
struct RunColumn {
  consteval RunColumn(const char* name) {  // NOLINT(google-explicit-constructor)
    while (run_columns.at(index) != name) ++index;
  }

  std::size_t index = 0;
};

/// A row's cells, in the order of run_columns.
using RunCells = std::array<std::string, run_columns.size()>;

/// Throws InputError, naming the column, for a bad cell. The decimal mark is the one in `seconds`,
/// or `usual_mark` if that has none.
lab::Run parse_run(const RunCells& row, char usual_mark);

/// In the order of lab::Outcome.
inline constexpr auto outcome_names = std::to_array<std::string_view>({"cat", "mouse", "gave_up"});

/// Both end with a newline. Under the default readings, both leave the last column out.
std::string run_csv_header(const lab::Setup& setup = {});
std::string to_csv_row(const lab::Run& run);

/// Whether the text is a header that this program writes, or the start of one.
bool starts_run_csv_header(std::string_view text);

}  // namespace catmouse::formats
