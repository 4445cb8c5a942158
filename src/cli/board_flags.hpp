#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "formats/boards/board_reader.hpp"

namespace catmouse::cli {

/// Declares a flag for each row of the game's table of settings.
void declare_settings(Arguments& arguments, formats::GameKind game, Settings& given);

/// The error, with the flags that would mend it added to its message.
InputError with_flags_named(const InputError& error);

/// The flags that make or change a board: a game's settings, the pieces, and how to read it.
class BoardFlags {
 public:
  explicit BoardFlags(formats::GameKind game) : reading{.game = game}, game_(game) {}

  void declare(Arguments& arguments);
  void declare_only_settings(Arguments& arguments) {
    declare_settings(arguments, game_, typed_.settings);
  }

  /// For a command whose answers do not depend on the pieces. Call it before declare().
  void leave_out_pieces() { has_pieces_ = false; }

  formats::GameKind game() const { return game_; }
  formats::Overrides overrides() const;
  /// Whether cells are typed as column,row.
  bool xy() const { return xy_; }
  /// The size of the empty board that stands in for a file.
  std::optional<Size> size() const { return size_; }

  /// How the files are read. No flag is applied to a bundle.
  formats::ReaderOptions reading;

 private:
  void declare_piece(Arguments& arguments, const std::string& name, std::vector<Cell>& cells,
                     std::vector<std::string>& vertices);

  formats::GameKind game_;
  formats::Overrides typed_;
  bool has_pieces_ = true;
  bool xy_ = false;
  std::optional<Size> size_;
};

}  // namespace catmouse::cli
