#include "lab/random_pursuit.hpp"

#include <algorithm>
#include <utility>

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "lab/boards.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::lab {

void require_valid(const PursuitRecipe& recipe) {
  catmouse::require_valid(recipe.size);
  const bool is_chance = recipe.walls >= 0 && recipe.walls <= 1;
  if (!is_chance) throw InputError("walls must be from 0 to 1");
  pursuit::require_cat_count(recipe.cats);
  if (recipe.foods < 0) throw InputError("foods must be 0 or more");
}

pursuit::Game random_pursuit(const PursuitRecipe& recipe, std::uint64_t seed,
                             std::uint64_t number) {
  require_valid(recipe);
  hunt::Game pieces =
      random_hunt({.size = recipe.size, .cats = recipe.cats, .cheeses = std::max(recipe.foods, 1)},
                  seed, number);
  pieces.cheeses.resize(recipe.foods);

  Grid grid(recipe.size);
  Random random(~seed, number);
  for (int index = 0; index < recipe.size.cell_count(); ++index) {
    grid.set_wall(recipe.size.cell_at(index), random.fraction() < recipe.walls);
  }
  const auto clear = [&](Cell cell) {
    grid.set_wall(cell, false);
    return recipe.size.index_of(cell);
  };
  pursuit::Game game = pursuit::settings().blank_game(recipe.settings);
  game.start.mouse = clear(pieces.mice.front());
  for (const Cell cat : pieces.cats) game.start.cats.push_back(clear(cat));
  for (const Cell food : pieces.cheeses) game.arena.food.push_back(clear(food));
  game.arena.board = std::move(grid);
  return game;
}

}  // namespace catmouse::lab
