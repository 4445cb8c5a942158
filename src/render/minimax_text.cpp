#include "render/minimax_text.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace catmouse::render {

std::string describe_beginning(const duel::MinimaxCall& call) {
  return fmt::format(
      "The {} is to move. The game goes on, and the memo has nothing, so it tries each move until "
      "one wins.",
      to_text(call.position.to_move));
}

std::string describe_return(const duel::MinimaxCall& call) {
  using Source = duel::MinimaxCall::Source;
  const std::string_view winner = to_text(call.winner);
  switch (call.source) {
    case Source::ending:
      return fmt::format(
          "An ending: the {} {}, and wins.", winner,
          call.position.mouse == call.position.cat ? "has the mouse" : "is on the food");
    case Source::turn_limit:
      return "Out of turns: the limit is reached, so the cat wins.";
    case Source::memo:
      return fmt::format(
          "A memo hit: other moves led to this position on this turn, and the {} won it.", winner);
    case Source::moves:
      break;
  }
  if (call.winner == call.position.to_move) {
    return fmt::format("The {} wins here: one winning move is enough. The memo stores that.",
                       winner);
  }
  return fmt::format("The {} wins here: every move of the {} loses. The memo stores that.", winner,
                     to_text(call.position.to_move));
}

}  // namespace catmouse::render
