#pragma once

/// Plain checkers for the witnesses of the bounds. They share no code with the devices.

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "pursuit/bounds/chase.hpp"
#include "pursuit/bounds/echo.hpp"
#include "pursuit/bounds/fence.hpp"
#include "pursuit/bounds/fold.hpp"

namespace catmouse::pursuit::witness {

using Places = std::set<int>;
/// For each place, where a piece can be after its turn.
using Moves = std::vector<Places>;

inline Moves moves_on(const Graph& graph) {
  Moves moves;
  for (int from = 0; from < graph.vertex_count(); ++from) {
    moves.emplace_back(graph.neighbours(from).begin(), graph.neighbours(from).end()).insert(from);
  }
  return moves;
}

inline Places everywhere(const Moves& moves) {
  Places all;
  while (all.size() < moves.size()) all.insert(all.end(), static_cast<int>(all.size()));
  return all;
}

inline bool holds(const Moves& moves, const Folding& folding) {
  Places left = everywhere(moves);
  for (const auto [place, onto] : folding.creases) {
    if (left.erase(place) == 0 || !left.contains(onto)) return false;
    for (const int next : moves[place]) {
      if (left.contains(next) && !moves[onto].contains(next)) return false;
    }
    if (folding.by_one_cat && !moves[onto].contains(place)) return false;
  }
  return std::ranges::equal(left, folding.core) && (!folding.by_one_cat || left.size() == 1);
}

/// Whether so many cats, none of them on the mouse, can attack all the exits.
inline bool can_cover(const Moves& moves, int mouse, const std::vector<int>& exits, int cats) {
  if (exits.empty() || cats == 0) return exits.empty();
  for (const int cat : moves[exits.front()]) {
    std::vector<int> rest = exits;
    std::erase_if(rest, [&](int exit) { return moves[cat].contains(exit); });
    if (cat != mouse && can_cover(moves, mouse, rest, cats - 1)) return true;
  }
  return false;
}

inline bool is_haven(const Moves& moves, const std::vector<int>& haven, int cats) {
  return std::ssize(haven) > cats && std::ranges::none_of(haven, [&](int mouse) {
           std::vector<int> exits;
           std::ranges::set_intersection(moves[mouse], haven, std::back_inserter(exits));
           return can_cover(moves, mouse, exits, cats);
         });
}

/// The distances from a place, going only through some others.
inline std::map<int, int> distances(const Moves& moves, int start, const Places& through) {
  std::map<int, int> found{{start, 0}};
  std::vector<int> queue{start};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const int to : moves[queue[next]]) {
      if (!through.contains(to) || found.contains(to)) continue;
      found[to] = found[queue[next]] + 1;
      queue.push_back(to);
    }
  }
  return found;
}

inline bool can_be_guarded(const Moves& moves, const std::vector<int>& path, const Places& room) {
  for (std::size_t index = 1; index < path.size(); ++index) {
    if (!moves[path[index - 1]].contains(path[index])) return false;
  }
  // The mouse must not be able to come to a place of the path sooner than the path does.
  const auto from_start = distances(moves, path.front(), room);
  for (int index = 1; index < std::ssize(path); ++index) {
    for (const int beside : moves[path[index]]) {
      if (room.contains(beside) && from_start.at(beside) < index - 1) return false;
    }
  }
  return true;
}

struct Pen {
  Places room;
  /// Each contact's guard.
  std::map<int, int> keepers;

  int cats_with_guard_from(int start) const {
    std::map<int, int> contacts;
    for (const auto& [contact, keeper] : keepers) ++contacts[keeper];
    const bool replaces = keepers.contains(start) && contacts[keepers.at(start)] == 1;
    return static_cast<int>(contacts.size()) + (replaces ? 0 : 1);
  }
};

inline void split(const Moves& moves, Pen pen, const Places& held, int guard,
                  std::vector<Pen>& pens) {
  for (const int place : held) {
    pen.room.erase(place);
    pen.keepers[place] = guard;
  }
  while (!pen.room.empty()) {
    Pen& piece = pens.emplace_back();
    for (const auto& [place, distance] : distances(moves, *pen.room.begin(), pen.room)) {
      piece.room.insert(place);
      pen.room.erase(place);
      for (const int next : moves[place]) {
        if (pen.keepers.contains(next)) piece.keepers[next] = pen.keepers[next];
      }
    }
  }
}

