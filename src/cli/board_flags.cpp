#include "cli/board_flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/values.hpp"
#include "core/text.hpp"
#include "formats/boards/reading_options.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/text/typed_cells.hpp"

namespace catmouse::cli {

void declare_settings(Arguments& arguments, formats::GameKind game, Settings& given) {
  for (const Setting& setting : formats::settings_of(game)) {
    std::string help(setting.help);
    if (setting.type == Setting::Type::shape) help += ": knight, king, jump:N or leaps:R,C/R,C";
    if (!setting.required) help += fmt::format(" (default: {})", to_text(setting.initial));
    arguments.option(fmt::format("--{}", setting.name), std::string(setting.placeholder()),
                     std::move(help), [&given, &setting](std::string_view text) {
                       given.set(setting, formats::parse_value(setting, text));
                     });
  }
}

InputError with_flags_named(const InputError& error) {
  std::vector<std::string> flags;
  for (const std::string& remedy : error.remedies()) flags.push_back("--" + remedy);
  if (flags.empty()) return error;
  // Jumps and pieces are all needed, but one way of reading may be enough.
  const auto is_last = [&](const formats::ReadingOption& option) {
    return option.name == error.remedies().back();
  };
  const bool any_will_do = std::ranges::any_of(formats::reading_options(), is_last);
  return InputError(
      fmt::format("{}, or give {}", error.what(), listed(flags, any_will_do ? "or" : "and")),
      error.place());
}

void BoardFlags::declare(Arguments& arguments) {
  declare_settings(arguments, game_, typed_.settings);
  if (has_pieces_) {
    declare_piece(arguments, "mouse", typed_.pieces.mice, typed_.typed.mice);
    declare_piece(arguments, "cat", typed_.pieces.cats, typed_.typed.cats);
    declare_piece(arguments, "food", typed_.pieces.food, typed_.typed.food);
    arguments.flag("--xy", "Read cells as column,row", xy_);
  }
  for (const formats::ReadingOption& option : formats::reading_options()) {
    if (!option.is_for(game_)) continue;
    arguments.option(fmt::format("--{}", option.name), std::string(option.placeholder), option.help,
                     [this, &option](std::string_view text) { option.apply(text, reading); });
  }
  arguments.option("--size", "ROWSxCOLS", "Use an empty board of this size in place of a file",
                   [this](std::string_view text) { size_ = parse_size(text); });
}

void BoardFlags::declare_piece(Arguments& arguments, const std::string& name,
                               std::vector<Cell>& cells, std::vector<std::string>& vertices) {
  const bool on_graphs = game_ == formats::GameKind::pursuit;
  const bool several = game_ == formats::GameKind::hunt || (on_graphs && name != "mouse");
  arguments.add({.name = "--" + name,
                 .value_name = on_graphs ? "R,C|VERTEX" : "R,C",
                 .help = fmt::format("Put the {} here, in place of any on the board{}", name,
                                     several ? "; may be repeated" : ""),
                 .take =
                     [&cells, &vertices, on_graphs](std::string_view text) {
                       if (on_graphs) vertices.emplace_back(text);
                       if (!on_graphs || formats::cells_in(text).size() == 1)
                         cells.push_back(parse_cell(text));
                     },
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
