#pragma once

/// What one line of a plan holds, judged without its neighbours.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace catmouse::formats {

enum class Axis : std::uint8_t { row, column };

/// What `row`, `x` and the like name.
std::optional<Axis> part_named(std::string_view name);

/// One of a cell's two numbers.
struct CellPart {
  int number = 0;
  std::optional<Axis> axis;
};

/// What a label says that its cells are.
enum class Label : std::uint8_t {
  none,
  unknown,      ///< Words that say nothing of it.
  start,        ///< "Cat start".
  cat_moves,    ///< "Path" or "Cat".
  mouse_moves,  ///< "Mouse path".
  places,       ///< "Cheese" or "Caught at".
};

struct PlanLine {
  Label label = Label::none;
  /// Whether the label picks one of several cats, as "Cat 2" does.
  bool names_one_cat = false;
  /// Whether it starts as "Move 3" does.
  bool is_numbered_move = false;
  std::vector<CellPart> parts;
  /// The first thing among the cells that is not a number.
  std::string_view stray;
  /// Whether it says that no plan wins.
  bool is_claim = false;
  /// Whether it has words or a count, and no cells.
  bool is_prose = false;

  bool has_cells() const { return !parts.empty() || !stray.empty(); }
};

PlanLine read_plan_line(std::string_view line);

}  // namespace catmouse::formats
