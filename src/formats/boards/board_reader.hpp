#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/boards/board.hpp"
#include "formats/boards/symbols.hpp"
#include "formats/text/text_reader.hpp"

namespace catmouse::formats {

struct ReaderOptions {
  /// Names the stream in errors and warnings.
  std::string file;
  WarningSink warn;
  /// The game that the boards are meant for, which decides what names are settings.
  std::optional<GameKind> game;
  /// Keys of a JSON board to keep in Board::requested, in lower case. They must outlive the boards.
  /// As with a setting, any case matches, and a near miss is an error.
  std::span<const std::string_view> requested_keys;
  GraphOptions graphs;
  Symbols symbols;
  ReadingMemory memory;
  /// Its `seconds` and `cancelled` hold for the reading of each board.
  Limits limits;
  /// Whether a board may be a Bundle.
  bool bundles = false;
};

/// Reads a stream of boards in any input form, in constant memory.
class BoardReader {
 public:
  explicit BoardReader(ByteSource source, const ReaderOptions& options = {});
  BoardReader(BoardReader&&) noexcept;
  BoardReader& operator=(BoardReader&&) noexcept;
  ~BoardReader();

  /// The next board, or none at the end. Throws InputError for a bad board, and once for a stream
  /// with no board at all, and GaveUp for one that passes the memory or the time; the next call
  /// goes on after it. Asks the source for no more than it needs to see that the board has ended,
  /// so that a program can converse through a pipe.
  std::optional<Board> next();

  /// Where the board is that next() last gave up on.
  std::int64_t line() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace catmouse::formats
