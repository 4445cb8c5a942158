#include "pursuit/bounds/ground.hpp"

#include "pursuit/rules.hpp"
#include "pursuit/shortcuts.hpp"

namespace catmouse::pursuit {

BoundsThatHold bounds_that_hold(const Arena& arena) {
  // Lazy cats that cannot pass are not solved part by part.
  if (!shares_two_way_moves(arena) || (arena.lazy && !arena.cat_pass)) return {};
  return {.lower = arena.mouse_pass, .upper = arena.cat_pass && !arena.lazy};
}

MoveLists classic_moves(const Arena& arena, std::span<const int> places, Budget& budget) {
  // A list by place is far quicker than a search, unless the part is spread thinly.
  constexpr int thinnest = 64;
  const int first = places.front();
  const int range = places.back() - first + 1;
  BudgetVector<int> numbers(range / thinnest < std::ssize(places) ? range : 0, budget);
  for (int index = 0; !numbers.empty() && index < std::ssize(places); ++index) {
    numbers[places[index] - first] = index;
  }
  MoveLists moves(budget);
  for (const int from : places) {
    if (moves.size() % 256 == 0) budget.check();
    moves.add(moves.size());
    for_each_neighbour(arena.board, arena.cat_moves, from, [&](int to) {
      moves.add(numbers.empty() ? index_among(places, to) : numbers[to - first]);
    });
    moves.end_list();
  }
  return moves;
}

void Effort::check() {
  constexpr std::int64_t steps_between_checks = 1 << 16;
  next_check_ = spent_ + steps_between_checks;
  budget_.check({"steps toward a bound", static_cast<std::uint64_t>(spent_)});
}

std::vector<int> distances_from(const MoveLists& moves, int source, Effort& effort) {
  effort.spend(moves.move_count());
  std::vector<int> distances(moves.size(), -1);
  std::vector<int> queue{source};
  queue.reserve(moves.size());
  distances[source] = 0;
  for (std::size_t next = 0; next < queue.size() && queue.size() < distances.size(); ++next) {
    for (const int to : moves[queue[next]]) {
      if (distances[to] >= 0) continue;
      distances[to] = distances[queue[next]] + 1;
      queue.push_back(to);
    }
  }
  return distances;
}

}  // namespace catmouse::pursuit
