#include "pursuit/shortcuts.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <numeric>
#include <vector>

namespace catmouse::pursuit {

bool has_classic_rules(const Arena& arena) {
  if (arena.lazy || !arena.cat_pass || !arena.mouse_pass) return false;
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

bool dismantles(const MoveLists& moves, Budget& budget) {
  std::vector<bool> removed(moves.size());
  const auto is_corner = [&](int place) {
    return std::ranges::any_of(moves[place], [&](int cover) {
      if (cover == place || removed[cover]) return false;
      return std::ranges::all_of(moves[place], [&](int next) {
        return removed[next] || std::ranges::binary_search(moves[cover], next);
      });
    });
  };
  std::vector<bool> queued(moves.size(), true);
  std::deque<int> doubtful(moves.size());
  std::iota(doubtful.begin(), doubtful.end(), 0);
  int left = moves.size();
  for (; !doubtful.empty(); doubtful.pop_front()) {
    budget.check();
    const int place = doubtful.front();
    queued[place] = false;
    if (!is_corner(place)) continue;
    removed[place] = true;
    --left;
    for (const int next : moves[place]) {
      if (!removed[next] && !queued[next]) doubtful.push_back(next);
      queued[next] = true;
    }
  }
  return left == 1;
}

}  // namespace catmouse::pursuit
