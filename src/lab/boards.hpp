#pragma once

/// Seeded random boards. Board `number` of a seed depends on nothing else but its recipe, and is
/// the same on every platform and in every release, so the order of the draws may never change.

#include <cstdint>
#include <optional>

#include "catmouse/duel.hpp"
#include "catmouse/hunt.hpp"
#include "core/setting.hpp"

namespace catmouse::lab {

/// A fresh seed that is short enough to type, and for a spreadsheet to keep.
std::uint64_t draw_seed();

struct HuntRecipe {
  Size size{12, 12};
  int cats = 1;
  int mice = 1;
  int cheeses = 3;
  // These do not affect where the pieces go.
  int mouse_speed = 1;
  hunt::Readings readings{};

  /// Takes those of the values that are for the hunt's settings.
  void apply(const Settings& values);

  friend bool operator==(const HuntRecipe&, const HuntRecipe&) = default;
};

/// For boards of a game's size, numbers of pieces and rules.
HuntRecipe recipe_like(const hunt::Game& game);

/// Throws InputError for a number out of range, or more pieces than cells.
void require_valid(const HuntRecipe& recipe);

/// Puts every piece on a cell of its own. Boards count from 1.
hunt::Game random_hunt(const HuntRecipe& recipe, std::uint64_t seed, std::uint64_t number = 1);

struct DuelRecipe {
  /// A jump that is not given is drawn from 1 to this, as in LeetCode's tests.
  static constexpr int longest_drawn_jump = 8;

  Size size{8, 8};
  /// The chance that a cell with no piece is a wall.
  double walls = 0.2;
  /// They do not affect the grid.
  Settings settings;
};

/// Throws InputError for a number out of range, or fewer than three cells.
void require_valid(const DuelRecipe& recipe);

/// Puts mouse, cat and food on three different cells, which walls may cut off from each other.
/// Boards count from 1.
duel::Game random_duel(const DuelRecipe& recipe, std::uint64_t seed, std::uint64_t number = 1);

}  // namespace catmouse::lab
