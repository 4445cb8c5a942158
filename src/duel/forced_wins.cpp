#include "duel/forced_wins.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "duel/rules.hpp"
#include "duel/tempo.hpp"
#include "duel/word_jump.hpp"

namespace catmouse::duel {
namespace {

/// Puts first, in their order, the cells from which the cat is fewest jumps from the mouse.
void sort_by_jumps(const Arena& arena, Cell mouse, std::vector<Cell>& cells) {
  auto rest = cells.begin();
  const auto bring_forward = [&](const auto& is_near) {
    for (auto cell = rest; cell != cells.end(); ++cell) {
      if (is_near(*cell)) std::rotate(rest++, cell, cell + 1);
    }
  };
  const Size size = arena.grid.size();
  if (!fits_one_word(size)) {
    // A search on every turn would cost more than a large board's solution, so only threats count.
    const std::vector<Cell> threats = legal_moves(arena, {mouse, mouse, Side::cat});
    return bring_forward([&](Cell cell) { return std::ranges::binary_search(threats, cell); });
  }
  const WordJump jump(arena.grid, arena.cat_jump);
  for (Word near = bit_of(size.index_of(mouse)), last = 0; near != last && rest != cells.end();) {
    bring_forward([&](Cell cell) { return (near & bit_of(size.index_of(cell))) != 0; });
    last = std::exchange(near, jump.dilate(near));
  }
}

}  // namespace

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

Cell ForcedWins::best_move(const Position& position, int turns_left) const {
  for (const Cell to : moves_by_preference(arena_, position)) {
    if (turns(after_move(position, to)) == turns_left - 1) return to;
  }
  throw std::logic_error("a won position has no move that keeps it");
}

std::vector<Move> ForcedWins::line(Position position) const {
  std::vector<Move> line;
  for (int left = turns(position).value(); left > 0; --left) {
    line.push_back({position.to_move, best_move(position, left)});
    position = after_move(position, line.back().to);
  }
  return line;
}

std::vector<Cell> moves_by_nearness(const Arena& arena, const Position& position) {
  const Cell goal = position.to_move == Side::mouse ? arena.food : position.mouse;
  std::vector<Cell> moves = legal_moves(arena, position);
  std::ranges::sort(moves, {}, [&](Cell to) {
    const int rows = to.row - goal.row;
    const int cols = to.col - goal.col;
    return std::pair(rows * rows + cols * cols, to);
  });
  return moves;
}

std::vector<Cell> moves_by_preference(const Arena& arena, const Position& position) {
  std::vector<Cell> moves = moves_by_nearness(arena, position);
  if (position.to_move == Side::mouse) return moves;
  const auto pass = std::ranges::find(moves, position.cat);
  std::rotate(pass, pass + 1, moves.end());
  sort_by_jumps(arena, position.mouse, moves);
  return moves;
}

}  // namespace catmouse::duel
