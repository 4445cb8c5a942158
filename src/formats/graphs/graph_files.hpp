#pragma once

/// The forms that take up a whole file.

#include <optional>
#include <string_view>

#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// Looks at a file's first lines and name, unless the options give its form. With no game, a first
/// line that is both a graph and a row, such as "CF", is a row. Throws InputError, after moving to
/// the end, for a form that is known and not read.
FileForm find_file_form(Input& input);

/// Reads the next graph of a file in any form but `boards`, or a run of small ones. None if what it
/// read has no graph. Throws InputError after moving past a bad line of graph6, or else to the end.
std::optional<Board> read_graph_file(Input& input, FileForm form);

/// The board of one line in any of nauty's forms. Throws InputError, with no place.
Board board_of_graph6(std::string_view line, ReadingMemory memory = {});

}  // namespace catmouse::formats
