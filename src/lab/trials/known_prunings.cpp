#include <array>

#include "lab/trials/prunings.hpp"

namespace catmouse::lab {
namespace {

constexpr bool nears_goal(const Glance& move) { return move.from_goal < 0; }
constexpr bool never_leaves_goal(const Glance& move) { return move.from_goal <= 0; }
constexpr bool closes_in(const Glance& move) { return move.from_other < 0; }
constexpr bool never_retreats(const Glance& move) { return move.from_other <= 0; }
constexpr bool keeps_away(const Glance& move) { return move.from_other >= 0; }
constexpr bool nears_either(const Glance& move) { return nears_goal(move) || closes_in(move); }
constexpr bool never_leaves_both(const Glance& move) {
  return never_leaves_goal(move) || never_retreats(move);
}
constexpr bool moves_on(const Glance& move) { return !move.stays; }
constexpr bool jumps_in_full(const Glance& move) { return !move.is_short; }
constexpr bool jumps_furthest(const Glance& move) { return !move.stops_early; }

constexpr Pruning shunning(std::string_view clause, Side side, Shunned shunned) {
  return {.clause = clause, .side = side, .shunned = shunned};
}

// A mouse never needs to stay or to go straight back, since the cat could do the same and repeat
// the position. A cat that never returns to a cell is caught by the boards on which it must go
// straight back.
constexpr auto prunings_of_duels = std::to_array<Pruning>({
    shunning("the mouse never returns to a cell", Side::mouse, Shunned::visited),
    {"the mouse only moves nearer the food", Side::mouse, nears_goal},
    {"the mouse only moves nearer the food, by Manhattan distance", Side::mouse, nears_goal,
     Ruler::manhattan},
    {"the mouse never moves away from the food", Side::mouse, never_leaves_goal},
    {"the mouse never moves away from the food, by Manhattan distance", Side::mouse,
     never_leaves_goal, Ruler::manhattan},
    {"the mouse never moves towards the cat", Side::mouse, keeps_away},
    {"the mouse never moves towards the cat, by Manhattan distance", Side::mouse, keeps_away,
     Ruler::manhattan},
    {"the mouse only jumps its full length", Side::mouse, jumps_in_full},
    {"the mouse always jumps as far as it can", Side::mouse, jumps_furthest},
    {"the cat may not stay where it is", Side::cat, moves_on},
    shunning("the cat never goes straight back", Side::cat, Shunned::previous),
    {"the cat only closes in on the mouse", Side::cat, closes_in},
    {"the cat only closes in on the mouse, by Manhattan distance", Side::cat, closes_in,
     Ruler::manhattan},
    {"the cat never retreats from the mouse", Side::cat, never_retreats},
    {"the cat never retreats from the mouse, by Manhattan distance", Side::cat, never_retreats,
     Ruler::manhattan},
    {"the cat only moves nearer the food", Side::cat, nears_goal},
    {"the cat never moves away from the food", Side::cat, never_leaves_goal},
    {"the cat never moves away from the food, by Manhattan distance", Side::cat, never_leaves_goal,
     Ruler::manhattan},
    {"the cat only moves nearer the mouse or the food", Side::cat, nears_either},
    {"the cat never moves away from both the mouse and the food", Side::cat, never_leaves_both},
    {"the cat never moves away from both the mouse and the food, by Manhattan distance", Side::cat,
     never_leaves_both, Ruler::manhattan},
    {"the cat only jumps its full length", Side::cat, jumps_in_full},
    {"the cat always jumps as far as it can", Side::cat, jumps_furthest},
});

constexpr auto prunings_of_pursuits = std::to_array<Pruning>({
    shunning("the mouse never returns to a vertex", Side::mouse, Shunned::visited),
    shunning("the mouse never goes straight back", Side::mouse, Shunned::previous),
    {"the mouse only moves nearer the hole", Side::mouse, nears_goal},
    {"the mouse never moves away from the hole", Side::mouse, never_leaves_goal},
    {"the mouse never moves towards the cat", Side::mouse, keeps_away},
    shunning("the cat never returns to a vertex", Side::cat, Shunned::visited),
    shunning("the cat never goes straight back", Side::cat, Shunned::previous),
    {"the cat only closes in on the mouse", Side::cat, closes_in},
    {"the cat never retreats from the mouse", Side::cat, never_retreats},
    {"the cat never moves away from the hole", Side::cat, never_leaves_goal},
    {"the cat never moves away from both the mouse and the hole", Side::cat, never_leaves_both},
});

}  // namespace

std::span<const Pruning> duel_prunings() { return prunings_of_duels; }
std::span<const Pruning> pursuit_prunings() { return prunings_of_pursuits; }

}  // namespace catmouse::lab
