#include "lab/trials/prunings.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <optional>
#include <utility>

#include "duel/rules.hpp"

namespace catmouse::lab {
namespace {

enum class Aim : std::uint8_t { win, survive };

/// For each place of the pruned piece, a set of places of the other.
using PlaceTable = std::vector<Places>;

/// One side's try for one aim, solved against all the places of the other piece at once.
class Attempt {
 public:
  Attempt(const SmallArena& arena, Side side, Aim aim)
      : arena_(arena), side_(side), aim_(aim), rounds_(arena.size * arena.size) {
    unpruned_ = solve({.side = side}, Leeway::none, true);
  }

  /// Of the places `asked` of the other piece, those at which the pruning loses the aim.
  PlaceTable spoilt(const Pruning& pruning, Leeway leeway, PlaceTable asked) {
    std::optional<Outcome> pruned;
    if (pruning.shunned != Shunned::visited) pruned = solve(pruning, leeway, false);
    for (int own = 0; own < arena_.size; ++own) {
      asked[own] &= at_start(unpruned_, own);
      if (asked[own] == 0) continue;
      asked[own] &=
          ~(pruned ? at_start(*pruned, own) : kept_on_fresh_ground(own, asked[own], leeway));
    }
    return asked;
  }

 private:
  /// Where the aim is reached, by `slot`.
  struct Outcome {
    bool remembers = false;
    PlaceTable before_moving;
    PlaceTable after_moving;

    /// A piece that has come from nowhere has come from where it is.
    int slot(int previous, int own) const {
      return remembers ? previous * SmallArena::most_places + own : own;
    }
  };

  Places at_start(const Outcome& outcome, int own) const {
    const bool starts = side_ == Side::mouse;
    return (starts ? outcome.before_moving : outcome.after_moving)[outcome.slot(own, own)];
  }

  /// Puts right the positions in which the game is over.
  Places with_endings(int own, Places good) const {
    const Places goal = only(arena_.goal);
    if (side_ == Side::cat) return own == arena_.goal ? every_place : (good & ~goal) | only(own);
    return (own == arena_.goal ? every_place : good) & ~only(own) & ~goal;
  }

  /// The places from which the other piece can only move into `good`.
  Places with_no_way_out(int own, Places good) const {
    Places trapped = 0;
    for (int other = 0; other < arena_.size; ++other) {
      if ((arena_.moves(opponent(side_), other) & ~good) == 0) trapped |= only(other);
    }
    return with_endings(own, trapped);
  }

  /// For each move, by its two ends, the places of the other piece at which it is tried.
  PlaceTable moves_kept(const Pruning& pruning, Leeway leeway) const {
    PlaceTable kept(arena_.size * arena_.size, pruning.keeps == nullptr ? every_place : 0);
    for (int from = 0; from < arena_.size && pruning.keeps != nullptr; ++from) {
      const Places moves = arena_.moves(side_, from);
      Places can_move = leeway == Leeway::when_stuck ? 0 : every_place;
      for_each_in(moves, [&](int to) {
        Places& others = kept[from * arena_.size + to];
        for (int other = 0; other < arena_.size; ++other) {
          if (pruning.keeps(arena_.glance(pruning, from, to, other))) others |= only(other);
        }
        if (leeway == Leeway::to_win) others |= with_endings(to, 0);
        can_move |= others;
      });
      for_each_in(moves, [&](int to) { kept[from * arena_.size + to] |= ~can_move; });
    }
    return kept;
  }

  Places moves_after(int previous, int own, Leeway leeway) const {
    const Places moves = arena_.moves(side_, own);
    const Places onward = previous == own ? moves : moves & ~only(previous);
    return onward == 0 && leeway == Leeway::when_stuck ? moves : onward;
  }