inline bool holds(const Moves& moves, const Fence& fence) {
  std::vector<Pen> pens{{everywhere(moves)}};
  int newest = 0;
  for (const Guard& guard : fence.guards) {
    const auto found = std::ranges::find_if(
        pens, [&](const Pen& pen) { return pen.room.contains(guard.territory); });
    if (found == pens.end()) return false;
    Pen pen = std::move(*found);
    pens.erase(found);
    const std::vector<int>& path = guard.places;
    if (pen.cats_with_guard_from(path.front()) > fence.cats) return false;
    if (!can_be_guarded(moves, path, pen.room)) return false;
    const Places held = path.size() == 1 ? moves[path.front()] : Places(path.begin(), path.end());
    split(moves, std::move(pen), held, ++newest, pens);
  }
  return pens.empty();
}

/// Whether the cats can go to those places, whichever takes which.
inline bool can_go(const Moves& moves, std::vector<int> cats, const std::vector<int>& to) {
  if (cats.empty()) return to.empty();
  const int cat = cats.back();
  cats.pop_back();
  for (int index = 0; index < std::ssize(to); ++index) {
    if (!moves[cat].contains(to[index])) continue;
    std::vector<int> rest = to;
    rest.erase(rest.begin() + index);
    if (can_go(moves, cats, rest)) return true;
  }
  return false;
}

inline bool holds(const Moves& moves, const Chase& chase, int cats) {
  std::set<std::pair<int, std::vector<int>>> won;
  const auto all_lose = [&](const Places& mice, const std::vector<int>& pack) {
    return std::ranges::all_of(mice, [&](int mouse) {
      return won.contains({mouse, pack}) ||
             std::ranges::any_of(pack, [&](int cat) { return moves[cat].contains(mouse); });
    });
  };
  for (const auto& [mouse, from, to] : chase.pounces) {
    if (!can_go(moves, from, to) || !all_lose(moves[mouse], to)) return false;
    won.insert({mouse, from});
  }
  return std::ssize(chase.start) == cats && all_lose(everywhere(moves), chase.start);
}

inline bool is_stuck(const Moves& mouse) {
  Places free = everywhere(mouse);
  for (std::size_t was = 0; std::exchange(was, free.size()) != free.size();) {
    std::erase_if(free, [&](int place) {
      return std::ranges::none_of(mouse[place], [&](int to) { return free.contains(to); });
    });
  }
  return free.empty();
}

inline bool one_cat_wins(const Moves& board, const Moves& mouse) {
  Moves won = board;
  for (bool grew = true; std::exchange(grew, false);) {
    for (const int place : everywhere(board)) {
      for (const int cat : everywhere(board)) {
        if (!std::ranges::all_of(mouse[place], [&](int to) { return won[to].contains(cat); }))
          continue;
        for (const int from : board[cat]) grew = won[place].insert(from).second || grew;
      }
    }
  }
  return won == Moves(board.size(), everywhere(board));
}

/// The moves when each place is called by its entry in `names`.
inline Moves renamed(const Moves& moves, const std::vector<int>& names) {
  Moves image(std::ranges::max(names) + 1);
  for (const int from : everywhere(moves)) {
    for (const int to : moves[from]) image[names[from]].insert(names[to]);
  }
  return image;
}

/// Takes the steps for one game from the front.
inline bool wins_by(std::span<const EchoStep>& steps, const Moves& board, Moves mouse, int cats) {
  if (steps.empty()) return false;
  const auto& [kind, symmetry] = steps.front();
  steps = steps.subspan(1);
  if (kind == EchoStep::Kind::stuck) return is_stuck(mouse);
  if (cats == 0) return false;
  if (kind == EchoStep::Kind::one_cat) return one_cat_wins(board, mouse);
  if (!std::ranges::is_permutation(symmetry, everywhere(board))) return false;
  if (renamed(board, symmetry) != board) return false;
  std::vector<int> cycles(board.size(), -1);
  int count = 0;
  for (const int first : everywhere(board)) {
    if (cycles[first] >= 0) continue;
    for (int place = first; cycles[place] < 0; place = symmetry[place]) cycles[place] = count;
    ++count;
  }
  if (!wins_by(steps, renamed(board, cycles), renamed(mouse, cycles), cats)) return false;
  for (const int from : everywhere(board)) {
    for (const int to : board[symmetry[from]]) mouse[from].erase(to);
  }
  return wins_by(steps, board, mouse, cats - 1);
}

inline bool holds(const Moves& moves, std::span<const EchoStep> echo, int cats) {
  return wins_by(echo, moves, moves, cats) && echo.empty();
}

}  // namespace catmouse::pursuit::witness
