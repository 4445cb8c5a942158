#include "cli/board_input.hpp"

#include <utility>

#include "formats/links/link_reader.hpp"
#include "system/terminal.hpp"

namespace catmouse::cli {

BoardInput::BoardInput(std::vector<std::string> files, const BoardFlags& flags,
                       const Limits& limits, formats::WarningSink warn,
                       std::function<void()> before_waiting)
    : files_(std::move(files)),
      options_(flags.reading),
      empty_board_(flags.size()),
      overrides_(flags.overrides()),
      before_waiting_(std::move(before_waiting)) {
  options_.warn = std::move(warn);
  options_.memory = formats::ReadingMemory(*limits.memory_bytes);
  options_.limits = limits;
  if (empty_board_ && !files_.empty()) {
    throw InputError("--size stands for an empty board, so it cannot be given with a file");
  }
  if (empty_board_ || !files_.empty()) return;
  if (input_is_terminal()) {
    throw InputError(
        "no board was given. Name a file, pipe a board in, or give - to paste one and end it "
        "with " +
        std::string(system::end_of_input_keys()) + ". --help has examples.");
  }
  files_.emplace_back("-");
}

std::optional<formats::Board> BoardInput::next() {
  if (empty_board_) return formats::Board{.grid = Grid(*std::exchange(empty_board_, {}))};
  while (true) {
    if (reader_) {
      try {
        if (auto board = reader_->next()) return board;
      } catch (const InputError& error) {
        throw with_flags_named(error);
      }
      reader_.reset();
    }
    if (files_opened_ == files_.size()) return std::nullopt;
    open_next_file();
  }
}

void BoardInput::open_next_file() {
  const std::string& path = files_[files_opened_++];
  const bool is_link = formats::is_link(path);
  if (!is_link) file_.emplace(path, before_waiting_);
  options_.file = is_link ? "<link>" : file_->name();
  reader_.emplace(is_link ? formats::bytes_of(path) : file_->source(), options_);
}

}  // namespace catmouse::cli