  /// Wins grow from nothing, and survivals shrink from everything.
  Outcome solve(const Pruning& pruning, Leeway leeway, bool notes_rounds) {
    const bool remembers = pruning.shunned == Shunned::previous;
    const PlaceTable kept = moves_kept(pruning, leeway);
    const PlaceTable blank(SmallArena::most_places * (remembers ? arena_.size : 1),
                           aim_ == Aim::win ? 0 : every_place);
    Outcome now{remembers, blank, blank};
    PlaceTable last;
    for (int round = 0; now.after_moving != last; ++round) {
      last = now.after_moving;
      for (int own = 0; own < arena_.size; ++own) {
        for_each_in(only(own) | (remembers ? arena_.moves(side_, own) : 0), [&](int previous) {
          Places good = 0;
          for_each_in(moves_after(previous, own, leeway), [&](int to) {
            good |= last[now.slot(own, to)] & kept[own * arena_.size + to];
          });
          good = with_endings(own, good);
          const int slot = now.slot(previous, own);
          if (std::exchange(now.before_moving[slot], good) == good && round > 0) return;
          now.after_moving[slot] = with_no_way_out(own, good);
        });
        if (!notes_rounds) continue;
        for_each_in(now.after_moving[own] & ~last[own] & (every_place >> (64 - arena_.size)),
                    [&](int other) { rounds_[own * arena_.size + other] = round; });
      }
    }
    return now;
  }

  /// Of the starts `asked`, those from which a piece that never returns still reaches the aim.
  Places kept_on_fresh_ground(int own, Places asked, Leeway leeway) {
    // It runs out of moves in any endless game.
    if (aim_ == Aim::survive) {
      if (leeway == Leeway::when_stuck) return asked;
      return asked & at_start(Attempt(arena_, side_, Aim::win).unpruned_, own);
    }
    constexpr int most_steps = 20'000;
    steps_left_ = most_steps;
    const Places won = side_ == Side::mouse ? won_by_moving(own, only(own), asked)
                                            : won_by_waiting(own, only(own), asked);
    return steps_left_ < 0 ? asked : won;
  }

  /// Of the places `asked` of the other piece, those that lose to a way that is off the trail.
  Places won_by_moving(int own, Places trail, Places asked) {
    Places won = with_endings(own, 0) & asked;
    for_each_in(asked & ~won, [&](int other) {
      Places untried = arena_.moves(side_, own) & ~trail;
      while ((won & only(other)) == 0 && --steps_left_ >= 0) {
        const std::optional<int> to = quickest_win(untried, other);
        if (!to) return;
        untried &= ~only(*to);
        won |= won_by_waiting(*to, trail | only(*to), asked & ~won & unpruned_.after_moving[*to]);
      }
    });
    return won;
  }

  /// The same, with the other piece to move.
  Places won_by_waiting(int own, Places trail, Places asked) {
    const Places over = with_endings(own, 0) & asked;
    Places replies = 0;
    for_each_in(asked & ~over, [&](int other) { replies |= arena_.moves(opponent(side_), other); });
    return replies == 0 ? asked : asked & with_no_way_out(own, won_by_moving(own, trail, replies));
  }

  std::optional<int> quickest_win(Places moves, int other) const {
    std::optional<int> best;
    const auto rounds = [&](int to) { return rounds_[to * arena_.size + other]; };
    for_each_in(moves, [&](int to) {
      const bool wins = (unpruned_.after_moving[to] & only(other)) != 0;
      if (wins && (!best || rounds(to) < rounds(*best))) best = to;
    });
    return best;
  }

