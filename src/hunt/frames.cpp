#include "hunt/frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "core/text.hpp"
#include "hunt/match.hpp"

namespace catmouse::hunt {
namespace {

bool is_among(Cell cell, std::span<const Cell> cells) {
  return std::ranges::find(cells, cell) != cells.end();
}

bool can_hide(const Frame& frame, Cell cell) {
  return is_among(cell, frame.mice) || is_among(cell, frame.cheeses);
}

/// Where the cat is in a frame, and whether it has made a move since the frame before.
struct CatInFrame {
  Cell cell;
  bool moved = false;
};

class CatTracker {
 public:
  CatTracker(const Game& game, std::span<const Frame> frames) : game_(game), frames_(frames) {}

  std::vector<CatInFrame> track() const {
    std::vector<CatInFrame> track{{game_.cats.front()}};
    // Set after a frame that shows only the cat's half of a move.
    bool mice_are_next = false;
    for (std::size_t index = 1; index < frames_.size(); ++index) {
      const Frame& frame = frames_[index];
      const Cell from = track.back().cell;
      const bool should_stay = mice_are_next || frame.looks_like(frames_[index - 1]);
      const Cell to = frame.cat ? *frame.cat : hiding_place(index, from, should_stay);
      const bool moved = to != from || (!should_stay && can_go(from, to));
      track.push_back({to, moved});
      if (frame.mice != frames_[index - 1].mice) {
        mice_are_next = false;
      } else if (moved) {
        mice_are_next = true;
      }
    }
    return track;
  }

 private:
  bool can_go(Cell from, Cell to) const {
    return is_among(to, legal_moves(game_.size, game_.readings, from));
  }

  Cell hiding_place(std::size_t index, Cell from, bool should_stay) const {
    const Frame& frame = frames_[index];
    std::vector<Cell> places;
    if (should_stay && can_hide(frame, from)) places.push_back(from);
    for (const auto* covers : {&frame.mice, &frame.cheeses}) {
      for (const Cell cell : legal_moves(game_.size, game_.readings, from)) {
        if (is_among(cell, *covers)) places.push_back(cell);
      }
    }
    if (can_hide(frame, from)) places.push_back(from);
    if (places.empty()) {
      throw InputError(fmt::format("the frame shows no cat, and no mouse or cheese that the cat "
                                   "could have reached from {}",
                                   to_text(from)),
                       {.line = frame.line});
    }
    // Of several, the frame below shows which it was.
    const auto fits = std::ranges::find_if(
        places, [&](Cell cell) { return index + 1 < frames_.size() && leads_to(cell, index + 1); });
    return fits == places.end() ? places.front() : *fits;
  }

  bool leads_to(Cell from, std::size_t index) const {
    const Frame& frame = frames_[index];
    const auto may_be_on = [&](Cell cell) {
      return frame.cat ? cell == frame.cat : can_hide(frame, cell);
    };
    return may_be_on(from) ||
           std::ranges::any_of(legal_moves(game_.size, game_.readings, from), may_be_on);
  }

  const Game& game_;
  std::span<const Frame> frames_;
};

/// Whether a frame shows these mice. One that was just caught may be drawn or not.
bool shows(const Frame& frame, const World& world, Cell cat) {
  const auto is_expected = [&](Cell shown) {
    return shown == cat || std::ranges::find(world.mice, shown) != world.mice.end();
  };
  const auto is_drawn = [&](const std::optional<Cell>& mouse) {
    return !mouse || mouse == cat || can_hide(frame, *mouse);
  };
  return std::ranges::all_of(frame.mice, is_expected) && std::ranges::all_of(world.mice, is_drawn);
}

std::string describe_mice(std::span<const Cell> mice) {
  std::vector<std::string> cells;
  for (const Cell mouse : mice) cells.push_back(to_text(mouse));
  if (mice.empty()) return "no mouse";
  return fmt::format("{} on {}", mice.size() == 1 ? "the mouse" : "mice", listed(cells));
}

Warning warn_of_mice(const Frame& frame, std::size_t index, const Match& match) {
  std::vector<Cell> expected;
  for (const std::optional<Cell>& mouse : match.state().world.mice) {
    if (mouse) expected.push_back(*mouse);
  }
  return {{.line = frame.line},
          fmt::format("frame {} shows {}, but after {} the rules have {}", index + 1,
                      describe_mice(frame.mice), counted(match.cost().moves, "move"),
                      describe_mice(expected))};
}

}  // namespace

Plan plan_shown(const Game& game, std::span<const Frame> frames) {
  Plan plan;
  for (const auto& [cell, moved] : CatTracker(game, frames).track()) {
    if (moved) plan.push_back({cell});
  }
  return plan;
}

std::optional<Warning> first_stray_mouse(const Game& game, std::span<const Frame> frames) {
  const std::vector<CatInFrame> track = CatTracker(game, frames).track();
  Match match(game);
  for (std::size_t index = 1; index < frames.size(); ++index) {
    const auto [cat, moved] = track[index];
    // The other half of a move: the world before it where the cat moved, and else after the next.
    World other_half = match.state().world;
    if (moved && !is_among(cat, match.legal_moves())) break;
    if (moved) {
      match.move_cat(cat);
    } else if (!match.winner()) {
      move_mice(other_half, match.state().rules);
    }
    const bool may_be_half = !moved || index + 1 == frames.size() || !track[index + 1].moved;
    const Frame& frame = frames[index];
    if (shows(frame, match.state().world, cat)) continue;
    if (!may_be_half || !shows(frame, other_half, cat)) return warn_of_mice(frame, index, match);
  }
  return std::nullopt;
}

}  // namespace catmouse::hunt
