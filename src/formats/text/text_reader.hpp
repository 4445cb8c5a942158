#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/errors.hpp"
#include "formats/text/byte_source.hpp"
#include "formats/text/decoder.hpp"
#include "formats/text/reading_clock.hpp"

namespace catmouse::formats {

using catmouse::Warning;
using WarningSink = std::function<void(const Warning&)>;

/// The memory that reading one board may take. A reader bounds each thing that it keeps by what
/// that thing costs at its peak, counting its copies and the growth of its buffer.
class ReadingMemory {
 public:
  /// The most text that one board may have, whatever the memory.
  static constexpr std::size_t longest_text = std::size_t{64} << 20U;

  ReadingMemory() = default;
  /// A little is always allowed, as the program's own buffers are.
  explicit ReadingMemory(std::uint64_t bytes) : bytes_(std::max<std::uint64_t>(bytes, 6 << 20)) {}

  std::size_t most_text() const {
    return static_cast<std::size_t>(std::min<std::uint64_t>(bytes_ / text_cost, longest_text));
  }

  /// Throws GaveUp if that is too much.
  void require(std::uint64_t bytes) const {
    if (bytes > bytes_) give_up();
  }

  /// Throws for a text that has reached most_text(): InputError if no memory would be enough.
  [[noreturn]] void refuse_text(std::int64_t line = 0) const;

 private:
  static constexpr std::uint64_t text_cost = 5;

  [[noreturn]] void give_up() const;

  std::uint64_t bytes_ = std::numeric_limits<std::uint64_t>::max();
};

/// A stream of bytes as UTF-8 text with '\n' line ends, however it was saved.
///
/// Read it a line at a time, or look ahead and then skip what was used. The source is asked for
/// more only when the text at hand is not enough. A view lasts until the next call that reads.
class TextReader {
 public:
  explicit TextReader(ByteSource source, ReadingMemory memory = {}, Limits limits = {});

  /// next_line() counts what it gives. A reader that looks ahead counts its own work.
  ReadingClock& clock() { return clock_; }

  /// How far ahead one can look, and so the longest line and the longest board.
  std::size_t most_ahead() const { return memory_.most_text(); }

  /// The next line without its end, or none at the end of the text. Skips a line that is longer
  /// than most_ahead(), and throws GaveUp, or InputError if no memory would be enough. Also throws
  /// as the clock does.
  std::optional<std::string_view> next_line();

  /// The number, from 1, of the line that next_line() last gave.
  std::int64_t last_line() const { return last_line_; }

  /// Whether that line had a line end, which the last line of a file may lack.
  bool last_line_ended() const { return line_ > last_line_; }

  /// The number of the line that the next unread character is on.
  std::int64_t line() const { return line_; }

  /// The number of the line at an offset that has been looked at.
  std::int64_t line_at(std::size_t offset) const;

  /// The same for a part of at_hand().
  std::int64_t line_of(std::string_view part) const {
    return line_at(part.data() - at_hand().data());
  }

  /// The byte at an offset from the next unread one; '\0' past the end, or past most_ahead().
  char peek(std::size_t offset = 0) {
    return offset < text_.size() - start_ || reach(offset) ? text_[start_ + offset] : '\0';
  }

  /// Whether `expected` stands at an offset. Looks no further than the first difference.
  bool has(std::size_t offset, std::string_view expected);

  /// The first offset, from this one on, that has none of the letters.
  std::size_t after(std::size_t offset, std::string_view letters);

  /// The text from an offset to the end of its line, or its first `most` bytes.
  std::string_view peek_line(std::size_t offset = 0,
                             std::size_t most = ReadingMemory::longest_text);

  /// The unread text that has been fetched from the source so far.
  std::string_view at_hand() const { return std::string_view(text_).substr(start_); }

  /// The first `count` unread bytes, or as many of them as can be had without waiting.
  std::string_view ready(std::size_t count);

  /// Moves past bytes that have been looked at.
  void skip(std::size_t count);

  /// Moves to the start of the next line, however long this one is.
  void skip_line();

  /// Gives back the memory that a long look ahead took.
  void shrink();

 private:
  /// Fetches text until there is some at the offset, if it can.
  bool reach(std::size_t offset);

  ByteSource source_;
  ReadingMemory memory_;
  ReadingClock clock_;
  Decoder decoder_;
  std::vector<char> bytes_;
  std::string text_;
  std::size_t start_ = 0;
  std::int64_t line_ = 1;
  std::int64_t last_line_ = 0;
  bool ended_ = false;
  bool source_is_ready_ = false;
};

}  // namespace catmouse::formats
