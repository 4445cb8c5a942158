#include "render/pursuit_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "core/printable.hpp"
#include "core/text.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::render {
namespace {

using formats::NamedPursuit;
using PlaceMarks = std::map<int, Mark>;

/// What a list for people holds before it points to --json.
constexpr std::size_t most_listed = 80;

std::string_view side_wins(const pursuit::Position& position, Side side) {
  if (side == Side::mouse) return "mouse wins";
  return position.cats.size() == 1 ? "cat wins" : "cats win";
}

std::string piece_name(const pursuit::Position& position, Side side, std::size_t index) {
  if (side == Side::mouse) return "the mouse";
  return position.cats.size() == 1 ? "the cat" : fmt::format("cat {}", index + 1);
}

/// Pieces that share a place share its mark, as in "C1C2".
void mark_pieces(PlaceMarks& marks, const pursuit::Arena& arena,
                 const pursuit::Position& position) {
  PlaceMarks pieces;
  const auto add = [&](int place, const std::string& text, Ink ink) {
    Mark& mark = pieces[place];
    const bool is_capture = ink == Ink::cat && place == position.mouse;
    mark = {text.front() == 'F' ? text : mark.text + text, is_capture ? Ink::capture : ink,
            text.front()};
  };
  for (const int food : arena.food) add(food, "F", Ink::food);
  if (position.mouse >= 0) add(position.mouse, "M", Ink::mouse);
  for (std::size_t cat = 0; cat < position.cats.size(); ++cat) {
    add(position.cats[cat], position.cats.size() == 1 ? "C" : fmt::format("C{}", cat + 1),
        Ink::cat);
  }
  for (const auto& [place, mark] : pieces) marks[place] = mark;
}

/// None for a graph, or for a grid that does not fit.
std::optional<std::string> draw_places(const pursuit::Board& board, const PlaceMarks& marks,
                                       const Terminal& terminal) {
  const auto* grid = std::get_if<Grid>(&board);
  if (grid == nullptr || !TextBoard::fits(grid->size(), terminal)) return std::nullopt;
  TextBoard drawing(*grid);
  for (const auto& [place, mark] : marks) drawing.put(grid->size().cell_at(place), mark);
  return '\n' + drawing.draw(terminal).value();
}

std::string tell_places(const NamedPursuit& named, const pursuit::Position& position) {
  std::vector<std::string> parts{"The mouse is on " + list_places(named, {&position.mouse, 1})};
  for (std::size_t cat = 0; cat < position.cats.size(); ++cat) {
    parts.push_back(fmt::format("{} on {}", piece_name(position, Side::cat, cat),
                                list_places(named, {&position.cats[cat], 1})));
  }
  const std::vector<int>& food = named.game.arena.food;
  if (!food.empty()) parts.push_back("food on " + list_places(named, food));
  return fmt::format("\n{}.\n", listed(parts));
}

/// Each place that a piece moves to gets the turn, as "m3" or "c4".
std::string draw_start(const NamedPursuit& named, std::span<const pursuit::Move> line,
                       const Terminal& terminal) {
  PlaceMarks marks;
  pursuit::Position position = named.game.start;
  for (std::size_t turn = 1; turn <= line.size(); ++turn) {
    const auto& [by, to] = line[turn - 1];
    const char initial = catmouse::to_text(by).front();
    for (std::size_t piece = 0; piece < to.size(); ++piece) {
      if (to[piece] == pursuit::pieces_of(position, by)[piece]) continue;
      marks[to[piece]] = {fmt::format("{}{}", initial, turn), ink_of(by), initial};
    }
    position = pursuit::after_move(position, to);
  }
  mark_pieces(marks, named.game.arena, named.game.start);
  return draw_places(named.game.arena.board, marks, terminal)
      .value_or(tell_places(named, named.game.start));
}

std::string_view ending_note(const pursuit::Position& end) {
  return std::ranges::count(end.cats, end.mouse) > 0 ? ": caught" : ": the food";
}

/// The middle of a long game is left out.
std::string list_turns(const NamedPursuit& named, std::span<const pursuit::Move> line) {
  constexpr std::size_t shown_last = 4;
  std::string text = line.empty() ? "" : "\n";
  pursuit::Position position = named.game.start;
  for (std::size_t turn = 1; turn <= line.size(); ++turn) {
    const pursuit::Position after = pursuit::after_move(position, line[turn - 1].to);
    if (turn <= most_listed - shown_last || turn + shown_last > line.size()) {
      text += fmt::format("{:>4}. {}{}\n", turn, describe_turn(named, position, line[turn - 1].to),
                          turn == line.size() ? ending_note(after) : "");
    } else if (turn + shown_last == line.size()) {
      text += "      ... (--json lists every turn)\n";
    }
    position = after;
  }
  return text;
}

std::string why_over(const pursuit::Game& game, Side winner) {
  if (winner == Side::mouse) return "it starts on food";
  const bool caught = std::ranges::count(game.start.cats, game.start.mouse) > 0;
  return fmt::format("{} starts on {}", game.start.cats.size() == 1 ? "it" : "one",
                     caught ? "the mouse" : "food");
}

std::string cats_needed(std::uint64_t cats) { return "This board needs " + counted(cats, "cat"); }

}  // namespace

