#pragma once

/// The pursuit solved straight from its rules, sharing nothing with the product but the types and
/// the move shapes. The cats keep their order, and each turn's moves are listed in full.

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/shape.hpp"

namespace catmouse::pursuit::plain {

using Places = std::vector<int>;

inline Places all_places(const Arena& arena) {
  const auto* grid = std::get_if<Grid>(&arena.board);
  const int limit = grid ? grid->size().cell_count() : std::get<Graph>(arena.board).vertex_count();
  Places places;
  for (int place = 0; place < limit; ++place) {
    if (!grid || grid->is_floor(grid->size().cell_at(place))) places.push_back(place);
  }
  return places;
}

inline bool holds(const Places& places, int place) { return std::ranges::count(places, place) > 0; }

inline Places steps_from(const Arena& arena, Side side, int from) {
  Places steps;
  if (const auto* grid = std::get_if<Grid>(&arena.board)) {
    for_each_landing(
        side == Side::cat ? arena.cat_moves : arena.mouse_moves, grid->size().cell_at(from),
        [&](Cell cell) { return grid->is_floor(cell); },
        [&](Cell cell) { steps.push_back(grid->size().index_of(cell)); });
  } else {
    for (const int to : std::get<Graph>(arena.board).neighbours(from)) steps.push_back(to);
  }
  if (side == Side::cat && arena.cat_on_food == CatOnFood::barred) {
    std::erase_if(steps, [&](int to) { return holds(arena.food, to); });
  }
  return steps;
}

/// Every way for a side's pieces to take a turn.
inline std::set<Places> turns_from(const Arena& arena, Side side, const Places& pieces) {
  const bool may_pass = side == Side::cat ? arena.cat_pass : arena.mouse_pass;
  std::set<Places> turns;
  if (!arena.lazy) turns.insert(pieces);
  for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
    Places steps = steps_from(arena, side, pieces[piece]);
    if (!arena.lazy && (may_pass || steps.empty())) steps.push_back(pieces[piece]);
    const std::set<Places> before = arena.lazy ? std::set{pieces} : std::exchange(turns, {});
    for (Places turn : before) {
      for (const int to : steps) {
        turn[piece] = to;
        turns.insert(turn);
      }
    }
  }
  if (arena.lazy && (may_pass || turns.empty())) turns.insert(pieces);
  return turns;
}

inline std::optional<Side> winner_at(const Arena& arena, int mouse, const Places& cats) {
  if (holds(cats, mouse)) return Side::cat;
  const bool cat_on_food =
      std::ranges::any_of(cats, [&](int cat) { return holds(arena.food, cat); });
  if (arena.cat_on_food == CatOnFood::wins && cat_on_food) return Side::cat;
  return holds(arena.food, mouse) ? std::optional(Side::mouse) : std::nullopt;
}

/// Finds the wins in 0 turns, then those in 1, and so on.
class Solver {
 public:
  Solver(const Arena& arena, int cats)
      : places_(all_places(arena)), limit_(places_.back() + 1), teams_{{}} {
    for (int cat = 0; cat < cats; ++cat) {
      for (Places team : std::exchange(teams_, {})) {
        team.push_back(0);
        for (const int place : places_) {
          team.back() = place;
          teams_.push_back(team);
        }
      }
    }
    values_.resize(index_of({limit_, teams_.back(), Side::cat}));
    std::vector<Unsettled> unsettled = list_positions(arena);
    for (int turns = 1; settle(unsettled, turns); ++turns) {
    }
  }

  std::optional<Forced> forced(const Position& position) const {
    return values_[index_of(position)];
  }

  /// The cats' turns that they need from a start against the mouse's best; none if it escapes.
  std::optional<int> rounds_from(const Places& start) const {
    int rounds = 0;
    for (const int mouse : places_) {
      const auto result = forced({mouse, start, Side::cat});
      if (!result) return std::nullopt;
      rounds = std::max(rounds, (result->turns + 1) / 2);
    }
    return rounds;
  }

  std::optional<int> fewest_rounds() const {
    std::optional<int> fewest;
    for (const Places& team : teams_) {
      const auto rounds = rounds_from(team);
      if (rounds && (!fewest || rounds < fewest)) fewest = rounds;
    }
    return fewest;
  }

 private:
  struct Unsettled {
    int index;
    Side mover;
    std::vector<int> successors;
  };

  int index_of(const Position& position) const {
    int index = 0;
    for (const int cat : position.cats) index = index * limit_ + cat;
    return (index * limit_ + position.mouse) * 2 + (position.to_move == Side::cat ? 1 : 0);
  }

  std::vector<Unsettled> list_positions(const Arena& arena) {
    std::vector<std::set<Places>> mouse_turns(limit_);
    for (const int mouse : places_) mouse_turns[mouse] = turns_from(arena, Side::mouse, {mouse});
    std::vector<Unsettled> unsettled;
    for (const Places& team : teams_) {
      std::vector<int> next_teams;
      for (const Places& to : turns_from(arena, Side::cat, team)) {
        next_teams.push_back(index_of({0, to, Side::mouse}));
      }
      const int first = index_of({0, team, Side::mouse});
      for (const int mouse : places_) {
        const int index = first + 2 * mouse;
        if (const auto winner = winner_at(arena, mouse, team)) {
          values_[index] = values_[index + 1] = Forced{*winner, 0};
          continue;
        }
        auto& after_mouse = unsettled.emplace_back(Unsettled{index, Side::mouse}).successors;
        for (const Places& to : mouse_turns[mouse]) after_mouse.push_back(first + 2 * to[0] + 1);
        auto& after_cats = unsettled.emplace_back(Unsettled{index + 1, Side::cat}).successors;
        for (const int next : next_teams) after_cats.push_back(next + 2 * mouse);
      }
    }
    return unsettled;
  }

  /// Whether any position is won in exactly that many turns.
  bool settle(std::vector<Unsettled>& unsettled, int turns) {
    const auto is_settled = [&](const Unsettled& position) {
      bool all_lose = true;
      for (const int successor : position.successors) {
        const std::optional<Forced>& next = values_[successor];
        if (!next || next->turns >= turns) {
          all_lose = false;
        } else if (next->by == position.mover) {
          values_[position.index] = Forced{position.mover, turns};
          return true;
        }
      }
      if (all_lose) values_[position.index] = Forced{opponent(position.mover), turns};
      return all_lose;
    };
    return std::erase_if(unsettled, is_settled) > 0;
  }

  Places places_;
  int limit_;
  std::vector<Places> teams_;
  std::vector<std::optional<Forced>> values_;
};

}  // namespace catmouse::pursuit::plain
