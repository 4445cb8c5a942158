#include "hunt/frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>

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

/// Whether a frame shows the mice's half of a move. A cat that lands on a mouse may hide it.
bool mice_moved(const Frame& before, const Frame& frame) {
  const auto stood = [&](Cell mouse) { return is_among(mouse, before.mice); };
  const auto stands = [&](Cell mouse) { return is_among(mouse, frame.mice) || mouse == frame.cat; };
  return !std::ranges::all_of(frame.mice, stood) || !std::ranges::all_of(before.mice, stands);
}

/// One way to explain the frames up to some frame.
struct CatInFrame {
  Cell cell;
  /// Whether the cat has made a move since the frame before.
  bool moved = false;
  /// Whether the cat has made its half of a move, and the mice have not.
  bool mice_are_next = false;
  /// The sum of how unlikely its guesses are.
  std::int64_t doubt = 0;
  /// Which explanation of the frame before it goes on from.
  std::size_t parent = 0;
};

/// Where a hidden cat was may show only some frames later, so every explanation is carried along.
class CatTracker {
 public:
  CatTracker(const Game& game, std::span<const Frame> frames)
      : game_(game), frames_(frames), last_new_(frames.size() - 1) {
    while (last_new_ > 0 && frames[last_new_].looks_like(frames[last_new_ - 1])) --last_new_;
  }

  /// The likeliest explanation, for each frame.
  std::vector<CatInFrame> track() const {
    std::vector<std::vector<CatInFrame>> ways{{{game_.cats.front()}}};
    while (ways.size() < frames_.size()) ways.push_back(extend(ways.back(), ways.size()));
    std::vector<CatInFrame> track(ways.size());
    track.back() = std::ranges::min(ways.back(), {}, &CatInFrame::doubt);
    for (std::size_t index = track.size() - 1; index > 0; --index) {
      track[index - 1] = ways[index - 1][track[index].parent];
    }
    return track;
  }

 private:
  std::vector<CatInFrame> extend(std::span<const CatInFrame> ways, std::size_t index) const {
    const Frame& frame = frames_[index];
    std::map<std::pair<Cell, bool>, CatInFrame> best;
    for (std::size_t parent = 0; parent < ways.size(); ++parent) {
      const CatInFrame& from = ways[parent];
      const std::vector<Cell> legal = legal_moves(game_.size, game_.readings, from.cell);
      std::vector<Cell> places = frame.cat ? std::vector{*frame.cat} : legal;
      if (!frame.cat) places.push_back(from.cell);
      for (const Cell to : places) {
        if (!frame.cat && !can_hide(frame, to)) continue;
        CatInFrame next = step(from, to, is_among(to, legal), index);
        next.parent = parent;
        CatInFrame& kept = best.try_emplace({to, next.mice_are_next}, next).first->second;
        if (next.doubt < kept.doubt) kept = next;
      }
    }
    if (best.empty()) {
      throw InputError("the frame shows no cat, and no mouse or cheese that it could have reached",
                       {.line = frame.line});
    }
    std::vector<CatInFrame> extended;
    extended.reserve(best.size());
    for (const auto& entry : best) extended.push_back(entry.second);
    return extended;
  }

  CatInFrame step(const CatInFrame& from, Cell to, bool is_legal, std::size_t index) const {
    constexpr int unlikely = 100;
    const Frame& frame = frames_[index];
    const bool mice_went = mice_moved(frames_[index - 1], frame);
    const bool moved = to != from.cell || (is_legal && mice_went && !from.mice_are_next);
    const bool under_mouse = !frame.cat && is_among(to, frame.mice);
    // Each of these is so in some programs, but not in one that keeps to the rules in their order.
    const bool out_of_turn = moved ? from.mice_are_next : mice_went && !from.mice_are_next;
    const bool plays_on = under_mouse && mice_went && game_.mice.size() == 1 && index < last_new_;
    const int doubt = unlikely * (int{out_of_turn} + int{plays_on} + int{moved && !is_legal}) +
                      2 * int{!frame.cat && !under_mouse} + int{moved};
    return {to, moved, !mice_went && (moved || from.mice_are_next), from.doubt + doubt};
  }

  const Game& game_;
  std::span<const Frame> frames_;
  /// The last frame that is not a repeat of the one before.
  std::size_t last_new_;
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
  for (const CatInFrame& cat : CatTracker(game, frames).track()) {
    if (cat.moved) plan.push_back({cat.cell});
  }
  return plan;
}

std::optional<Warning> first_stray_mouse(const Game& game, std::span<const Frame> frames) {
  const std::vector<CatInFrame> track = CatTracker(game, frames).track();
  Match match(game);
  for (std::size_t index = 1; index < frames.size(); ++index) {
    const Cell cat = track[index].cell;
    const bool moved = track[index].moved;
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
