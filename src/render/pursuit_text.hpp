#pragma once

/// The pursuit's results for people.

#include <string>

#include "formats/graphs/pursuits.hpp"
#include "formats/results/number_tally.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// One sentence on who wins, or on what a standoff means.
std::string headline(const pursuit::Game& game, const pursuit::Solution& solution);

/// A line that names the settings that are not at their defaults, if there are any.
std::string describe_rules(const pursuit::Game& game);

std::string describe(const formats::NamedPursuit& named, const pursuit::Solution& solution,
                     const Terminal& terminal);
std::string describe(const formats::NamedPursuit& named, const pursuit::Analysis& analysis,
                     const Terminal& terminal);

std::string describe(const formats::NumberTally& tally);

}  // namespace catmouse::render
