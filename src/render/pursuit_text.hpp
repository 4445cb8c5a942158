#pragma once

/// The pursuit's results, and its games in progress, for people.

#include <optional>
#include <span>
#include <string>

#include "formats/graphs/pursuits.hpp"
#include "formats/results/pursuit_json.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// One sentence on who wins, or on what a standoff means.
std::string headline(const pursuit::Game& game, const pursuit::Solution& solution);

/// "the cats win in 5 turns" or "a standoff"
std::string describe_value(const pursuit::Position& position,
                           std::optional<pursuit::Forced> forced);

/// "cat 1 goes from 0,0 to 0,1 and cat 2 stays on 3,3"
std::string describe_turn(const formats::NamedPursuit& named, const pursuit::Position& before,
                          std::span<const int> to);

/// "2,3 and 4,4", safe to show on a terminal.
std::string list_places(const formats::NamedPursuit& named, std::span<const int> places);

/// A grid with its pieces and a star on each of the `moves`, or the same in words.
std::string picture(const formats::NamedPursuit& named, const pursuit::Position& position,
                    std::span<const int> moves, const Terminal& terminal);

/// A line that names the settings that are not at their defaults, if there are any.
std::string describe_rules(const pursuit::Game& game);

std::string describe(const formats::NamedPursuit& named, const pursuit::Solution& solution,
                     const Terminal& terminal);
std::string describe(const formats::NamedPursuit& named, const pursuit::Analysis& analysis,
                     const Terminal& terminal);

/// For the fewest cats, or for as many `cats` as were asked about.
std::string describe_number(const formats::NamedPursuit& named, std::optional<int> cats,
                            const std::optional<pursuit::Capture>& capture,
                            const Terminal& terminal);
/// What was proved before the limit, or nothing.
std::string describe_number(const GaveUp& gave_up);

std::string describe(const formats::NumberTally& tally);

}  // namespace catmouse::render
