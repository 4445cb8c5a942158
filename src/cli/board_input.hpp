#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "catmouse/limits.hpp"
#include "cli/board_flags.hpp"
#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "formats/boards/board_reader.hpp"

namespace catmouse::cli {

/// The boards that a command was given: those of each FILE in turn, of standard input, or the
/// empty one of --size.
class BoardInput {
 public:
  /// Throws InputError if there is nothing to read but a terminal, or both files and --size.
  /// See InputFile for `before_waiting`.
  BoardInput(std::vector<std::string> files, const BoardFlags& flags, const Limits& limits,
             formats::WarningSink warn = pass_on_warning,
             std::function<void()> before_waiting = {});

  /// The next board, or none at the end. Throws InputError for a bad board or file, and GaveUp
  /// for one that passes the memory or the time. The next call goes on after it.
  std::optional<formats::Board> next();

  /// What `make`, such as to_hunt, makes of the last board and the flags. Its errors get a place.
  auto convert(formats::Board&& board, const auto& make) const {
    const std::int64_t line = board.line;
    try {
      return make(std::move(board), overrides_);
    } catch (const InputError& error) {
      throw with_flags_named(error.at({file(), line}));
    }
  }

  /// The name of the file that the last board came from.
  const std::string& file() const { return options_.file; }
  /// Where in it the board is that next() gave up on.
  std::int64_t line() const { return reader_->line(); }

 private:
  void open_next_file();

  std::vector<std::string> files_;
  std::size_t files_opened_ = 0;
  formats::ReaderOptions options_;
  std::optional<Size> empty_board_;
  formats::Overrides overrides_;
  std::function<void()> before_waiting_;
  std::optional<InputFile> file_;
  std::optional<formats::BoardReader> reader_;
};

}  // namespace catmouse::cli
