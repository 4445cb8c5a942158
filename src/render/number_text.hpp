#pragma once

/// A board's number for people.

#include <string>

#include "formats/graphs/pursuits.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// The number or what is known of it, the rules, and how each side was proved.
std::string describe_bounds(const pursuit::Game& game, const pursuit::Bounds& bounds,
                            const Terminal& terminal);

/// Whether so many cats are enough, and the rules.
std::string describe_enough(const pursuit::Game& game, int cats, bool caught,
                            const Terminal& terminal);

/// The rounds, and the start on the board.
std::string describe_capture(const formats::NamedPursuit& named, const pursuit::Capture& capture,
                             const Terminal& terminal);

/// "3 cats", or "more than 2 cats and at most 7".
std::string cats_within(const pursuit::Bounds& bounds);

}  // namespace catmouse::render
