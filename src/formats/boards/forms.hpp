#pragma once

/// The one place that tells the input forms apart. To add a form, give it a name here, a test in
/// forms.cpp, and a reader that board_reader.cpp calls.

#include <cstdint>
#include <optional>

#include "formats/boards/grid_builder.hpp"
#include "formats/boards/input.hpp"

namespace catmouse::formats {

enum class Form : std::uint8_t {
  board_text,
  moving_ai,
  scenario,
  pasted,
  pasted_graph,
  json,
  link,
};

struct FoundForm {
  Form form = Form::board_text;
  /// The line that shows the form. Those before it hold only titles, settings and the like.
  std::int64_t line = 0;
};

/// Looks ahead, from the start of a line, for the form of the next board. `last` is the form of the
/// board before it, which settles what the text does not.
FoundForm find_form(Input& input, std::optional<Form> last);

/// A short cut through boards exactly as programs write them. Long streams have nothing else, and
/// the full readers would cost more than solving them does. It takes the next board only if all of
/// it is at hand and the form's full reader would give the same; otherwise it reads nothing.
std::optional<Board> read_compact(Input& input, Form form, GridBuilder& builder);

}  // namespace catmouse::formats
