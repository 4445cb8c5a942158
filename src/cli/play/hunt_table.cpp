#include "cli/play/hunt_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/board_input.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "hunt/solve.hpp"
#include "render/play_text.hpp"

namespace catmouse::cli {
namespace {

std::string cost_text(hunt::Cost cost) {
  return fmt::format("{}, with {} eaten", counted(cost.moves, "move"),
                     counted(cost.cheese_eaten, "cheese"));
}

hunt::Cost operator+(hunt::Cost first, hunt::Cost second) {
  return {first.cheese_eaten + second.cheese_eaten, first.moves + second.moves};
}

/// With no way to win, the cats still give chase.
std::vector<Cell> leaps_toward_a_mouse(const hunt::State& state) {
  const Cell mouse =
      **std::ranges::find_if(state.world.mice, [](auto free) { return free.has_value(); });
  std::vector<Cell> leaps;
  leaps.reserve(state.cats.size());
  for (const Cell cat : state.cats) {
    leaps.push_back(std::ranges::min(hunt::legal_moves(state.size, cat), {},
                                     [&](Cell to) { return hunt::squared_distance(to, mouse); }));
  }
  return leaps;
}

}  // namespace

std::string HuntTable::begin() {
  if (!flags_.has_board()) return deal();
  const hunt::Game game = read_one_game(flags_.files, flags_.board, formats::to_hunt);
  recipe_ = {game.size, static_cast<int>(game.cats.size()), static_cast<int>(game.mice.size()),
             static_cast<int>(game.cheeses.size()), game.mouse_speed};
  return start(game);
}

std::string HuntTable::deal() {
  const hunt::Game game = lab::random_hunt(recipe_, flags_.seed, ++boards_dealt_);
  return fmt::format("New game: board {} of seed {}.\n", boards_dealt_, flags_.seed) + start(game);
}

std::string HuntTable::start(const hunt::Game& game) {
  states_ = {hunt::start_of(game)};
  chosen_.clear();
  const std::string text = fmt::format(
      "Cats (C) leap like knights. Mice (M) take {} a move toward the nearest cheese (F).\n",
      counted(game.mouse_speed, "step"));
  return flags_.player ? text : text + make_plan();
}

std::string HuntTable::make_plan() {
  const hunt::Solution solution = hunt::solve(state(), options_, limits_);
  if (!solution.winner) throw GaveUp(solution.gave_up.value());
  plan_.clear();
  if (!solution.chase) return fmt::format("{} proves that no plan wins.\n", solution.search);
  plan_.assign(solution.chase->plan.begin(), solution.chase->plan.end());
  return fmt::format("{} plans {}, after expanding {}.\n", solution.search,
                     cost_text(solution.chase->cost), counted(solution.expanded, "node"));
}

std::string HuntTable::picture() const {
  hunt::State shown = state();
  std::ranges::copy(chosen_, shown.cats.begin());
  const bool asks = flags_.player && !winner();
  const auto moves =
      asks ? hunt::legal_moves(shown.size, shown.cats[chosen_.size()]) : std::vector<Cell>();
  return render::picture(shown, moves, terminal());
}

hunt::Cost HuntTable::spent() const {
  return {static_cast<int>(states_.front().world.cheeses.size() - state().world.cheeses.size()),
          static_cast<int>(states_.size()) - 1};
}

std::string HuntTable::result() const {
  if (winner() == Side::cat) return fmt::format("The cats win in {}.", cost_text(spent()));
  return fmt::format("The mice win: the last cheese is gone after {}.",
                     counted(spent().moves, "move"));
}

std::optional<std::string> HuntTable::question() const {
  if (!flags_.player) return std::nullopt;
  return fmt::format("Move {}, {} on {}", states_.size(),
                     hunt::name_of(Side::cat, chosen_.size(), state().cats.size()),
                     to_text(state().cats[chosen_.size()]));
}

std::string HuntTable::play(std::span<const Cell> cats) {
  hunt::State next = state();
  const std::vector<hunt::MouseMove> mice = hunt::play_move(next, cats);
  states_.push_back(std::move(next));
  return fmt::format("Move {}: {}.\n", spent().moves, render::describe_move(cats, mice));
}

std::string HuntTable::move_computer() {
  if (plan_.empty()) return play(leaps_toward_a_mouse(state()));
  const std::vector<Cell> cats = std::move(plan_.front());
  plan_.pop_front();
  return play(cats);
}

std::string HuntTable::move_player(std::span<const Cell> cells) {
  const std::vector<Cell> cats = state().cats;
  std::vector<Cell> chosen = chosen_;
  if (cells.empty()) chosen.push_back(cats[chosen.size()]);
  chosen.insert(chosen.end(), cells.begin(), cells.end());
  if (chosen.size() > cats.size()) {
    throw InputError(fmt::format("that is too many cells for {}", counted(cats.size(), "cat")));
  }
  for (std::size_t cat = chosen_.size(); cat < chosen.size(); ++cat) {
    if (hunt::is_legal_move(state().size, cats[cat], chosen[cat])) continue;
    throw InputError(fmt::format("a cat must leap like a knight, so from {} it can go to {}",
                                 to_text(cats[cat]),
                                 render::list_cells(hunt::legal_moves(state().size, cats[cat]))));
  }
  chosen_ = chosen;
  if (chosen.size() < cats.size()) return "";
  chosen_.clear();
  const hunt::Solution before = outlook();
  const hunt::Cost spent_before = spent();
  const std::string text = play(chosen);
  return text + judge(before, spent_before);
}

hunt::Solution HuntTable::outlook() const {
  constexpr double patience_seconds = 3;
  Limits limits = limits_;
  limits.seconds = limits.seconds.value_or(patience_seconds);
  return hunt::solve(state(), {}, limits);
}

/// Speaks only of what has been proved.
std::string HuntTable::judge(const hunt::Solution& before, hunt::Cost spent_before) const {
  if (!before.chase) return "";
  const hunt::Solution after = outlook();
  if (after.winner == Side::mouse) {
    return fmt::format("That move threw the win away; {} would have kept it.\n",
                       render::list_cells(before.chase->plan.front()));
  }
  if (!after.chase || !after.chase->optimal) return "";
  const hunt::Cost was = spent_before + before.chase->cost;
  const hunt::Cost now = spent() + after.chase->cost;
  if (now <= was) return "";
  return fmt::format("The best game is now {}; it was {}.\n", cost_text(now), cost_text(was));
}

std::string HuntTable::hint() {
  const hunt::Solution solution = hunt::solve(state(), options_, limits_);
  if (!solution.winner) return fmt::format("No hint: {}.\n", solution.gave_up->what());
  if (!solution.chase) return "No plan wins from here.\n";
  return fmt::format("{} is {}: it wins in {}.\n", solution.chase->optimal ? "Best" : "One way",
                     render::list_cells(solution.chase->plan.front()),
                     cost_text(solution.chase->cost));
}

bool HuntTable::undo() {
  if (chosen_.empty() && states_.size() == 1) return false;
  if (chosen_.empty()) states_.pop_back();
  chosen_.clear();
  return true;
}

}  // namespace catmouse::cli
