#include "pursuit/lookahead/walk.hpp"

#include <algorithm>
#include <utility>

namespace catmouse::pursuit::lookahead {
namespace {

/// Whether the mouse can keep away from any one cat for ever on a 2x2 square.
bool dodging_holds(const Arena& arena) {
  const Shape::Kind kind = arena.mouse_moves.kind();
  return std::holds_alternative<Grid>(arena.board) && arena.cat_moves.kind() == Shape::Kind::jump &&
         arena.mouse_pass && (kind == Shape::Kind::jump || kind == Shape::Kind::king);
}

/// The square with that cell as a corner, and its opposite one a diagonal step away.
std::optional<Square> square_at(const Grid& grid, Cell corner, Offset diagonal) {
  const Cell opposite{corner.row + diagonal.rows, corner.col + diagonal.cols};
  const std::array cells{corner, Cell{corner.row, opposite.col}, Cell{opposite.row, corner.col},
                         opposite};
  if (!std::ranges::all_of(cells, [&](Cell cell) { return grid.is_floor(cell); })) return {};
  Square square{};
  std::ranges::transform(cells, square.begin(),
                         [&](Cell cell) { return grid.size().index_of(cell); });
  return square;
}

/// When a mouse can first be lost on a place that it steps to on that turn and every fourth.
int lost_on(int turn, int threatened_on) {
  if (threatened_on == never) return never;
  const int safe_visits = std::max(0, threatened_on - turn + 2) / 4;
  return std::max(turn + 4 * safe_visits, threatened_on);
}

}  // namespace

Walker::Walker(const Arena& arena, Surveyor& surveyor, Effort& effort, Budget& budget)
    : arena_(arena),
      surveyor_(surveyor),
      spots_(surveyor.spots()),
      links_(surveyor.links(Side::mouse)),
      effort_(effort),
      can_step_back_(has_two_way_moves(arena, Side::mouse)),
      can_dodge_(dodging_holds(arena)),
      visits_(budget),
      queue_(budget) {}

Walk Walker::walk(const State& state, const Race& race) {
  surveyor_.make_room();
  cats_ = state.cats().size();
  for (int cat = 0; cat < std::ssize(state.cats()); ++cat) {
    threats_[cat] = {surveyor_.from_cat(state.cats()[cat]), state.cat_moved_on(cat)};
  }
  const int start = spots_.spot_of(state.mouse());
  visits_.resize(spots_.size());
  queue_.clear();
  ++walks_;
  best_ = {};
  started_on_ = state.mouse_moved_on();
  arrive(start, -1, started_on_);

  const bool may_eat = race.bounds.mouse.least < race.deadline;
  const auto can_gain = [&](int turn) {
    if (best_.eats_on != never) return false;
    return best_.lasts_until < race.deadline || (may_eat && turn + 2 < race.deadline);
  };
  std::size_t next = 0;
  std::size_t dodged = 0;
  for (int turn = started_on_; next < queue_.size() && can_gain(turn); turn += 2) {
    // A dodge may end the walk early, but most are outdone by those further on.
    if (queue_.size() > 4 * dodged) dodge_from(std::exchange(dodged, queue_.size()));
    for (const std::size_t end = queue_.size(); next < end; ++next) leave(queue_[next], turn);
    effort_.spend(1 + std::exchange(followed_, 0) / 2);
  }
  dodge_from(dodged);
  if (best_.eats_on == never) best_.lasts_until = std::min(best_.lasts_until, race.deadline);
  return best_;
}

inline void Walker::arrive(int spot, int from, int turn) {
  Earliest threat;
  for (const Threat& cat : threats()) threat.add(cat.at(spot));
  visits_[spot] = {walks_, from, threat};
  if (threat.first < turn) return;
  ++best_.room;
  if (spots_.has_food(spot)) {
    best_.lasts_until = never;
    best_.eats_on = turn;
    end_ = {.spot = spot};
    return;
  }
  if (arena_.mouse_pass) {
    offer(threat.first, {.spot = spot, .other = spot});
  } else {
    offer(std::min(threat.first, turn + 2), {.spot = spot});
  }
  if (threat.first == turn + 1) return;
  queue_.push_back(spot);
}

inline void Walker::leave(int spot, int turn) {
  const std::span<const int> targets = links_.from(spot);
  if (std::ssize(visits_) < spots_.size()) visits_.resize(spots_.size());
  followed_ += targets.size();
  for (const int target : targets) {
    if (visits_[target].walk != walks_) arrive(target, spot, turn + 2);
  }
  if (arena_.mouse_pass) return;
  if (targets.empty()) shuttle(spot, spot, turn);
  for (const int target : targets) {
    if (can_step_back_ || target == spot) shuttle(spot, target, turn);
  }
}

void Walker::shuttle(int spot, int other, int turn) {
  offer(std::min(lost_on(turn, visits_[spot].threat.first),
                 lost_on(turn + 2, visits_[other].threat.first)),
        {.spot = spot, .other = other});
}

void Walker::dodge_from(std::size_t first) {
  if (!can_dodge_) return;
  for (std::size_t index = queue_.size(); index > first; --index) {
    const int spot = queue_[index - 1];
    if (visits_[spot].threat.second > best_.lasts_until) dodge(spot);
  }
}

void Walker::dodge(int spot) {
  const Grid& grid = std::get<Grid>(arena_.board);
  const Cell corner = grid.size().cell_at(spots_.place_of(spot));
  for (const Offset diagonal : {Offset{-1, -1}, Offset{-1, 1}, Offset{1, -1}, Offset{1, 1}}) {
    const std::optional<Square> square = square_at(grid, corner, diagonal);
    if (!square) continue;
    Earliest threat;
    for (const Threat& cat : threats()) {
      int earliest = never;
      for (const int place : *square) earliest = std::min(earliest, cat.at(spots_.spot_of(place)));
      threat.add(earliest);
    }
    offer(threat.second, {.spot = spot, .square = square});
  }
  followed_ += 16;
}

inline void Walker::offer(int lasts_until, const End& end) {
  if (lasts_until <= best_.lasts_until) return;
  best_.lasts_until = lasts_until;
  end_ = end;
}

Route Walker::route(int turns) const {
  Route route{.square = end_.square};
  for (int spot = end_.spot; visits_[spot].from >= 0; spot = visits_[spot].from) {
    route.places.push_back(spots_.place_of(spot));
  }
  std::ranges::reverse(route.places);
  const int moves = (turns - started_on_) / 2;
  for (bool away = true; end_.other && std::ssize(route.places) < moves; away = !away) {
    route.places.push_back(spots_.place_of(away ? *end_.other : end_.spot));
  }
  return route;
}

}  // namespace catmouse::pursuit::lookahead
