#pragma once

/// The flags of the commands that deal seeded boards.

#include <cstdint>
#include <optional>

#include "cli/command.hpp"
#include "lab/boards.hpp"

namespace catmouse::cli {

/// --count and --seed.
struct DealFlags {
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;

  void declare(Arguments& arguments);

  /// The seed that was given, or a new one, which is shown.
  std::uint64_t seed_or_draw() const;
};

/// --cats, --mice and --cheeses.
void declare_piece_counts(Arguments& arguments, lab::HuntRecipe& recipe);
/// Those, and --size.
void declare_hunt_recipe(Arguments& arguments, lab::HuntRecipe& recipe);

}  // namespace catmouse::cli
