#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "catmouse/limits.hpp"
#include "cli/board_flags.hpp"
#include "cli/input_file.hpp"
#include "formats/boards/board_reader.hpp"

namespace catmouse::cli {

/// The boards that a command was given: those of each FILE in turn, of standard input, or the
/// empty one of --size.
class BoardInput {
 public:
  /// Throws InputError if there is nothing to read but a terminal, or both files and --size.
  /// Warnings go to standard error unless `warn` is given. See InputFile for `before_waiting`.
  BoardInput(std::vector<std::string> files, const BoardFlags& flags, const Limits& limits,
             formats::WarningSink warn = {}, std::function<void()> before_waiting = {});

  /// The next board, or none at the end. Throws InputError for a bad board or file, and GaveUp
  /// for one that outgrows the memory. The next call goes on after it.
  std::optional<formats::Board> next();

  /// The name of the file that the last board came from.
  const std::string& file() const { return options_.file; }
  /// Where in it the board is that next() gave up on.
  std::int64_t line() const { return reader_->line(); }

 private:
  void open_next_file();
  void pass_on(const formats::Warning& warning);

  std::vector<std::string> files_;
  std::size_t files_opened_ = 0;
  formats::ReaderOptions options_;
  std::optional<Size> empty_board_;
  formats::WarningSink warn_;
  std::function<void()> before_waiting_;
  std::set<std::string> warned_once_;
  std::optional<InputFile> file_;
  std::optional<formats::BoardReader> reader_;
};

/// The one board that the input must hold, made into a game by `convert`, such as to_hunt.
template <typename Convert>
auto read_one_game(std::vector<std::string> files, const BoardFlags& flags, const Limits& limits,
                   Convert convert) {
  BoardInput input(std::move(files), flags, limits);
  formats::Board board = input.next().value();
  const Place place{input.file(), board.line};
  if (const auto second = input.next()) {
    throw InputError("this command takes one board, but a second one begins here",
                     {input.file(), second->line});
  }
  try {
    return convert(std::move(board), flags.overrides());
  } catch (const InputError& error) {
    throw with_flags_named(error.at(place));
  }
}

}  // namespace catmouse::cli
