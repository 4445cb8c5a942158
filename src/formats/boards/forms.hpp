#pragma once

/// The one place that tells the forms of boards apart. To add a form, give it a name here, a test
/// in forms.cpp, and a reader that board_reader.cpp calls.

#include <cstddef>
#include <cstdint>
#include <optional>

#include "formats/boards/grid_builder.hpp"
#include "formats/boards/input.hpp"

namespace catmouse::formats {

/// `rows` is board text or a Moving AI map.
enum class Form : std::uint8_t { rows, pasted, json, link };

struct FoundForm {
  /// None if no line shows one.
  std::optional<Form> form;
  /// The line that shows it. Those before it hold only titles, settings and the like.
  std::int64_t line = 0;
};

/// Looks for the form of the next board, from the start of a line through those that start within
/// `reach` bytes. `last` is the form of the board before it.
FoundForm find_form(Input& input, std::optional<Form> last, std::size_t reach = 1 << 20);

/// A short cut through boards exactly as programs write them. Long streams have nothing else, and
/// the full readers would cost more than solving them does. It takes the next board only if all of
/// it is at hand and the form's full reader would give the same; otherwise it reads nothing.
std::optional<Board> read_compact(Input& input, Form form, GridBuilder& builder);

}  // namespace catmouse::formats
