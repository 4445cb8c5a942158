#pragma once

/// Standard output and standard error. Threads may share every function here.

#include <string>
#include <string_view>

#include "catmouse/errors.hpp"
#include "catmouse/limits.hpp"
#include "render/text_board.hpp"

namespace catmouse::cli {

/// Buffers text for standard output. Throws OutputError if it cannot be written.
void print(std::string_view text);
void flush_output();

/// Each writes one line to standard error, after whatever has been printed. Control characters
/// are spelt out, as messages quote users' text.
void report_error(std::string_view message, const Place& place = {});
void report_warning(std::string_view message, const Place& place = {});
/// One that is worth showing only once is left out after that.
void pass_on_warning(const Warning& warning);
void report_note(std::string_view message);
/// A note for each line of the text.
void report_notes(const std::string& text);

/// Shows a progress line on standard error, if that is a terminal and the run is not a quick one.
/// It may be called often, and the next output of any kind erases it.
void show_progress(const Progress& progress);
void clear_progress();

/// The size and colours of standard output.
const render::Terminal& terminal();

bool input_is_terminal();
bool output_is_terminal();

}  // namespace catmouse::cli
