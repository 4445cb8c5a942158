#include <charconv>

#include "formats/boards/forms.hpp"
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

bool take_row(std::string_view& text, char end, GridBuilder& builder) {
  const std::size_t length = count_leading_cells(text);
  if (length == text.size() || text[length] != end) return false;
  if (!builder.add_if_it_fits(text.substr(0, length))) return false;
  text.remove_prefix(length + 1);
  return true;
}

/// `["M.C","..F"]` and the two jumps on lines of their own, with the next case below them.
bool take_case(std::string_view& text, GridBuilder& builder, Board& board) {
  static const std::array jumps{setting_of(GameKind::duel, "cat-jump"),
                                setting_of(GameKind::duel, "mouse-jump")};
  if (!take_letter(text, '[')) return false;
  do {
    if (!take_letter(text, '"') || !take_row(text, '"', builder)) return false;
  } while (take_letter(text, ','));
  if (!take_letter(text, ']') || !take_letter(text, '\n')) return false;
  for (const Setting* jump : jumps) {
    int length = 0;
    const char* const end = std::from_chars(text.data(), text.data() + text.size(), length).ptr;
    text.remove_prefix(end - text.data());
    if (length < 1 || !take_letter(text, '\n')) return false;
    board.settings.set(*jump, length);
  }
  return text.starts_with('[');
}

/// Lines such as `cat-jump: 1`, then bare rows, then a blank line.
bool take_board_text(std::string_view& text, const SettingNames& names, GridBuilder& builder,
                     Board& board) try {
  while (take_letter(text, '\n')) ++board.line;
  while (!take_row(text, '\n', builder)) {
    const std::size_t end = text.find('\n');
    const std::size_t colon = text.substr(0, end).find(": ");
    const Setting* setting = colon == absent ? nullptr : names.find(text.substr(0, colon));
    if (setting == nullptr || end == absent) return false;
    add_setting(board.settings, *setting, text.substr(colon + 2, end - colon - 2));
    text.remove_prefix(end + 1);
  }
  while (!text.starts_with('\n')) {
    if (!take_row(text, '\n', builder)) return false;
  }
  return true;
} catch (const InputError&) {
  return false;  // The full reader words it, or finds more on the line.
}

}  // namespace

std::optional<Board> read_compact(Input& input, Form form, GridBuilder& builder) {
  const std::string_view ahead = input.text.at_hand().substr(0, longest_compact);
  std::string_view rest = ahead;
  Board board{.line = input.text.line()};
  builder.clear();
  const bool taken = form == Form::board_text
                         ? take_board_text(rest, input.names, builder, board)
                         : form == Form::pasted && take_case(rest, builder, board);
  if (!taken) return std::nullopt;
  builder.finish(board);
  input.text.skip(ahead.size() - rest.size());
  return board;
}

}  // namespace catmouse::formats
