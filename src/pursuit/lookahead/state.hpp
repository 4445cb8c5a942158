#pragma once

/// The game as the search plays it: the cats are not told apart, and move one at a time.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "catmouse/pursuit.hpp"

namespace catmouse::pursuit::lookahead {

/// More turns than any game takes.
inline constexpr int never = 1 << 29;

constexpr int later(int turn, int by) { return turn == never ? never : turn + by; }

/// One piece's part in a turn.
struct Step {
  int from = 0;
  int to = 0;
};

/// A position, perhaps partway through the cats' turn. Turns are counted with that one as 1.
class State {
 public:
  State() = default;
  explicit State(const Position& position)
      : mouse_(position.mouse), count_(static_cast<std::int16_t>(position.cats.size())) {
    std::ranges::partial_sort_copy(position.cats, cats_);
    if (position.to_move == Side::cat) waiting_ = count_;
  }

  int mouse() const { return mouse_; }
  Side to_move() const { return waiting_ == 0 ? Side::mouse : Side::cat; }
  /// Those that have yet to move in this turn come first.
  std::span<const int> cats() const { return std::span(cats_).first(count_); }
  std::span<const int> waiting() const { return cats().first(waiting_); }

  /// The turn of the mouse's last move, so that its next is two later.
  int mouse_moved_on() const { return to_move() == Side::mouse ? -1 : 0; }
  /// The same for the cat at that index.
  int cat_moved_on(int cat) const {
    if (to_move() == Side::mouse) return 0;
    return cat < waiting_ ? -1 : 1;
  }

  /// A lazy cat's step is the whole turn.
  State after(Step step, bool lazy) const {
    State next = *this;
    if (to_move() == Side::mouse) {
      next.mouse_ = step.to;
      next.waiting_ = count_;
      return next;
    }
    const std::span<int> cats = std::span(next.cats_).first(count_);
    const auto mover = std::ranges::find(cats, step.from);
    *mover = step.to;
    std::rotate(mover, mover + 1, cats.begin() + waiting_);
    next.waiting_ = static_cast<std::int16_t>(lazy ? 0 : waiting_ - 1);
    std::ranges::sort(cats.subspan(next.waiting_));
    return next;
  }

  friend bool operator==(const State&, const State&) = default;

 private:
  int mouse_ = 0;
  std::array<int, max_cats> cats_{};
  std::int16_t count_ = 0;
  std::int16_t waiting_ = 0;
};

/// The turns that one side needs to force a win are in this range. Either end may be `never`.
struct Interval {
  int least = 0;
  int most = never;
};

/// What is known of a state.
struct Bounds {
  Interval mouse;
  Interval cats;

  Interval& of(Side side) { return side == Side::mouse ? mouse : cats; }
  const Interval& of(Side side) const { return side == Side::mouse ? mouse : cats; }

  void prove_win(Side side, int turns) {
    of(side).most = std::min(of(side).most, turns);
    of(opponent(side)).least = never;
  }
};

}  // namespace catmouse::pursuit::lookahead
