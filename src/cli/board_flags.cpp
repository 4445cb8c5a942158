#include "cli/board_flags.hpp"

#include <fmt/format.h>

#include <utility>

#include "cli/values.hpp"
#include "formats/boards/settings.hpp"

namespace catmouse::cli {

void BoardFlags::declare(Arguments& arguments) {
  if (game_ == formats::GameKind::duel) {
    declare_setting(arguments, "cat-jump", "N", "The cat's longest jump");
    declare_setting(arguments, "mouse-jump", "N", "The mouse's longest jump");
    declare_setting(arguments, "turn-limit", "N|none",
                    "The last turn on which the mouse may win (default: 1000)");
    declare_setting(arguments, "to-move", "mouse|cat", "Who moves first (default: mouse)");
  } else {
    declare_setting(arguments, "mouse-speed", "N", "Steps that a mouse takes a move (default: 1)");
  }
  declare_piece(arguments, "mouse", typed_.pieces.mice);
  declare_piece(arguments, "cat", typed_.pieces.cats);
  declare_piece(arguments, "food", typed_.pieces.food);
  arguments.flag("--xy", "Read cells as column,row", xy_);
  arguments.option("--size", "ROWSxCOLS", "Use an empty board of this size in place of a file",
                   [this](std::string_view text) { size_ = parse_size(text); });
}

void BoardFlags::declare_setting(Arguments& arguments, const std::string& name,
                                 std::string value_name, std::string help) {
  arguments.option(
      "--" + name, std::move(value_name), std::move(help),
      [this, name](std::string_view text) { formats::set_setting(typed_.settings, name, text); });
}

void BoardFlags::declare_piece(Arguments& arguments, const std::string& name,
                               std::vector<Cell>& cells) {
  const bool several = game_ == formats::GameKind::hunt;
  arguments.add({.name = "--" + name,
                 .value_name = "R,C",
                 .help = fmt::format("Put the {} here, in place of any on the board{}", name,
                                     several ? "; may be repeated" : ""),
                 .take = [&cells](std::string_view text) { cells.push_back(parse_cell(text)); },
                 .repeats = several});
}

formats::Overrides BoardFlags::overrides() const {
  formats::Overrides overrides = typed_;
  if (!xy_) return overrides;
  for (auto* cells : {&overrides.pieces.mice, &overrides.pieces.cats, &overrides.pieces.food}) {
    for (Cell& cell : *cells) std::swap(cell.row, cell.col);
  }
  return overrides;
}

}  // namespace catmouse::cli
