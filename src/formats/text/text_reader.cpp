#include "formats/text/text_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace catmouse::formats {

void ReadingMemory::refuse_text(std::int64_t line) const {
  if (most_text() < longest_text) give_up();
  throw InputError("a board's text or a line may have up to 64 MiB", {.line = line});
}

void ReadingMemory::give_up() const {
  throw GaveUp(Resource::memory, "reading the board needs more than the " + byte_size(bytes_) +
                                     " of memory that it may use");
}

TextReader::TextReader(ByteSource source, ReadingMemory memory, Limits limits)
    : source_(std::move(source)), memory_(memory), clock_(std::move(limits)), bytes_(1U << 16U) {}

std::optional<std::string_view> TextReader::next_line() {
  if (peek() == '\0') return std::nullopt;
  last_line_ = line_;
  const std::string_view line = peek_line();
  if (line.size() >= most_ahead()) {
    skip_line();
    memory_.refuse_text(last_line_);
  }
  skip(line.size() + 1);
  clock_.count(line.size() + 1);
  return line;
}

std::int64_t TextReader::line_at(std::size_t offset) const {
  // A count in bytes takes a vector at a time, where a wider one would not.
  constexpr std::size_t block = std::numeric_limits<std::uint8_t>::max() / 16 * 16;
  const std::string_view text = at_hand().substr(0, offset);
  std::int64_t line = line_;
  for (std::size_t start = 0; start < text.size(); start += block) {
    std::uint8_t ends = 0;
    for (const char letter : text.substr(start, block)) ends += letter == '\n' ? 1 : 0;
    line += ends;
  }
  return line;
}

bool TextReader::has(std::size_t offset, std::string_view expected) {
  return std::ranges::all_of(expected, [&](char letter) { return peek(offset++) == letter; });
}

std::size_t TextReader::after(std::size_t offset, std::string_view letters) {
  while (letters.find(peek(offset)) != std::string_view::npos) ++offset;
  return offset;
}

std::string_view TextReader::peek_line(std::size_t offset, std::size_t most) {
  std::size_t end = offset;
  while (end - offset < most && peek(end) != '\n' && peek(end) != '\0') {
    const std::string_view searched = at_hand().substr(0, offset + most);
    end = std::min(searched.find('\n', end), searched.size());
  }
  return end == offset ? std::string_view() : at_hand().substr(offset, end - offset);
}

std::string_view TextReader::ready(std::size_t count) {
  if (at_hand().size() < count && source_is_ready_) reach(at_hand().size());
  return at_hand().substr(0, count);
}

void TextReader::skip(std::size_t count) {
  line_ = line_at(count);
  start_ = std::min(start_ + count, text_.size());
}

void TextReader::skip_line() {
  for (const std::int64_t line = line_; line_ == line && peek() != '\0';) {
    skip(std::min(at_hand().find('\n'), at_hand().size()) + 1);
  }
}

void TextReader::shrink() {
  if (text_.capacity() < 16 * bytes_.size() || at_hand().size() > text_.capacity() / 4) return;
  text_.erase(0, std::exchange(start_, 0));
  text_.shrink_to_fit();
}

bool TextReader::reach(std::size_t offset) {
  while (offset >= text_.size() - start_) {
    if (ended_ || offset >= most_ahead()) return false;
    text_.erase(0, std::exchange(start_, 0));
    ended_ = true;  // So that a source that throws is not asked again.
    const std::size_t count = clock_.stopped_for([&] { return source_(bytes_); });
    decoder_.decode({bytes_.data(), count}, text_);
    ended_ = count == 0;
    source_is_ready_ = count == bytes_.size();
  }
  return true;
}

}  // namespace catmouse::formats
