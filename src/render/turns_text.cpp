#include "render/turns_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <locale>
#include <map>
#include <utility>
#include <vector>

#include "core/printable.hpp"
#include "core/text.hpp"

namespace catmouse::render {
namespace {

using turns::Forced;
using turns::Match;
using turns::Position;
using turns::Setup;
using PlaceMarks = std::map<int, Mark>;

/// What a list for people holds before it points to --json.
constexpr std::size_t most_listed = 80;

bool is_plural(const Match& match, Side side) {
  return pieces_of(match.position(), side).size() > 1;
}

/// "mouse wins" or "cats win"
std::string side_wins(const Match& match, Side side) {
  return std::string(side_name(match, side)) + (is_plural(match, side) ? " win" : " wins");
}

std::string piece_name(const Position& position, Side side, std::size_t index) {
  if (side == Side::mouse) return "the mouse";
  return position.cats.size() == 1 ? "the cat" : fmt::format("cat {}", index + 1);
}

bool is_capture(const Position& position) {
  return std::ranges::count(position.cats, position.mouse) > 0;
}

/// What the winner has reached in a position that ends the game.
std::string_view prize(const Position& end) { return is_capture(end) ? "the mouse" : "the food"; }

/// Pieces that share a place share its mark, as in "C1C2".
PlaceMarks piece_marks(const Setup& setup, const Position& position) {
  PlaceMarks pieces;
  const auto add = [&](int place, const std::string& text, Ink ink) {
    Mark& mark = pieces[place];
    const bool catches = ink == Ink::cat && place == position.mouse;
    mark = {text.front() == 'F' ? text : mark.text + text, catches ? Ink::capture : ink,
            text.front()};
  };
  for (const int food : setup.food) add(food, "F", Ink::food);
  if (position.mouse >= 0) add(position.mouse, "M", Ink::mouse);
  for (std::size_t cat = 0; cat < position.cats.size(); ++cat) {
    add(position.cats[cat], position.cats.size() == 1 ? "C" : fmt::format("C{}", cat + 1),
        Ink::cat);
  }
  return pieces;
}

/// None for a graph, or for a grid that does not fit.
std::optional<TextBoard> blank_board(const Setup& setup, const Terminal& terminal) {
  if (setup.grid == nullptr || !TextBoard::fits(setup.grid->size(), terminal)) return std::nullopt;
  return TextBoard(*setup.grid);
}

std::string draw_with(TextBoard& board, const PlaceMarks& marks, const Terminal& terminal) {
  for (const auto& [place, mark] : marks) board.put(board.size().cell_at(place), mark);
  return '\n' + board.draw(terminal).value();
}

}  // namespace

std::string capitalised(std::string words) {
  words.at(0) = std::toupper(words.at(0), std::locale::classic());
  return words;
}

std::string_view side_name(const Match& match, Side side) {
  return is_plural(match, side) ? "cats" : to_text(side);
}

std::string list_places(const Setup& setup, std::span<const int> places) {
  std::vector<std::string> texts;
  for (const int place : places.first(std::min(places.size(), most_listed))) {
    texts.push_back(setup.name_of(place));
  }
  if (places.size() > most_listed) texts.push_back(grouped(places.size() - most_listed) + " more");
  return printable(listed(texts));
}

std::string describe_turn(const Match& before, std::span<const int> to) {
  const Position& position = before.position();
  const std::span<const int> from = pieces_of(position, position.to_move);
  std::vector<std::string> steps;
  for (std::size_t piece = 0; piece < to.size(); ++piece) {
    const std::string name = piece_name(position, position.to_move, piece);
    const std::string start = before.setup().name_of(from[piece]);
    steps.push_back(from[piece] == to[piece] ? fmt::format("{} stays on {}", name, start)
                                             : fmt::format("{} goes from {} to {}", name, start,
                                                           before.setup().name_of(to[piece])));
  }
  return printable(listed(steps));
}

std::string describe_win(const Match& match, Forced forced) {
  const auto [by, turns] = forced;
  if (turns == 0) {
    return fmt::format("The {} in 0 turns: {} starts on {}.", side_wins(match, by),
                       is_plural(match, by) ? "one" : "it", prize(match.position()));
  }
  return fmt::format("The {} in {}, whatever the {} {}.", side_wins(match, by),
                     counted(turns, "turn"), side_name(match, opponent(by)),
                     is_plural(match, opponent(by)) ? "do" : "does");
}

std::string describe_value(const Match& match, std::optional<Forced> forced) {
  if (!forced) {
    return match.setup().endless_winner ? "a standoff, which goes to the cat" : "a standoff";
  }
  const std::string turns = counted(forced->turns, "turn");
  if (match.winner_given(forced) != forced->by) {
    return fmt::format("the mouse would win in {}, past the limit", turns);
  }
  return fmt::format("the {} in {}", side_wins(match, forced->by), turns);
}

BriefValue brief_value(const Match& match, std::optional<Forced> forced) {
  if (!forced) {
    const bool is_won = match.setup().endless_winner.has_value();
    return {"=", "Standoff", is_won ? "Standoff, which goes to the cat" : "Holding the standoff"};
  }
  const std::string turns = std::to_string(forced->turns);
  if (match.winner_given(forced) != forced->by) {
    return {turns, "Mouse needs " + counted(forced->turns, "turn"),
            "Mouse wins spoiled by the turn limit"};
  }
  const std::string_view group = forced->by == match.position().to_move ? "Winning" : "Losing";
  const std::string wins = capitalised(side_wins(match, forced->by));
  if (match.has_time_for(*forced)) return {turns, wins + " in " + turns, group};
  return {std::to_string(match.turns_left().value()), wins + " on time", group};
}

std::string foretell(Match match, std::span<const turns::Move> line) {
  if (line.empty()) {
    if (!match.setup().endless_winner) return "";
    return "Neither side can force an ending, and an endless game goes to the cat.";
  }
  for (const turns::Move& move : line) {
    if (!match.winner()) match.play(move.to);
  }
  const std::optional<Side> side = match.ending();
  if (!side) return "With best play, the turn limit runs out.";
  const Position& end = match.position();
  const std::span<const int> pieces = pieces_of(end, *side);
  const auto piece = is_capture(end) ? std::ranges::find(pieces, end.mouse)
                                     : std::ranges::find_first_of(pieces, match.setup().food);
  return fmt::format("With best play, {} {} {} on {} in turn {}.",
                     piece_name(end, *side, piece - pieces.begin()),
                     is_capture(end) ? "catches" : "reaches", prize(end),
                     list_places(match.setup(), {&*piece, 1}), grouped(match.turns_played()));
}

std::string describe_regret(const Match& match, std::optional<Side> winner,
                            std::span<const int> best) {
  if (winner == opponent(match.position().to_move)) return "";
  return fmt::format(
      "That move threw the {} away{}.", winner ? "win" : "standoff",
      best.empty() ? "" : fmt::format("; {} would have kept it", list_places(match.setup(), best)));
}

std::string describe_result(const Match& match) {
  const std::string turns = counted(match.turns_played(), "turn");
  if (const auto side = match.ending()) {
    return fmt::format("The {}: {} {} after {}.", side_wins(match, *side),
                       is_plural(match, *side) ? "they have" : "it has", prize(match.position()),
                       turns);
  }
  if (match.winner()) return fmt::format("The cat wins: the limit of {} has run out.", turns);
  return match.setup().endless_winner
             ? "The cat wins: the position has repeated, and an endless game is the cat's."
             : "A standoff: the position has repeated, and would do so for ever.";
}

std::string list_values(const Match& match, std::span<const turns::MoveValue> moves) {
  if (moves.empty()) return "";
  const Side side = match.position().to_move;
  std::string text = fmt::format("\nThe {}{} moves, best first:\n", side_name(match, side),
                                 is_plural(match, side) ? "'" : "'s");
  for (const auto& [to, forced] : moves.first(std::min(moves.size(), most_listed))) {
    const bool stays = std::ranges::equal(to, pieces_of(match.position(), side));
    text += fmt::format("  {:<{}} {}\n", list_places(match.setup(), to) + (stays ? " (stay)" : ""),
                        8 + 7 * to.size(), describe_value(match, forced));
  }
  if (moves.size() <= most_listed) return text;
  return text + fmt::format("  ... (--json lists all {})\n", grouped(moves.size()));
}

std::optional<std::string> draw_line(const Setup& setup, std::span<const turns::Move> line,
                                     const Terminal& terminal) {
  std::optional<TextBoard> board = blank_board(setup, terminal);
  if (!board) return std::nullopt;
  Position position = setup.start;
  for (std::size_t turn = 1; turn <= line.size(); ++turn) {
    const auto& [by, to] = line[turn - 1];
    const char initial = to_text(by).front();
    for (std::size_t piece = 0; piece < to.size(); ++piece) {
      if (to[piece] == pieces_of(position, by)[piece]) continue;
      board->put(board->size().cell_at(to[piece]),
                 {initial + std::to_string(turn), ink_of(by), initial});
    }
    position = after_move(std::move(position), to);
  }
  return draw_with(*board, piece_marks(setup, setup.start), terminal);
}

std::string tell_places(const Setup& setup, const Position& position) {
  std::vector<std::string> parts{"The mouse is on " + list_places(setup, {&position.mouse, 1})};
  for (std::size_t cat = 0; cat < position.cats.size(); ++cat) {
    parts.push_back(fmt::format("{} on {}", piece_name(position, Side::cat, cat),
                                list_places(setup, {&position.cats[cat], 1})));
  }
  if (!setup.food.empty()) parts.push_back("food on " + list_places(setup, setup.food));
  return fmt::format("\n{}.\n", listed(parts));
}

std::string picture(const Match& match, std::span<const int> moves, const Terminal& terminal) {
  const Setup& setup = match.setup();
  Position shown = match.position();
  std::ranges::copy(match.begun(), shown.cats.begin());
  PlaceMarks marks = piece_marks(setup, shown);
  for (const int place : moves) {
    marks.try_emplace(place, Mark{"", Ink::move}).first->second.text.insert(0, 1, '*');
  }
  if (auto board = blank_board(setup, terminal)) return draw_with(*board, marks, terminal) + '\n';
  if (moves.empty()) return tell_places(setup, shown);
  return fmt::format("{}Legal moves: {}.\n", tell_places(setup, shown), list_places(setup, moves));
}

}  // namespace catmouse::render
