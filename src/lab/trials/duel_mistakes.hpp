#pragma once

/// The ways in which solutions misread the duel's rules. They pick out the boards on which one rule
/// decides, and explain a program's answers. No right answer ever comes from here.

#include <span>
#include <string_view>

#include "catmouse/duel.hpp"

namespace catmouse::lab {

struct DuelMistake {
  /// Completes "Its answers are those of a game in which ...".
  std::string_view clause;

  bool mouse_must_move = false;
  bool cat_must_move = false;
  bool cat_bars_jumps = false;
  bool mouse_crosses_walls = false;
  bool cat_crosses_walls = false;
  bool cat_ignores_food = false;
  bool cat_barred_from_food = false;
  bool cat_never_catches = false;
  bool cat_moves_first = false;
  bool mouse_wins_endless = false;
  bool jumps_swapped = false;
  bool jumps_one_short = false;
  bool only_full_jumps = false;
};

std::span<const DuelMistake> duel_mistakes();

/// Whether the mouse wins under that mistake, with no turn limit. The board has at most 64 cells.
bool mouse_wins_under(const DuelMistake& mistake, const duel::Game& game);

}  // namespace catmouse::lab
