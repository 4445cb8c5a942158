#include "duel/tiles/confinement.hpp"

#include <cstdlib>

#include "duel/rules.hpp"

namespace catmouse::duel {
namespace {

// These were tuned on city maps and mazes. A cat that only travels needs no room around its path.
constexpr int running_mouse_radius = 3;
constexpr int fighting_mouse_radius = 5;
constexpr int running_cat_radius = 0;
constexpr int waiting_cat_radius = 3;
constexpr int fighting_cat_radius = 4;
/// Within this many of the mouse's jumps, the two are fighting.
constexpr int fighting_gap = 4;
/// A cat that is this few moves late for the mouse's route may still be in time for a detour.
constexpr int ambush_margin = 3;

}  // namespace

Confinement::Confinement(const Game& game, const Race& race)
    : game_(game), from_cat_(race.from_cat()) {
  add(Side::mouse, race.mouse_path(), running_mouse_radius);
  add(Side::cat, race.cat_path(), running_cat_radius);
  of(Side::cat).patches.push_back({game.start.cat, 1});
  add_ambushes(race.mouse_path());
}

void Confinement::add(Side side, std::span<const Cell> centres, int radius) {
  for (const Cell centre : centres) of(side).patches.push_back({centre, radius});
}

std::vector<Patch> Confinement::patches(Side side) const {
  const int whole_map = game_.arena.grid.size().cell_count();
  std::vector<Patch> patches = of(side).patches;
  for (Patch& patch : patches) {
    for (int left = widenings(side); left > 0 && patch.radius > 0; --left) {
      if (patch.radius < whole_map) patch.radius += patch.radius / 2 + 1;
    }
  }
  return patches;
}

void Confinement::add_line(std::span<const Move> line) {
  Position position = game_.start;
  for (const Move& move : line) {
    position = after_move(position, move.to);
    const int gap = std::abs(position.mouse.row - position.cat.row) +
                    std::abs(position.mouse.col - position.cat.col);
    const bool fighting = gap / fighting_gap <= game_.arena.mouse_jump;
    const int mouse_radius = fighting ? fighting_mouse_radius : running_mouse_radius;
    const int cat_radius = fighting ? fighting_cat_radius : running_cat_radius;
    of(move.by).patches.push_back({move.to, move.by == Side::mouse ? mouse_radius : cat_radius});
  }
}

void Confinement::add_ambushes(std::span<const Cell> route) {
  bool was_in_time = false;
  for (int move = 0; move < std::ssize(route); ++move) {
    const Cell cell = route[move];
    const bool in_time = from_cat_[cell] <= move + ambush_margin;
    if (in_time) of(Side::cat).patches.push_back({cell, waiting_cat_radius});
    if (in_time && !was_in_time) add(Side::cat, from_cat_.path_from(cell), running_cat_radius);
    was_in_time = in_time;
  }
}

}  // namespace catmouse::duel
