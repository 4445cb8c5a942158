#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/byte_source.hpp"
#include "formats/text/decoder.hpp"
#include "formats/text/reading_memory.hpp"

namespace catmouse::formats {

/// A stream of bytes as UTF-8 text with '\n' line ends, however it was saved.
///
/// Read it a line at a time, or look ahead and then skip what was used. The source is asked for
/// more only when the text at hand is not enough. A view lasts until the next call that reads.
class TextReader {
 public:
  static constexpr std::size_t max_length = ReadingMemory::longest_text;

  explicit TextReader(ByteSource source, ReadingMemory memory = {});

  const ReadingMemory& memory() const { return memory_; }

  /// How far ahead one can look, and so the longest line and the longest board.
  std::size_t most_ahead() const { return memory_.most_text(); }

  /// The next line without its end, or none at the end of the text. Skips a line that is longer
  /// than most_ahead(), and throws GaveUp, or InputError if no memory would be enough.
  std::optional<std::string_view> next_line();

  /// The number, from 1, of the line that next_line() last gave.
  std::int64_t last_line() const { return last_line_; }

  /// Whether that line had a line end, which the last line of a file may lack.
  bool last_line_ended() const { return line_ > last_line_; }

  /// The number of the line that the next unread character is on.
  std::int64_t line() const { return line_; }

  /// The number of the line at an offset that has been looked at.
  std::int64_t line_at(std::size_t offset) const;

  /// The byte at an offset from the next unread one; '\0' past the end, or past most_ahead().
  char peek(std::size_t offset = 0) {
    return offset < text_.size() - start_ || reach(offset) ? text_[start_ + offset] : '\0';
  }

  /// Whether `expected` stands at an offset. Looks no further than the first difference.
  bool has(std::size_t offset, std::string_view expected);

  /// The text from an offset to the end of its line, or its first `most` bytes.
  std::string_view peek_line(std::size_t offset = 0, std::size_t most = max_length);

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
