#include "lab/trials/duel_mistakes.hpp"

#include <array>
#include <vector>

#include "duel/rules.hpp"
#include "lab/trials/places.hpp"

namespace catmouse::lab {
namespace {

// A mouse that may not stay is not among them. The cat could answer a stay with its own, so the
// mouse never needs one.
constexpr auto known_mistakes = std::to_array<DuelMistake>({
    {.clause = "the cat may not stay where it is", .cat_must_move = true},
    {.clause = "neither player may stay where it is",
     .mouse_must_move = true,
     .cat_must_move = true},
    {.clause = "the mouse may not jump over the cat", .cat_bars_jumps = true},
    {.clause = "a jump may cross a wall", .mouse_crosses_walls = true, .cat_crosses_walls = true},
    {.clause = "the mouse may jump across a wall", .mouse_crosses_walls = true},
    {.clause = "the cat may jump across a wall", .cat_crosses_walls = true},
    {.clause = "the mouse wins on the food even if the cat got there first",
     .cat_ignores_food = true},
    {.clause = "the cat may not land on the food", .cat_barred_from_food = true},
    {.clause = "the two only race for the food, and the cat never catches the mouse",
     .cat_never_catches = true},
    {.clause = "the cat moves first, and so wins a tied race", .cat_moves_first = true},
    {.clause = "the mouse wins a game that never ends", .mouse_wins_endless = true},
    {.clause = "the cat's and the mouse's jumps are swapped", .jumps_swapped = true},
    {.clause = "the longest jump is one cell too short", .jumps_one_short = true},
    {.clause = "a jump must have its full length", .only_full_jumps = true},
});

/// A set of the cat's cells.
using Cats = Places;

/// For each of the mouse's cells, the cats that it beats.
using Beaten = std::array<Cats, 64>;

class MistakenDuel {
 public:
  MistakenDuel(const DuelMistake& mistake, const duel::Arena& arena)
      : mistake_(mistake), arena_(arena), food_(arena.grid.size().index_of(arena.food)) {
    for (int cell = 0; cell < arena.grid.size().cell_count(); ++cell) {
      if (!arena.grid.is_floor(arena.grid.size().cell_at(cell))) continue;
      floor_.push_back(cell);
      mouse_moves_.at(cell) = moves(Side::mouse, cell);
      for (const Move& move : moves(Side::cat, cell)) cat_moves_.at(cell) |= only(move.to);
    }
  }

  Beaten solve() const {
    Beaten mouse_to_move{};
    Beaten cat_to_move{};
    if (mistake_.mouse_wins_endless) cat_to_move.fill(~Cats{0});
    while (true) {
      const Beaten before = cat_to_move;
      for (const int mouse : floor_) {
        Cats beaten = 0;
        for (const auto [to, crossed] : mouse_moves_.at(mouse)) {
          const Cats after = (to == food_ ? ~Cats{0} : before.at(to)) & ~winners(to);
          beaten |= after & ~(mistake_.cat_bars_jumps ? crossed : 0);
        }
        mouse_to_move.at(mouse) = beaten & ~winners(mouse);
        cat_to_move.at(mouse) = unable_to_leave(mouse_to_move.at(mouse));
      }
      if (cat_to_move == before) return mistake_.cat_moves_first ? cat_to_move : mouse_to_move;
    }
  }

 private:
  struct Move {
    int to;
    Cats crossed;
  };

  std::vector<Move> moves(Side side, int from) const {
    const bool is_mouse = side == Side::mouse;
    const int jump = duel::jump_of(arena_, mistake_.jumps_swapped ? opponent(side) : side) -
                     (mistake_.jumps_one_short ? 1 : 0);
    const bool crosses = is_mouse ? mistake_.mouse_crosses_walls : mistake_.cat_crosses_walls;
    const Size size = arena_.grid.size();
    std::vector<Move> found;
    for (const Offset direction : compass) {
      Cats crossed = 0;
      Cell to = size.cell_at(from) + direction;
      for (int length = 1; length <= jump && size.contains(to); ++length, to = to + direction) {
        const bool lands = arena_.grid.is_floor(to);
        if (!lands && !crosses) break;
        const bool barred = !is_mouse && mistake_.cat_barred_from_food && to == arena_.food;
        if (lands && !barred && (length == jump || !mistake_.only_full_jumps)) {
          found.push_back({size.index_of(to), crossed});
        }
        crossed |= only(size.index_of(to));
      }
    }
    const bool must_move = is_mouse ? mistake_.mouse_must_move : mistake_.cat_must_move;
    if (found.empty() || !must_move) found.push_back({from, 0});
    return found;
  }

  /// The cats that have won against a mouse on that cell.
  Cats winners(int mouse) const {
    return (mistake_.cat_never_catches || mouse == food_ ? 0 : only(mouse)) |
           (mistake_.cat_ignores_food ? 0 : only(food_));
  }

  Cats unable_to_leave(Cats beaten) const {
    Cats trapped = 0;
    for (const int cat : floor_) trapped |= (cat_moves_.at(cat) & ~beaten) == 0 ? only(cat) : 0;
    return trapped;
  }

  const DuelMistake& mistake_;
  const duel::Arena& arena_;
  int food_;
  std::vector<int> floor_;
  std::array<std::vector<Move>, 64> mouse_moves_;
  std::array<Cats, 64> cat_moves_{};
};

}  // namespace

std::span<const DuelMistake> duel_mistakes() { return known_mistakes; }

bool mouse_wins_under(const DuelMistake& mistake, const duel::Game& game) {
  const Size size = game.arena.grid.size();
  const Beaten beaten = MistakenDuel(mistake, game.arena).solve();
  return (beaten.at(size.index_of(game.start.mouse)) & only(size.index_of(game.start.cat))) != 0;
}

}  // namespace catmouse::lab
