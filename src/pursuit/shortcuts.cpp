#include "pursuit/shortcuts.hpp"

#include <algorithm>
#include <bit>

namespace catmouse::pursuit {

bool has_classic_rules(const Arena& arena) {
  return !arena.lazy && arena.cat_pass && arena.mouse_pass && shares_two_way_moves(arena);
}

bool shares_two_way_moves(const Arena& arena) {
  if (const auto* graph = std::get_if<Graph>(&arena.board)) return !graph->one_way_edge();
  const auto leaps = arena.cat_moves.offsets();
  return arena.cat_moves == arena.mouse_moves && std::ranges::all_of(leaps, [&](Offset leap) {
           return std::ranges::binary_search(leaps, Offset{-leap.rows, -leap.cols});
         });
}

Word SmallGraph::without_corners(Word among) const {
  // Only a vertex that has lost a neighbour can have become a corner.
  for (Word doubtful = among; doubtful != 0;) {
    const int vertex = std::countr_zero(doubtful);
    doubtful &= doubtful - 1;
    const Word neighbours = rows_[vertex] & among & ~bit_of(vertex);
    Word covers = neighbours;
    for_each_bit(neighbours, [&](int neighbour) { covers &= around(neighbour); });
    if (covers == 0) continue;
    among &= ~bit_of(vertex);
    doubtful |= neighbours;
  }
  return among;
}

bool SmallGraph::has_dominating_pair(Word among) const {
  for (Word left = among; left != 0; left &= left - 1) {
    Word partners = among;
    for_each_bit(among & ~around(std::countr_zero(left)),
                 [&](int far) { partners &= around(far); });
    if (partners != 0) return true;
  }
  return false;
}

bool SmallGraph::has_guard_post(Word among) const {
  for (Word left = among; left != 0; left &= left - 1) {
    const Word rest = without_corners(among & ~around(std::countr_zero(left)));
    Word joined = 0;
    for_each_bit(rest, [&](int vertex) { joined |= rows_[vertex] & ~bit_of(vertex); });
    if ((joined & rest) == 0) return true;
  }
  return false;
}

std::optional<int> SmallGraph::number_of_core(Word core) const {
  int cats = 0;
  for (Word left = core; left != 0;) {
    const Word part = part_with(std::countr_zero(left), left);
    left &= ~part;
    if ((part & (part - 1)) == 0) {
      cats += 1;
    } else if (has_dominating_pair(part) || has_guard_post(part)) {
      cats += 2;
    } else {
      return std::nullopt;
    }
  }
  return cats;
}

Word SmallGraph::around_all(Word set) const {
  Word all = set;
  for_each_bit(set, [&](int vertex) { all |= rows_[vertex]; });
  return all;
}

Word SmallGraph::part_with(int vertex, Word among) const {
  Word part = around(vertex) & among;
  for (Word fresh = part; fresh != 0 && part != among;) {
    fresh = around_all(fresh) & among & ~part;
    part |= fresh;
  }
  return part;
}

}  // namespace catmouse::pursuit
