#include "hunt/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace catmouse::hunt {

std::vector<Capture> captures_of(const Move& move) {
  std::vector<Capture> captures;
  for (std::size_t mouse = 0; mouse < move.mice.size(); ++mouse) {
    if (!move.mice[mouse].caught) continue;
    const Cell cell = *move.mice[mouse].cell;
    const int cat = static_cast<int>(std::ranges::find(move.cats, cell) - move.cats.begin()) + 1;
    auto capture = std::ranges::lower_bound(captures, cat, {}, &Capture::cat);
    if (capture == captures.end() || capture->cat != cat) {
      capture = captures.insert(capture, {.move = move.number, .cat = cat, .cell = cell});
    }
    capture->mice.push_back(static_cast<int>(mouse) + 1);
  }
  return captures;
}

Match::Match(const Game& game) : start_(start_of(game)), state_(start_) { require_valid(game); }

Match::Match(State start) : start_(std::move(start)), state_(start_) { require_valid(start_); }

Cost Match::cost() const {
  return {static_cast<int>(start_.world.cheeses.size() - state_.world.cheeses.size()),
          last_move_.number};
}

std::vector<Cell> Match::legal_moves() const {
  if (winner()) return {};
  return hunt::legal_moves(state_.size, state_.rules.readings, state_.cats[moved_cats_.size()]);
}

const Move& Match::play(std::span<const Cell> cats) {
  require_unfinished();
  play_move(state_, cats, last_move_.mice);
  played_.insert(played_.end(), state_.cats.begin(), state_.cats.end());
  moved_cats_.clear();
  ++last_move_.number;
  last_move_.cats = state_.cats;
  return last_move_;
}

bool Match::move_cat(Cell to) {
  require_unfinished();
  require_legal(state_, moved_cats_.size(), to);
  moved_cats_.push_back(to);
  if (moved_cats_.size() < state_.cats.size()) return false;
  play(moved_cats_);
  return true;
}

void Match::replay(std::span<const std::vector<Cell>> plan,
                   const std::function<void(const Move&)>& watch) {
  for (const std::vector<Cell>& cats : plan) {
    const Move& move = play(cats);
    if (watch) watch(move);
  }
}

bool Match::undo() {
  if (!moved_cats_.empty()) {
    moved_cats_.clear();
    return true;
  }
  if (played_.empty()) return false;
  Match earlier(start_);
  const std::size_t cats = state_.cats.size();
  for (std::span<const Cell> rest = played_; rest.size() > cats; rest = rest.subspan(cats)) {
    earlier.play(rest.first(cats));
  }
  *this = std::move(earlier);
  return true;
}

void Match::require_unfinished() const {
  if (winner()) throw InputError("the game ended when " + describe_ending(*this));
}

std::string describe_ending(const Match& match) {
  const auto& [number, cats, mice] = match.last_move();
  if (number == 0) return "it began";
  if (match.winner() == Side::cat) {
    return fmt::format("the {} was caught on move {}", mice.size() == 1 ? "mouse" : "last mouse",
                       number);
  }
  std::size_t eater = mice.size() - 1;
  while (mice[eater].eaten.empty()) --eater;
  return fmt::format("{} ate the last cheese, at {}, on move {}",
                     name_of(Side::mouse, eater, mice.size()), to_text(mice[eater].eaten.back()),
                     number);
}

}  // namespace catmouse::hunt
