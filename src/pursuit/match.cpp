#include "pursuit/match.hpp"

#include <algorithm>
#include <utility>

namespace catmouse::pursuit {

Match::Match(Game game, PlaceNames names) : names_(std::move(names)), positions_{game.start} {
  require_valid(game, names_);
  arena_ = std::move(game.arena);
}

bool Match::repeats() const {
  const Position& now = position();
  return std::any_of(positions_.begin(), positions_.end() - 1, [&](const Position& earlier) {
    return earlier.mouse == now.mouse && earlier.to_move == now.to_move &&
           std::ranges::is_permutation(earlier.cats, now.cats);
  });
}

void Match::play(std::span<const int> to) {
  if (winner()) throw InputError("the game is over");
  require_legal(arena_, position(), to, names_);
  positions_.push_back(after_move(position(), to));
}

bool Match::undo(Side side) {
  // The sides alternate, so its last move is one of the last two.
  const int turns = position().to_move == side ? 2 : 1;
  if (turns > turns_played()) return false;
  positions_.resize(positions_.size() - turns);
  return true;
}

}  // namespace catmouse::pursuit
