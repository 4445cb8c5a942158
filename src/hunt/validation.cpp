#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string_view>

#include "core/text.hpp"
#include "hunt/rules.hpp"

namespace catmouse::hunt {
namespace {

void require_count(std::size_t count, std::size_t least, std::size_t most,
                   std::string_view singular, std::string_view plural) {
  if (count < least) throw InputError(fmt::format("the board has no {}", singular));
  if (count > most) {
    throw InputError(fmt::format("the board has {}, but a hunt may have at most {}",
                                 counted(count, singular, plural), most));
  }
}

void require_apart(std::vector<Cell> cells, std::string_view rule) {
  std::ranges::sort(cells);
  const auto shared = std::ranges::adjacent_find(cells);
  if (shared == cells.end()) return;
  throw InputError(fmt::format("two pieces are on {}, but {}", to_text(*shared), rule));
}

void require_in_range(const State& state, std::size_t least_cheeses) {
  const auto& [mice, cheeses, targets] = state.world;
  require_valid(state.size);
  require_count(state.cats.size(), 1, Game::max_cats, "cat", "cats");
  require_count(mice.size(), 1, Game::max_mice, "mouse", "mice");
  require_count(cheeses.size(), least_cheeses, Game::max_cheeses, "cheese", "cheeses");
  if (state.rules.mouse_speed < 1 || state.rules.mouse_speed > Game::max_mouse_speed) {
    throw InputError(fmt::format("mouse-speed must be from 1 to {}, not {}", Game::max_mouse_speed,
                                 state.rules.mouse_speed));
  }
  for (const Cell cat : state.cats) require_inside(state.size, cat, "cat");
  for (const std::optional<Cell>& mouse : mice) {
    if (mouse) require_inside(state.size, *mouse, "mouse");
  }
  for (const Cell cheese : cheeses) require_inside(state.size, cheese, "cheese");
}

/// The rules rely on this: had there been cheese on the way, the mouse would have picked that.
void require_possible_target(Cell mouse, Cell target, std::span<const Cell> cheeses) {
  const auto is_on_the_way = [&](Cell cheese) {
    const auto between = [](int value, int one, int other) {
      return std::min(one, other) <= value && value <= std::max(one, other);
    };
    return between(cheese.row, mouse.row, target.row) && between(cheese.col, mouse.col, target.col);
  };
  if (std::ranges::count(cheeses, target) == 1 &&
      std::ranges::count_if(cheeses, is_on_the_way) == 1)
    return;
  throw InputError(fmt::format("the mouse at {} cannot have picked {} as its cheese",
                               to_text(mouse), to_text(target)));
}

}  // namespace

void require_valid(const Game& game) {
  require_in_range(start_of(game), 1);
  std::vector<Cell> pieces = game.cheeses;
  pieces.insert(pieces.end(), game.cats.begin(), game.cats.end());
  pieces.insert(pieces.end(), game.mice.begin(), game.mice.end());
  require_apart(std::move(pieces), "each must start on a cell of its own");
}

void require_valid(const State& state) {
  require_in_range(state, 0);
  const auto& [mice, cheeses, targets] = state.world;
  require_apart(cheeses, "each cheese needs a cell of its own");
  const bool keeps = state.rules.readings.mouse_target == MouseTarget::keep;
  if (targets.size() != (keeps ? mice.size() : 0)) {
    throw InputError("each mouse has a target under mouse-target: keep, and none otherwise");
  }
  if (ending(state.world)) return;
  for (std::size_t index = 0; index < mice.size(); ++index) {
    if (!mice[index]) continue;
    const Cell mouse = *mice[index];
    if (std::ranges::count(cheeses, mouse) != 0) {
      throw InputError(
          fmt::format("the mouse at {} is on a cheese that it would have eaten", to_text(mouse)));
    }
    if (std::ranges::count(state.cats, mouse) != 0) {
      throw InputError(
          fmt::format("the mouse at {} is on a cat that would have caught it", to_text(mouse)));
    }
    if (keeps && targets[index]) require_possible_target(mouse, *targets[index], cheeses);
  }
}

}  // namespace catmouse::hunt
