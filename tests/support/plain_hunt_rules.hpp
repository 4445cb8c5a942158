#pragma once

/// The hunt's rules written a second time, for the tests. They call nothing in the library, and
/// take none of its shortcuts.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "hunt/rules.hpp"

namespace catmouse::testing {

/// All that changes in a hunt.
struct HuntPosition {
  std::vector<Cell> cats;
  std::vector<std::optional<Cell>> mice;
  std::vector<Cell> cheeses;
  std::vector<std::optional<Cell>> targets;

  friend auto operator<=>(const HuntPosition&, const HuntPosition&) = default;
};

inline HuntPosition position_of(const hunt::State& state) {
  return {state.cats, state.world.mice, state.world.cheeses, state.world.targets};
}

class PlainHuntRules {
 public:
  explicit PlainHuntRules(const hunt::State& any)
      : size_(any.size), speed_(any.rules.mouse_speed), readings_(any.rules.readings) {}

  hunt::State state_of(const HuntPosition& position) const {
    return {size_,
            {speed_, readings_},
            position.cats,
            {position.mice, position.cheeses, position.targets}};
  }

  static std::optional<Side> winner(const HuntPosition& position) {
    if (position.cheeses.empty()) return Side::mouse;
    for (const std::optional<Cell>& mouse : position.mice) {
      if (mouse) return std::nullopt;
    }
    return Side::cat;
  }

  std::vector<Cell> moves_from(Cell cat) const {
    std::vector<Cell> moves;
    moves.reserve(9);
    const auto offer = [&](int rows, int cols) {
      const Cell to{cat.row + rows, cat.col + cols};
      if (size_.contains(to)) moves.push_back(to);
    };
    for (const auto [rows, cols] : readings_.cat_moves.offsets()) offer(rows, cols);
    const int jump = std::min(readings_.cat_moves.jump_length(), std::max(size_.rows, size_.cols));
    for (int length = 1; length <= jump; ++length) {
      for (const int along : {-length, length}) {
        offer(along, 0);
        offer(0, along);
      }
    }
    if (readings_.cat_pass || moves.empty()) moves.push_back(cat);
    std::ranges::sort(moves);
    return moves;
  }

  /// The rest of a move, once the cats are on their new cells.
  void finish_move(HuntPosition& position) const {
    for (std::size_t mouse = 0; mouse < position.mice.size(); ++mouse) {
      if (readings_.capture == hunt::CaptureTime::either && position.mice[mouse] &&
          has(position.cats, *position.mice[mouse])) {
        position.mice[mouse].reset();
      }
    }
    for (std::size_t mouse = 0; mouse < position.mice.size(); ++mouse) {
      if (position.mice[mouse]) run(position, mouse);
    }
    for (std::size_t mouse = 0; mouse < position.targets.size(); ++mouse) {
      std::optional<Cell>& target = position.targets[mouse];
      if (target && (!position.mice[mouse] || !has(position.cheeses, *target))) target.reset();
    }
  }

  /// The position after each joint move of the cats, in the order that the searches use.
  std::vector<HuntPosition> children_of(const HuntPosition& position) const {
    std::vector<HuntPosition> children{position};
    for (std::size_t cat = 0; cat < position.cats.size(); ++cat) {
      std::vector<HuntPosition> longer;
      const std::vector<Cell> moves = moves_from(position.cats[cat]);
      for (const HuntPosition& child : children) {
        for (const Cell to : moves) longer.emplace_back(child).cats[cat] = to;
      }
      children = std::move(longer);
    }
    for (HuntPosition& child : children) finish_move(child);
    return children;
  }

 private:
  static bool has(const std::vector<Cell>& cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
  }

  Cell nearest(Cell mouse, const std::vector<Cell>& cheeses) const {
    const int bias = readings_.cheese_ties == hunt::CheeseTies::first ? 0 : -1;
    return *std::ranges::min_element(cheeses, {}, [&](Cell cheese) {
      const int rows = cheese.row - mouse.row;
      const int cols = cheese.col - mouse.col;
      return std::tuple(rows * rows + cols * cols, bias * (cheese.row + cheese.col),
                        bias * cheese.row);
    });
  }

  Cell step(Cell mouse, Cell cheese) const {
    const int rows = cheese.row - mouse.row;
    const int cols = cheese.col - mouse.col;
    if (readings_.mouse_step == hunt::MouseStep::diagonal) {
      return {mouse.row + std::clamp(rows, -1, 1), mouse.col + std::clamp(cols, -1, 1)};
    }
    constexpr double eighth = std::numbers::pi / 4;
    const double angle = std::round(std::atan2(rows, cols) / eighth) * eighth;
    return {mouse.row + static_cast<int>(std::lround(std::sin(angle))),
            mouse.col + static_cast<int>(std::lround(std::cos(angle)))};
  }

  Cell target_of(HuntPosition& position, std::size_t mouse) const {
    if (readings_.mouse_target == hunt::MouseTarget::nearest) {
      return nearest(*position.mice[mouse], position.cheeses);
    }
    std::optional<Cell>& target = position.targets[mouse];
    if (!target || !has(position.cheeses, *target))
      target = nearest(*position.mice[mouse], position.cheeses);
    return *target;
  }

  void run(HuntPosition& position, std::size_t mouse) const {
    for (int steps_left = speed_; steps_left > 0 && !position.cheeses.empty();) {
      const Cell cell = step(*position.mice[mouse], target_of(position, mouse));
      position.mice[mouse] = cell;
      --steps_left;
      if (readings_.after_meal == hunt::AfterMeal::stop && has(position.cheeses, cell))
        steps_left = 0;
      const bool on_cat = steps_left == 0 && has(position.cats, cell);
      if (!on_cat || readings_.caught_on_cheese == hunt::CaughtOnCheese::eaten) {
        std::erase(position.cheeses, cell);
      }
      if (on_cat && !position.cheeses.empty()) position.mice[mouse].reset();
    }
  }

  Size size_;
  int speed_;
  hunt::Readings readings_;
};

}  // namespace catmouse::testing