std::string headline(const pursuit::Game& game, const pursuit::Solution& solution) {
  const bool one_cat = game.start.cats.size() == 1;
  if (!solution.forced) {
    return game.arena.food.empty()
               ? fmt::format("A standoff: whatever the {}, the mouse escapes for ever.",
                             one_cat ? "cat does" : "cats do")
               : "A standoff: neither side can force a win, so with best play the game never ends.";
  }
  const auto [by, turns] = *solution.forced;
  const std::string_view wins = side_wins(game.start, by);
  if (turns == 0) return fmt::format("The {} in 0 turns: {}.", wins, why_over(game, by));
  return fmt::format("The {} in {}, whatever the {}.", wins, counted(turns, "turn"),
                     by == Side::cat ? "mouse does"
                     : one_cat       ? "cat does"
                                     : "cats do");
}

std::string describe_value(const pursuit::Position& position,
                           std::optional<pursuit::Forced> forced) {
  if (!forced) return "a standoff";
  return fmt::format("the {} in {}", side_wins(position, forced->by),
                     counted(forced->turns, "turn"));
}

std::string describe_turn(const NamedPursuit& named, const pursuit::Position& before,
                          std::span<const int> to) {
  const std::span<const int> from = pursuit::pieces_of(before, before.to_move);
  std::vector<std::string> steps;
  for (std::size_t piece = 0; piece < to.size(); ++piece) {
    const std::string name = piece_name(before, before.to_move, piece);
    const std::string start = named.text_of(from[piece]);
    steps.push_back(from[piece] == to[piece] ? fmt::format("{} stays on {}", name, start)
                                             : fmt::format("{} goes from {} to {}", name, start,
                                                           named.text_of(to[piece])));
  }
  return printable(listed(steps));
}

std::string list_places(const NamedPursuit& named, std::span<const int> places) {
  std::vector<std::string> texts;
  for (const int place : places.first(std::min(places.size(), most_listed))) {
    texts.push_back(named.text_of(place));
  }
  if (places.size() > most_listed) texts.push_back(grouped(places.size() - most_listed) + " more");
  return printable(listed(texts));
}

std::string picture(const NamedPursuit& named, const pursuit::Position& position,
                    std::span<const int> moves, const Terminal& terminal) {
  PlaceMarks marks;
  mark_pieces(marks, named.game.arena, position);
  for (const int place : moves) {
    marks.try_emplace(place, Mark{"", Ink::move}).first->second.text.insert(0, 1, '*');
  }
  if (const auto drawn = draw_places(named.game.arena.board, marks, terminal)) return *drawn + '\n';
  if (moves.empty()) return tell_places(named, position);
  return fmt::format("{}Legal moves: {}.\n", tell_places(named, position),
                     list_places(named, moves));
}

