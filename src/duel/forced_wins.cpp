#include "duel/forced_wins.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "duel/rules.hpp"
#include "duel/tempo.hpp"

namespace catmouse::duel {

std::optional<int> ForcedWins::turns(const Position& position) const {
  if (const auto ended = ending(arena_, position)) {
    return ended == winner_ ? std::optional(0) : std::nullopt;
  }
  if (position.to_move == Side::cat) return turns_with_cat_to_move(position);
  const auto moves = lookup_(position.mouse, position.cat);
  if (!moves) return std::nullopt;
  return winner_ == Side::mouse ? turn_of_mouse_move(*moves, Side::mouse) : 2 * *moves;
}

std::optional<int> ForcedWins::turns_with_cat_to_move(const Position& position) const {
  std::optional<int> best;
  for (const Cell to : legal_moves(arena_, position)) {
    const auto after = turns(after_move(position, to));
    if (winner_ == Side::mouse) {
      if (!after) return std::nullopt;
      best = std::max(best.value_or(0), *after + 1);
    } else if (after) {
      best = std::min(best.value_or(*after + 1), *after + 1);
    }
  }
  return best;
}

std::vector<Move> ForcedWins::line(Position position) const {
  std::vector<Move> line;
  for (int left = turns(position).value(); left > 0; --left) {
    const std::vector<Cell> moves = moves_by_preference(arena_, position);
    const auto best = std::ranges::find_if(
        moves, [&](Cell to) { return turns(after_move(position, to)) == left - 1; });
    if (best == moves.end()) throw std::logic_error("a won position has no move that keeps it");
    line.push_back({position.to_move, *best});
    position = after_move(position, *best);
  }
  return line;
}

std::vector<Cell> moves_by_preference(const Arena& arena, const Position& position) {
  const Cell goal = position.to_move == Side::mouse ? arena.food : position.mouse;
  std::vector<Cell> moves = legal_moves(arena, position);
  std::ranges::sort(moves, {}, [&](Cell to) {
    const int rows = to.row - goal.row;
    const int cols = to.col - goal.col;
    return std::pair(rows * rows + cols * cols, to);
  });
  return moves;
}

}  // namespace catmouse::duel
