#include "cli/deal_flags.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/values.hpp"
#include "lab/experiment.hpp"

namespace catmouse::cli {

void DealFlags::declare(Arguments& arguments) {
  arguments.option("--count", "N", fmt::format("How many boards (default: {})", count),
                   [this](std::string_view text) {
                     count = parse_unsigned(text, 1, lab::Experiment::max_count);
                   });
  arguments.option("--seed", "N", "Always gives the same boards (default: one is drawn and shown)",
                   [this](std::string_view text) { seed = parse_unsigned(text); });
}

std::uint64_t DealFlags::seed_or_draw() const {
  if (seed) return *seed;
  const std::uint64_t drawn = lab::draw_seed();
  report_note(fmt::format("Drew a seed: repeat this with --seed {}", drawn));
  return drawn;
}

void declare_piece_counts(Arguments& arguments, lab::HuntRecipe& recipe) {
  const auto declare = [&](std::string_view name, int& count, int most) {
    arguments.option(fmt::format("--{}", name), "N",
                     fmt::format("How many {} on a board (default: {})", name, count),
                     [&count, most](std::string_view text) { count = parse_int(text, 1, most); });
  };
  declare("cats", recipe.cats, hunt::Game::max_cats);
  declare("mice", recipe.mice, hunt::Game::max_mice);
  declare("cheeses", recipe.cheeses, hunt::Game::max_cheeses);
}

void declare_hunt_recipe(Arguments& arguments, lab::HuntRecipe& recipe) {
  arguments.option("--size", "ROWSxCOLS", "The size of the boards (default: 12x12)",
                   [&recipe](std::string_view text) { recipe.size = parse_size(text); });
  declare_piece_counts(arguments, recipe);
}

}  // namespace catmouse::cli
