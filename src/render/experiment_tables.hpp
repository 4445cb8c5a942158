#pragma once

/// An experiment's statistics as tables, worded once for the terminal and the HTML report.

#include <string>
#include <vector>

#include "lab/results.hpp"

namespace catmouse::render {

struct ResultsTable {
  std::string title;
  /// The headings, then a row for each search.
  std::vector<std::vector<std::string>> rows;
};

/// "4.50 ± 1.20", in that unit. "-" stands for a figure that too few games leave undefined.
std::string spread(const lab::Sample& sample, double unit = 1);

/// The title, and the rows lined up for a terminal.
std::string to_columns(ResultsTable table);

/// "100 boards of each size from seed 1, with 1 cat, 1 mouse and 3 cheeses"
std::string describe(const lab::Setup& setup);

/// A table for each size and speed.
std::vector<ResultsTable> tables_of(const lab::Tallies& tallies);

/// Says which games each mean covers.
inline constexpr std::string_view table_notes =
    "The tables give means ± sample standard deviations. Won and lost are for the cats.\n"
    "Nodes and time cover the games won or lost. Moves, cheese and the share of plans that are\n"
    "optimal cover the games won. Runs that gave up are in no mean.\n";

/// All the tables and their notes, for a terminal.
std::string describe(const lab::Results& results);

/// A number to at least three significant digits, with no exponent: "0.0312", "4.50", "12,345".
std::string rounded(double number);

}  // namespace catmouse::render
