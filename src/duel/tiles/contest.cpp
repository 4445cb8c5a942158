#include "duel/tiles/contest.hpp"

#include <algorithm>

#include "duel/forced_wins.hpp"
#include "duel/rules.hpp"

namespace catmouse::duel {
namespace {

/// A cat wins by delaying the mouse until it leads the race, so nearly always from a close one.
bool is_close(const RaceBounds& race) { return race.deadline() - race.mouse_jumps < 8; }

/// In a dead heat the mouse seldom wins, and only confining the cat can prove that.
bool is_dead_heat(const RaceBounds& race) { return race.deadline() - race.mouse_jumps < 2; }

/// A cat that is nearly as quick has many routes as good as its own, which patches would miss.
bool are_rivals(const Arena& arena, const RaceBounds& race) {
  return race.cat_jumps != Distances::unreached && arena.cat_jump < arena.mouse_jump &&
         4 * std::int64_t{arena.cat_jump} >= 3 * std::int64_t{arena.mouse_jump};
}

/// How far past the lower bound to look, when that is `delay` more than the shortest path. The cost
/// grows steeply with the horizon, and a confined cat's first small delay is most often the truth.
std::int64_t slack_for(int delay, int tries) {
  const std::int64_t doubling = tries == 1 ? 0 : std::int64_t{1} << std::clamp(tries, 1, 30);
  return doubling + std::min(delay, 6) / 2 + delay / 4;
}

/// A free cat delays the mouse for longer than one on a schedule, and the more so the less ground
/// the mouse gains with each move.
std::int64_t dodging_slack(const Arena& arena, int delay) {
  const int moves_to_gain_one = arena.cat_jump / (arena.mouse_jump - arena.cat_jump);
  return std::int64_t{delay} * std::min(moves_to_gain_one, 7) / 3;
}

int at_most(int horizon, std::int64_t guess) {
  return static_cast<int>(std::min<std::int64_t>({horizon, guess, never - 2}));
}

}  // namespace

Contest::Contest(const Game& game, Race& race, Budget& budget, int tile_side)
    : game_(game),
      race_(race.bounds()),
      from_start_(game.arena.grid, game.start.mouse, game.arena.mouse_jump, game.start.mouse,
                  budget),
      context_{game, race_, from_start_, race.mouse_to_food(), budget, tile_side},
      confinement_(game, race),
      least_(race_.mouse_jumps),
      route_(race.mouse_path()) {
  if (are_rivals(game.arena, race_)) schedule_ = Schedule{.slack = 2};
  if (is_close(race_)) confinement_.widen(Side::cat);
  if (schedule_ ? is_close(race_) : is_dead_heat(race_)) balance_ = 1;
}

bool Contest::wins_within(int moves) {
  moves = std::min(moves, race_.longest_win(game_.arena));
  while (least_ != never && least_ <= moves) {
    if (most_ != never && most_ <= moves) return true;
    tighten(moves);
  }
  return false;
}

bool Contest::wins_at_last() {
  // A clear lead is nearly always a win, which confining the mouse can prove by itself. So that
  // gets first the work that confining the cat would take: a row for each cell on the way.
  if (!is_close(race_)) {
    balance_ = std::min<std::int64_t>(balance_, -std::ssize(context_.to_food.reached()));
  }
  return wins_within(never);
}

std::vector<Move> Contest::best_line() {
  while (least_ < most_) tighten(most_ - 1);
  return play_out(best_in(upper_.get()), best_in(lower_.get(), moves_by_preference), most_);
}

/// Nobody knows which bound is the loose one, so each gets about half of the work.
void Contest::tighten(int horizon) {
  if (balance_ <= 0) return confine_mouse(horizon);
  confine_cat(horizon);
}

std::shared_ptr<const Bound> Contest::confine(Side side, int horizon) {
  auto bound =
      side == Side::cat && schedule_
          ? std::make_shared<const Bound>(context_, *schedule_, horizon)
          : std::make_shared<const Bound>(context_, side, confinement_.patches(side), horizon);
  const auto work = static_cast<std::int64_t>(bound->work()) + 1;
  balance_ += side == Side::mouse ? work : -work;
  if ((side == Side::mouse || bound->is_exact()) && bound->moves() < most_) {
    most_ = bound->moves();
    upper_ = bound;
  }
  if ((side == Side::cat || bound->is_exact()) && bound->least_moves() > least_) {
    least_ = bound->least_moves();
    lower_ = bound;
  }
  return bound;
}

void Contest::confine_mouse(int horizon) {
  const int tries = confinement_.widenings(Side::mouse);
  const int delay = least_ - race_.mouse_jumps;
  std::int64_t slack = slack_for(delay, tries);
  context_.worth_of_exactness = 4 + 2 * tries;
  if (schedule_ && delay > 0) {
    slack += dodging_slack(game_.arena, delay);
    // A dodge takes so much room that a tube seldom holds it.
    context_.worth_of_exactness *= 3;
  }
  const auto bound = confine(Side::mouse, at_most(horizon, least_ + slack));
  confinement_.widen(Side::mouse);
  if (least_ == most_) return;
  const Player best = best_in(bound.get());
  const Player hopeful = [&](const Position&, int moves_made) { return route_[moves_made + 1]; };
  confinement_.add_line(play_out(hopeful, best, static_cast<int>(route_.size()) - 1));
  if (bound->moves() != never) confinement_.add_line(play_out(best, best, bound->moves()));
}

void Contest::confine_cat(int horizon) {
  const auto bound = confine(Side::cat, horizon);
  if (bound->moves() == never || least_ == most_) return;
  confinement_.widen(Side::cat);
  // With a slack of twice the cells, the cat is free.
  if (schedule_) {
    schedule_->slack = std::min(4 * schedule_->slack, 2 * game_.arena.grid.size().cell_count());
  }
  const Player best = best_in(bound.get());
  const std::vector<Move> line = play_out(best, best, bound->moves());
  route_ = {game_.start.mouse};
  for (const Move& move : line) {
    if (move.by == Side::mouse) route_.push_back(move.to);
  }
  confinement_.add_line(line);
  confinement_.add_ambushes(route_);
}

/// With no bound, every move is as good as another.
Contest::Player Contest::best_in(const Bound* bound, Order order) const {
  return [this, bound, order](const Position& position, int) {
    const std::vector<Cell> moves = order(game_.arena, position);
    return bound != nullptr ? bound->best_move(position, moves) : moves.front();
  };
}

std::vector<Move> Contest::play_out(const Player& mouse, const Player& cat, int mouse_moves) const {
  std::vector<Move> line;
  Position position = game_.start;
  for (int made = 0; made < mouse_moves && !ending(game_.arena, position);) {
    context_.budget.check();
    const Side mover = position.to_move;
    line.push_back({mover, mover == Side::mouse ? mouse(position, made++) : cat(position, made)});
    position = after_move(position, line.back().to);
  }
  return line;
}

}  // namespace catmouse::duel
