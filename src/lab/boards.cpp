#include "lab/boards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>
#include <vector>

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "duel/settings.hpp"
#include "hunt/settings.hpp"

namespace catmouse::lab {
namespace {

/// Deals cells that have not been dealt before.
class CellDealer {
 public:
  CellDealer(Size size, Random& random) : size_(size), random_(random) {}

  Cell deal() {
    for (;;) {
      const int index = random_.below(size_.cell_count());
      if (dealt_.insert(index).second) return size_.cell_at(index);
    }
  }

  /// In reading order.
  std::vector<Cell> deal(int count) {
    std::vector<Cell> cells(count);
    for (Cell& cell : cells) cell = deal();
    std::ranges::sort(cells);
    return cells;
  }

 private:
  Size size_;
  Random& random_;
  std::set<int> dealt_;
};

void require_up_to(int most, int value, std::string_view name) {
  if (value >= 1 && value <= most) return;
  throw InputError(fmt::format("{} must be from 1 to {}, not {}", name, most, value));
}

void require_room(Size size, int pieces) {
  catmouse::require_valid(size);
  if (pieces <= size.cell_count()) return;
  throw InputError(fmt::format("{} pieces do not fit on a {} board", pieces, to_text(size)));
}

}  // namespace

std::uint64_t draw_seed() { return std::random_device{}() % 1'000'000'000; }

void HuntRecipe::apply(const Settings& values) {
  hunt::Game game{.mouse_speed = mouse_speed, .readings = readings};
  hunt::settings().apply(values, game);
  mouse_speed = game.mouse_speed;
  readings = game.readings;
}

HuntRecipe recipe_like(const hunt::Game& game) {
  return {.size = game.size,
          .cats = static_cast<int>(game.cats.size()),
          .mice = static_cast<int>(game.mice.size()),
          .cheeses = static_cast<int>(game.cheeses.size()),
          .mouse_speed = game.mouse_speed,
          .readings = game.readings};
}

void require_valid(const HuntRecipe& recipe) {
  require_up_to(hunt::Game::max_cats, recipe.cats, "cats");
  require_up_to(hunt::Game::max_mice, recipe.mice, "mice");
  require_up_to(hunt::Game::max_cheeses, recipe.cheeses, "cheeses");
  require_up_to(hunt::Game::max_mouse_speed, recipe.mouse_speed, "mouse-speed");
  require_room(recipe.size, recipe.cats + recipe.mice + recipe.cheeses);
}

hunt::Game random_hunt(const HuntRecipe& recipe, std::uint64_t seed, std::uint64_t number) {
  require_valid(recipe);
  Random random(seed, number);
  CellDealer dealer(recipe.size, random);
  return {.size = recipe.size,
          .cats = dealer.deal(recipe.cats),
          .mice = dealer.deal(recipe.mice),
          .cheeses = dealer.deal(recipe.cheeses),
          .mouse_speed = recipe.mouse_speed,
          .readings = recipe.readings};
}

void require_valid(const DuelRecipe& recipe) {
  require_room(recipe.size, 3);
  const bool is_chance = recipe.walls >= 0 && recipe.walls <= 1;
  if (!is_chance) throw InputError("walls must be from 0 to 1");
}

duel::Game random_duel(const DuelRecipe& recipe, std::uint64_t seed, std::uint64_t number) {
  require_valid(recipe);
  Random random(seed, number);
  const int cat_jump = random.between(1, DuelRecipe::longest_drawn_jump);
  const int mouse_jump = random.between(1, DuelRecipe::longest_drawn_jump);
  CellDealer dealer(recipe.size, random);
  duel::Game game{.arena = {Grid(recipe.size), dealer.deal(), cat_jump, mouse_jump},
                  .start = {.mouse = dealer.deal(), .cat = dealer.deal()}};
  duel::settings().apply(recipe.settings, game);
  Grid& grid = game.arena.grid;
  for (int row = 0; row < recipe.size.rows; ++row) {
    for (int col = 0; col < recipe.size.cols; ++col) {
      grid.set_wall({row, col}, random.fraction() < recipe.walls);
    }
  }
  for (const Cell piece : {game.arena.food, game.start.mouse, game.start.cat}) {
    grid.set_wall(piece, false);
  }
  return game;
}

}  // namespace catmouse::lab
