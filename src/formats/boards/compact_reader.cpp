#include "formats/boards/compact_reader.hpp"

#include <charconv>

#include "formats/boards/setting_values.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// Larger boards gain nothing here, and are left to the readers that count their memory.
constexpr std::size_t longest_compact = 1 << 14;

bool take_letter(std::string_view& text, char letter) {
  const bool found = text.starts_with(letter);
  if (found) text.remove_prefix(1);
  return found;
}

/// Takes a line that is a number of 1 or more, or gives 0.
int take_count(std::string_view& text) {
  int count = 0;
  text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), count).ptr -
                     text.data());
  return count > 0 && take_letter(text, '\n') ? count : 0;
}

}  // namespace

CompactReader::CompactReader(Input& input)
    : input_(input),
      cat_jump_(input.names.find("cat-jump")),
      mouse_jump_(input.names.find("mouse-jump")) {}

bool CompactReader::take_row(std::string_view& text, char end) {
  const std::size_t length = count_leading_cells(text);
  if (length == text.size() || text[length] != end) return false;
  if (!builder_.add_if_it_fits(text.substr(0, length))) return false;
  text.remove_prefix(length + 1);
  return true;
}

std::optional<Board> CompactReader::read_case() {
  const std::string_view ahead = input_.text.at_hand().substr(0, longest_compact);
  std::string_view text = ahead;
  if (!take_letter(text, '[')) return std::nullopt;
  builder_.clear();
  do {
    if (!take_letter(text, '"') || !take_row(text, '"')) return std::nullopt;
  } while (take_letter(text, ','));
  if (!take_letter(text, ']') || !take_letter(text, '\n')) return std::nullopt;
  const int cat_jump = take_count(text);
  const int mouse_jump = take_count(text);
  if (cat_jump == 0 || mouse_jump == 0 || !text.starts_with('[')) return std::nullopt;

  Board board{.line = input_.text.line()};
  board.settings.set(*cat_jump_, cat_jump);
  board.settings.set(*mouse_jump_, mouse_jump);
  builder_.finish(board);
  input_.text.skip(ahead.size() - text.size());
  return board;
}

std::optional<Board> CompactReader::read_board_text() try {
  const std::string_view ahead = input_.text.at_hand().substr(0, longest_compact);
  std::string_view text = ahead;
  Board board{.line = input_.text.line()};
  while (take_letter(text, '\n')) ++board.line;
  builder_.clear();
  while (!take_row(text, '\n')) {
    const std::size_t end = text.find('\n');
    const std::size_t colon = text.substr(0, end).find(": ");
    const Setting* setting = colon == absent ? nullptr : input_.names.find(text.substr(0, colon));
    if (setting == nullptr || end == absent) return std::nullopt;
    add_setting(board.settings, *setting, text.substr(colon + 2, end - colon - 2));
    text.remove_prefix(end + 1);
  }
  while (!text.starts_with('\n')) {
    if (!take_row(text, '\n')) return std::nullopt;
  }
  builder_.finish(board);
  input_.text.skip(ahead.size() - text.size());
  return board;
} catch (const InputError&) {
  return std::nullopt;  // The full reader words it, or finds more on the line.
}

}  // namespace catmouse::formats
