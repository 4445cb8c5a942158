#include "duel/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "duel/rules.hpp"

namespace catmouse::duel {

Match::Match(Game game) : positions_{game.start} {
  require_valid(game);
  arena_ = std::move(game.arena);
}

std::optional<Side> Match::winner() const {
  if (const auto ended = ending(arena_, position())) return ended;
  return turns_played() == arena_.turn_limit ? std::optional(Side::cat) : std::nullopt;
}

bool Match::repeats() const { return std::ranges::count(positions_, position()) > 1; }

Game Match::remainder() const {
  Game game{arena_, position()};
  if (game.arena.turn_limit) *game.arena.turn_limit -= turns_played();
  return game;
}

void Match::play(Cell to) {
  require_legal(to);
  positions_.push_back(after_move(position(), to));
}

bool Match::undo(Side side) {
  for (int turn = turns_played() - 1; turn >= 0; --turn) {
    if (positions_[turn].to_move != side) continue;
    positions_.resize(turn + 1);
    return true;
  }
  return false;
}

void Match::require_legal(Cell to) const {
  if (winner()) throw InputError("the game is over");
  if (std::ranges::binary_search(legal_moves(arena_, position()), to)) return;
  const Side mover = position().to_move;
  const Cell from = cell_of(position(), mover);
  require_inside(arena_.grid.size(), to, "cell");
  if (!arena_.grid.is_floor(to)) throw InputError(fmt::format("{} is a wall", to_text(to)));
  if (to.row != from.row && to.col != from.col) {
    throw InputError(fmt::format("{} is not in the same row or column as the {} on {}", to_text(to),
                                 to_text(mover), to_text(from)));
  }
  const int length = std::abs(to.row - from.row) + std::abs(to.col - from.col);
  if (length > jump_of(arena_, mover)) {
    throw InputError(fmt::format("{} is {} cells away, and the {} jumps at most {}", to_text(to),
                                 length, to_text(mover), jump_of(arena_, mover)));
  }
  throw InputError(fmt::format("a wall stands between {} and {}", to_text(from), to_text(to)));
}

}  // namespace catmouse::duel
