#include "duel/forced_wins.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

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

void sort_by_nearness(const Arena& arena, const Position& position, std::vector<Cell>& moves) {
  const Cell goal = position.to_move == Side::mouse ? arena.food : position.mouse;
  std::ranges::sort(moves, {}, [&](Cell to) {
    const std::int64_t rows = to.row - goal.row;
    const std::int64_t cols = to.col - goal.col;
    // Reading order breaks ties.
    return ((rows * rows + cols * cols) * Size::max_side + to.row) * Size::max_side + to.col;
  });
}

void sort_by_preference(const Arena& arena, const Position& position, std::vector<Cell>& moves) {
  sort_by_nearness(arena, position, moves);
  if (position.to_move == Side::mouse || moves.size() == 1) return;
  const auto pass = std::ranges::find(moves, position.cat);
  if (pass != moves.end()) std::rotate(pass, pass + 1, moves.end());
  sort_by_jumps(arena, position.mouse, moves);
}

/// With the cat to move, it looks at each of its moves.
int turns_by(const ForcedWins::Lookup& lookup, const Arena& arena, Side winner,
             const Position& position) {
  constexpr int never = ForcedWins::never;
  const auto turns_from = [&](Cell cat) {
    if (const auto ended = ending(arena, {position.mouse, cat})) return ended == winner ? 0 : never;
    const auto moves = lookup(position.mouse, cat);
    if (!moves) return never;
    return winner == Side::mouse ? turn_of_mouse_move(*moves, Side::mouse) : 2 * *moves;
  };
  int best = turns_from(position.cat);
  if (position.to_move == Side::mouse) return best;
  for_each_jump(arena.grid, position.cat, arena.cat_jump, [&](Cell to) {
    if (winner == Side::cat) {
      best = std::min(best, turns_from(to));
    } else if (best != never) {
      best = std::max(best, turns_from(to));
    }
  });
  return best == never ? never : best + 1;
}

}  // namespace

ForcedWins::ForcedWins(const Arena& arena, Side winner, Lookup lookup)
    : ForcedWins(arena, winner, [&arena, winner, moves = std::move(lookup)](const Position& from) {
        return turns_by(moves, arena, winner, from);
      }) {}

Cell ForcedWins::best_move(const Position& position, int turns_left) const {
  std::vector<Cell> moves = unordered_moves(arena_, position);
  std::erase_if(moves, [&](Cell to) { return turns(after_move(position, to)) != turns_left - 1; });
  if (moves.empty()) throw std::logic_error("a won position has no move that keeps it");
  sort_by_preference(arena_, position, moves);
  return moves.front();
}

std::vector<Move> ForcedWins::line(Position position) const {
  std::vector<Move> line;
  const int length = turns(position).value();
  line.reserve(length);
  for (int left = length; left > 0; --left) {
    line.push_back({position.to_move, best_move(position, left)});
    position = after_move(position, line.back().to);
  }
  return line;
}

std::vector<Cell> moves_by_nearness(const Arena& arena, const Position& position) {
  std::vector<Cell> moves = unordered_moves(arena, position);
  sort_by_nearness(arena, position, moves);
  return moves;
}

std::vector<Cell> moves_by_preference(const Arena& arena, const Position& position) {
  std::vector<Cell> moves = unordered_moves(arena, position);
  sort_by_preference(arena, position, moves);
  return moves;
}

}  // namespace catmouse::duel
