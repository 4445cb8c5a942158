#pragma once

/// The sentences and pictures that the duel and the pursuit share. Each is about a match as it
/// stands, and is safe to show on a terminal.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "render/text_board.hpp"
#include "turns/match.hpp"
#include "turns/values.hpp"

namespace catmouse::render {

/// For words that begin with one of ours, which are in ASCII.
std::string capitalised(std::string words);

/// "mouse", "cat" or "cats"
std::string_view side_name(const turns::Match& match, Side side);

/// "2,3 and 4,4"
std::string list_places(const turns::Setup& setup, std::span<const int> places);

/// "cat 1 goes from 0,0 to 0,1 and cat 2 stays on 3,3"
std::string describe_turn(const turns::Match& before, std::span<const int> to);

/// "The mouse wins in 5 turns, whatever the cat does."
std::string describe_win(const turns::Match& match, turns::Forced forced);

/// "the cats win in 5 turns", "a standoff", or what stands in the way of a win.
std::string describe_value(const turns::Match& match, std::optional<turns::Forced> forced);

/// A move's value where there is little room.
struct BriefValue {
  /// "5", or "=" for a standoff
  std::string label;
  /// "Mouse wins in 5"
  std::string words;
  /// The heading of the moves that are like it: "Winning"
  std::string_view group;
};

BriefValue brief_value(const turns::Match& match, std::optional<turns::Forced> forced);

/// What a line of best play comes to: "With best play, cat 2 catches the mouse on 3,3 in turn 7."
/// With no line, the game is endless.
std::string foretell(turns::Match match, std::span<const turns::Move> line);

/// What to say if the next move loses what the side to move has now, given who wins; empty if it
/// has nothing to lose. The `best` move is empty if it is not known.
std::string describe_regret(const turns::Match& match, std::optional<Side> winner,
                            std::span<const int> best);

/// How a match ended. One that has not is taken to repeat for ever.
std::string describe_result(const turns::Match& match);

/// The moves with their values, under a heading.
std::string list_values(const turns::Match& match, std::span<const turns::MoveValue> moves);

/// The start, with the turn on each place that a piece moves to, as "m3" or "c4". None for a graph,
/// or for a grid that does not fit. A mouse on -1 is left out.
std::optional<std::string> draw_line(const turns::Setup& setup, std::span<const turns::Move> line,
                                     const Terminal& terminal);

/// Where the pieces are, in words.
std::string tell_places(const turns::Setup& setup, const turns::Position& position);

/// A grid with its pieces and a star on each of the `moves`, or the same in words.
std::string picture(const turns::Match& match, std::span<const int> moves,
                    const Terminal& terminal);

}  // namespace catmouse::render
