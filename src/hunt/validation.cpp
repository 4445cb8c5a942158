#include <fmt/format.h>

#include <algorithm>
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
  const auto& [mice, cheeses] = state.world;
  require_valid(state.size);
  require_count(state.cats.size(), 1, Game::max_cats, "cat", "cats");
  require_count(mice.size(), 1, Game::max_mice, "mouse", "mice");
  require_count(cheeses.size(), least_cheeses, Game::max_cheeses, "cheese", "cheeses");
  if (state.mouse_speed < 1 || state.mouse_speed > Game::max_mouse_speed) {
    throw InputError(fmt::format("mouse-speed must be from 1 to {}, not {}", Game::max_mouse_speed,
                                 state.mouse_speed));
  }
  for (const Cell cat : state.cats) require_inside(state.size, cat, "cat");
  for (const std::optional<Cell>& mouse : mice) {
    if (mouse) require_inside(state.size, *mouse, "mouse");
  }
  for (const Cell cheese : cheeses) require_inside(state.size, cheese, "cheese");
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
  const auto& [mice, cheeses] = state.world;
  require_apart(cheeses, "each cheese needs a cell of its own");
  for (const std::optional<Cell>& mouse : mice) {
    if (mouse && std::ranges::find(cheeses, *mouse) != cheeses.end()) {
      throw InputError(
          fmt::format("the mouse at {} is on a cheese that it would have eaten", to_text(*mouse)));
    }
  }
}

}  // namespace catmouse::hunt