  const SmallArena& arena_;
  Side side_;
  Aim aim_;
  /// How long each unpruned win takes, after moving.
  std::vector<int> rounds_;
  Outcome unpruned_;
  int steps_left_ = 0;
};

PlaceTable spoilt_among(const PlaceTable& asked, const Pruning& pruning, const SmallArena& arena,
                        Leeway leeway) {
  PlaceTable spoilt(arena.size);
  for (const Aim aim : {Aim::win, Aim::survive}) {
    // An endless duel is the cat's, so that each side has only one aim.
    if (arena.cols > 0 && (aim == Aim::win) != (pruning.side == Side::mouse)) continue;
    const PlaceTable lost = Attempt(arena, pruning.side, aim).spoilt(pruning, leeway, asked);
    std::ranges::transform(spoilt, lost, spoilt.begin(), std::bit_or());
  }
  return spoilt;
}

bool spoils_start(const Pruning& pruning, const SmallArena& arena, SmallStart start,
                  Leeway leeway) {
  auto [own, other] = start;
  if (pruning.side == Side::cat) std::swap(own, other);
  PlaceTable asked(arena.size);
  asked[own] = only(other);
  return spoilt_among(asked, pruning, arena, leeway)[own] != 0;
}

}  // namespace

SmallArena::SmallArena(const duel::Arena& arena)
    : size(arena.grid.size().cell_count()),
      goal(arena.grid.size().index_of(arena.food)),
      cols(arena.grid.size().cols),
      mouse_jump(arena.mouse_jump),
      cat_jump(arena.cat_jump) {
  const Size shape = arena.grid.size();
  std::array<Places, most_places> steps{};
  for (int from = 0; from < size; ++from) {
    const Cell cell = shape.cell_at(from);
    if (!arena.grid.is_floor(cell)) continue;
    const auto reach = [&](int jump) {
      Places found = only(from);
      duel::for_each_jump(arena.grid, cell, jump,
                          [&](Cell to) { found |= only(shape.index_of(to)); });
      return found;
    };
    mouse[from] = reach(mouse_jump);
    cat[from] = reach(cat_jump);
    steps[from] = reach(1);
  }
  measure_paths(steps);
}

SmallArena::SmallArena(const Graph& graph) : size(graph.vertex_count()) {
  for (int from = 0; from < size; ++from) {
    for (const int to : graph.neighbours(from)) mouse[from] |= only(to);
    if (from != goal) cat[from] = mouse[from] & ~only(goal);
  }
  measure_paths(mouse);
}

void SmallArena::measure_paths(const std::array<Places, most_places>& steps) {
  for (int from = 0; from < size; ++from) {
    paths_[from].fill(most_places);
    Places seen = 0;
    std::uint8_t length = 0;
    for (Places next = only(from); next != 0; next &= ~seen, ++length) {
      seen |= next;
      for_each_in(next, [&](int place) {
        paths_[from][place] = length;
        next |= steps[place];
      });
    }
  }
}

int SmallArena::distance(Ruler ruler, int from, int to) const {
  if (ruler == Ruler::path) return paths_[from][to];
  return std::abs(from / cols - to / cols) + std::abs(from % cols - to % cols);
}

Glance SmallArena::glance(const Pruning& pruning, int from, int to, int other) const {
  const auto gain = [&](int target) {
    return distance(pruning.ruler, to, target) - distance(pruning.ruler, from, target);
  };
  Glance seen{.from_goal = gain(goal), .from_other = gain(other), .stays = to == from};
  if (cols == 0 || seen.stays) return seen;
  const int length = paths_[from][to];
  const int beyond = to + (to - from) / length;
  seen.is_short = length < (pruning.side == Side::mouse ? mouse_jump : cat_jump);
  seen.stops_early = beyond >= 0 && beyond < size && paths_[to][beyond] == 1 &&
                     (moves(pruning.side, from) & only(beyond)) != 0;
  return seen;
}

std::vector<SmallStart> spoilt_starts(const Pruning& pruning, const SmallArena& arena,
                                      Leeway leeway) {
  const auto open_to = [&](Side side) {
    Places open = 0;
    for (int place = 0; place < arena.size; ++place) {
      if (place != arena.goal && arena.moves(side, place) != 0) open |= only(place);
    }
    return open;
  };
  const Places others = open_to(opponent(pruning.side));
  PlaceTable asked(arena.size);
  for_each_in(open_to(pruning.side), [&](int own) { asked[own] = others & ~only(own); });
  const PlaceTable spoilt = spoilt_among(asked, pruning, arena, leeway);
  std::vector<SmallStart> starts;
  for (int own = 0; own < arena.size; ++own) {
    for_each_in(spoilt[own], [&](int other) {
      starts.push_back(pruning.side == Side::mouse ? SmallStart{own, other}
                                                   : SmallStart{other, own});
    });
  }
  return starts;
}

bool spoils(const Pruning& pruning, const duel::Game& game, Leeway leeway) {
  const Size size = game.arena.grid.size();
  return size.cell_count() <= SmallArena::most_places &&
         spoils_start(pruning, SmallArena(game.arena),
                      {size.index_of(game.start.mouse), size.index_of(game.start.cat)}, leeway);
}

bool spoils(const Pruning& pruning, const pursuit::Game& game, Leeway leeway) {
  const auto& graph = std::get<Graph>(game.arena.board);
  return graph.vertex_count() <= SmallArena::most_places &&
         spoils_start(pruning, SmallArena(graph), {game.start.mouse, game.start.cats.front()},
                      leeway);
}

}  // namespace catmouse::lab
