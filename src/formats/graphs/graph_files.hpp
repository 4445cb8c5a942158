#pragma once

/// The forms that take up a whole file: graph6 and its kin, and edge lists.

#include <optional>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// Looks at a file's name and first lines, unless the options give its form. With no game, a first
/// line that is both a graph and a row, such as "CF", is a row.
FileForm find_file_form(Input& input);

/// Reads the next graph of a file in any form but `boards`. None if what it read has no graph.
/// Throws InputError after moving past a bad one.
std::optional<Board> read_graph_file(Input& input, FileForm form);

/// Reads one line of graph6, or a run of small graphs. None for a line that has no graph. Throws
/// InputError after moving past a bad one.
std::optional<Board> read_graph6(Input& input);

/// Reads to the end of the text. None if it has no edge. Throws InputError for the first bad line.
std::optional<Board> read_edge_list(Input& input);

}  // namespace catmouse::formats