std::string describe_rules(const pursuit::Game& game) {
  const Settings changed = pursuit::settings().changed(game);
  return changed.empty() ? "" : fmt::format("Under {}.\n", to_text(changed));
}

std::string describe(const NamedPursuit& named, const pursuit::Solution& solution,
                     const Terminal& terminal) {
  return paint(headline(named.game, solution), Ink::strong, terminal) + '\n' +
         describe_rules(named.game) + draw_start(named, solution.line, terminal) +
         list_turns(named, solution.line);
}

std::string describe(const NamedPursuit& named, const pursuit::Analysis& analysis,
                     const Terminal& terminal) {
  std::string text = describe(named, static_cast<const pursuit::Solution&>(analysis), terminal);
  const pursuit::Position& start = named.game.start;
  const std::span<const pursuit::MoveValue> moves = analysis.legal_moves;
  if (moves.empty()) return text;
  const bool several = pursuit::pieces_of(start, start.to_move).size() > 1;
  text += fmt::format("\nThe {} moves, best first:\n",
                      several ? "cats'" : fmt::format("{}'s", catmouse::to_text(start.to_move)));
  for (const pursuit::MoveValue& move : moves.first(std::min(moves.size(), most_listed))) {
    const bool stays = std::ranges::equal(move.to, pursuit::pieces_of(start, start.to_move));
    text += fmt::format("  {:<{}} {}\n", list_places(named, move.to) + (stays ? " (stay)" : ""),
                        8 + 7 * move.to.size(), describe_value(start, move.forced));
  }
  if (moves.size() <= most_listed) return text;
  return text + fmt::format("  ... (--json lists all {})\n", grouped(moves.size()));
}

std::string describe_number(const NamedPursuit& named, std::optional<int> cats,
                            const std::optional<pursuit::Capture>& capture,
                            const Terminal& terminal) {
  const std::size_t count = cats ? *cats : capture.value().start.size();
  const std::string verdict =
      !cats ? cats_needed(count) + '.'
            : fmt::format("{} {} {}", counted(count, "cat"), count == 1 ? "is" : "are",
                          capture ? "enough." : "too few: the mouse escapes for ever.");
  std::string text = paint(verdict, Ink::strong, terminal) + '\n' + describe_rules(named.game);
  if (!capture) return text;
  PlaceMarks marks;
  mark_pieces(marks, named.game.arena, {.mouse = -1, .cats = capture->start});
  const std::string start = list_places(named, capture->start);
  return text +
         (capture->rounds == 0 ? fmt::format("A start on {} leaves the mouse no place.\n", start)
                               : fmt::format("From {}, the capture takes {} at most.\n", start,
                                             counted(capture->rounds, "round"))) +
         draw_places(named.game.arena.board, marks, terminal).value_or("");
}

std::string describe_number(const GaveUp& gave_up) {
  const auto* proved = dynamic_cast<const pursuit::NumberGaveUp*>(&gave_up);
  if (proved == nullptr) return "";
  if (proved->number())
    return cats_needed(*proved->number()) + ", in how many rounds is not known.\n";
  if (proved->more_than() == 0) return "";
  return fmt::format("This board needs more than {}.\n", counted(proved->more_than(), "cat"));
}

std::string describe(const formats::NumberTally& tally) {
  const std::string total = grouped(tally.total());
  std::string text;
  const auto add = [&](std::uint64_t count, std::string_view what) {
    text += fmt::format("{:>{}} {}\n", grouped(count), total.size(), what);
  };
  for (const auto& [number, count] : tally.counts) {
    add(count, fmt::format("{} {}", count == 1 ? "needs" : "need", counted(number, "cat")));
  }
  if (tally.unknown > 0) add(tally.unknown, "given up on");
  return text + fmt::format("{} in all\n", total);
}

}  // namespace catmouse::render
