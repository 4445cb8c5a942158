#include <array>
#include <charconv>

#include "duel/small_solver.hpp"
#include "formats/boards/forms.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// Larger boards gain nothing here, and are left to the readers that count their memory.
constexpr std::size_t longest_compact = Bundle::most_text;

/// The cat's, and then the mouse's.
using Jumps = std::array<int, 2>;

bool take_letter(std::string_view& text, char letter) {
  const bool found = text.starts_with(letter);
  if (found) text.remove_prefix(1);
  return found;
}

inline bool take_row(std::string_view& text, char end, GridBuilder& builder) {
  const std::size_t length = count_leading_cells(text);
  if (length == text.size() || text[length] != end) return false;
  if (!builder.add_if_it_fits(text.substr(0, length))) return false;
  text.remove_prefix(length + 1);
  return true;
}

/// `["M.C","..F"]` and the two jumps on lines of their own, with the next case below them.
bool take_case(std::string_view& rest, GridBuilder& builder, Jumps& jumps) {
  std::string_view text = rest;  // A copy can stay in registers while cells are stored.
  builder.clear();
  if (!take_letter(text, '[')) return false;
  do {
    if (!take_letter(text, '"') || !take_row(text, '"', builder)) return false;
  } while (take_letter(text, ','));
  if (!take_letter(text, ']') || !take_letter(text, '\n')) return false;
  for (int& length : jumps) {
    length = 0;
    const char* const end = std::from_chars(text.data(), text.data() + text.size(), length).ptr;
    text.remove_prefix(end - text.data());
    if (length < 1 || !take_letter(text, '\n')) return false;
  }
  rest = text;
  return text.starts_with("[\"");
}

bool take_case(std::string_view& text, GridBuilder& builder, Board& board) {
  static const Setting& cat_jump = *setting_of(GameKind::duel, "cat-jump");
  static const Setting& mouse_jump = *setting_of(GameKind::duel, "mouse-jump");
  Jumps jumps;
  if (!take_case(text, builder, jumps)) return false;
  board.settings.set(cat_jump, jumps.front());
  board.settings.set(mouse_jump, jumps.back());
  return true;
}

/// Stops before the first case that is large, or that is not a duel's.
bool take_small_duels(std::string_view& text, GridBuilder& builder, Board& board) {
  std::vector<duel::Game> games;
  Board one;
  auto& [mice, cats, food] = one.pieces;
  Jumps jumps;
  for (std::string_view rest = text; take_case(rest, builder, jumps); text = rest) {
    if (!duel::fits_one_word(builder.size())) break;
    for (auto* kind : {&mice, &cats, &food}) kind->clear();
    builder.finish(one);
    if (mice.size() != 1 || cats.size() != 1 || food.size() != 1) break;
    games.push_back({{std::move(one.grid), food.front(), jumps.front(), jumps.back()},
                     {mice.front(), cats.front()}});
  }
  if (games.empty()) return false;
  const std::size_t boards = games.size();
  board.bundle = {.boards = boards, .small_duels = std::move(games)};
  return true;
}

/// Lines such as `cat-jump: 1`, then bare rows, then a blank line.
bool take_board_text(std::string_view& text, const SettingNames& names, GridBuilder& builder,
                     Board& board) try {
  builder.clear();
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
  const bool bundles = input.bundles && input.game == GameKind::duel && form == Form::pasted;
  if (!bundles || !take_small_duels(rest, builder, board)) {
    const bool taken = form == Form::rows ? take_board_text(rest, input.names, builder, board)
                                          : form == Form::pasted && take_case(rest, builder, board);
    if (!taken) return std::nullopt;
    builder.finish(board);
  }
  input.text.skip(ahead.size() - rest.size());
  return board;
}

}  // namespace catmouse::formats
