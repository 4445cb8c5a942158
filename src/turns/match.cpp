#include "turns/match.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace catmouse::turns {

Match::Match(std::shared_ptr<const Rules> rules)
    : rules_(std::move(rules)), positions_{setup().start} {}

std::optional<int> Match::turns_left() const {
  const std::optional<int> limit = setup().turn_limit;
  return limit ? std::optional(*limit - turns_played()) : std::nullopt;
}

std::optional<Side> Match::winner() const {
  if (const auto ended = ending()) return ended;
  return turns_left() == 0 ? std::optional(Side::cat) : std::nullopt;
}

std::optional<Side> Match::winner_given(std::optional<Forced> forced) const {
  return forced && has_time_for(*forced) ? forced->by : setup().endless_winner;
}

bool Match::has_time_for(Forced forced) const {
  return forced.turns <= turns_left().value_or(forced.turns);
}

bool Match::repeats() const {
  const Position& now = position();
  return std::any_of(positions_.begin(), positions_.end() - 1, [&](const Position& earlier) {
    return earlier.mouse == now.mouse && earlier.to_move == now.to_move &&
           std::ranges::is_permutation(earlier.cats, now.cats);
  });
}

std::vector<int> Match::next_places() const {
  return winner() ? std::vector<int>() : rules_->next_places(position(), begun_);
}

bool Match::move_piece(int to) {
  if (winner()) throw InputError("the game is over");
  rules_->require_next_place(position(), begun_, to);
  begun_.push_back(to);
  if (begun_.size() < pieces_of(position(), position().to_move).size()) return false;
  positions_.push_back(after_move(position(), std::exchange(begun_, {})));
  return true;
}

void Match::play(std::span<const int> to) {
  const std::size_t pieces = pieces_of(position(), position().to_move).size();
  if (to.size() != pieces) throw InputError("the move needs " + counted(pieces, "place"));
  begun_.clear();
  for (const int place : to) move_piece(place);
}

bool Match::undo(Side side) {
  if (!std::exchange(begun_, {}).empty()) return true;
  // The sides alternate, so its last move is one of the last two.
  const int turns = position().to_move == side ? 2 : 1;
  if (turns > turns_played()) return false;
  positions_.resize(positions_.size() - turns);
  return true;
}

duel::Game remainder(duel::Game game, const Match& match) {
  game.start = to_cells(game.arena.grid.size(), match.position());
  game.arena.turn_limit = match.turns_left();
  return game;
}

}  // namespace catmouse::turns
