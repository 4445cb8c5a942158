#pragma once

/// Boards that chance does not find, one to a line. The programs in tools/ print them. No answers
/// are stored: those come from the solvers.

#include <string_view>

namespace catmouse::lab::stored {

// A duel is the cat's jump, the mouse's, and the rows.
extern const std::string_view deciding_duels;
/// In rising order of size.
extern const std::string_view long_duels;
/// A section for each of the duel's prunings, in their order.
extern const std::string_view unprunable_duels;

/// Edges, in rising order of size.
extern const std::string_view long_graphs;
/// A section for each of the pursuit's prunings, in their order.
extern const std::string_view unprunable_graphs;

}  // namespace catmouse::lab::stored
