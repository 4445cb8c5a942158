#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "formats/boards/board.hpp"
#include "formats/text/byte_source.hpp"

namespace catmouse::formats {

struct Warning {
  Place place;
  std::string message;
  /// Set for a warning worth showing only the first time in a run that its message comes up.
  bool once = false;
};

using WarningSink = std::function<void(const Warning&)>;

/// Reads a stream of boards in any input form, in constant memory.
class BoardReader {
 public:
  /// `file` names the stream in errors and warnings.
  BoardReader(ByteSource source, std::string file, WarningSink warn = {});
  BoardReader(BoardReader&&) noexcept;
  BoardReader& operator=(BoardReader&&) noexcept;
  ~BoardReader();

  /// The next board, or none at the end. Throws InputError for a bad board, and once for a stream
  /// with no board at all; the next call goes on after it. Asks the source for no more than it
  /// needs to see that the board has ended, so that a program can converse through a pipe.
  std::optional<Board> next();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace catmouse::formats
