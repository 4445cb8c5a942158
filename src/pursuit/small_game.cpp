#include "pursuit/small_game.hpp"

#include <array>

#include "core/cell_set.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::pursuit {
namespace {

/// A set of places for each place.
using Sets = std::array<Word, word_bits>;

Word union_over(Word places, const Sets& sets) {
  Word all = 0;
  for_each_bit(places, [&](int place) { all |= sets[place]; });
  return all;
}

/// Where a piece can go from each place, and where it can have come from.
struct SmallMoves {
  Sets to{};
  Sets from{};
};

SmallMoves edges_of(const Board& board, const Shape& shape, Word places) {
  SmallMoves edges;
  for_each_bit(places, [&](int place) {
    Word to = 0;
    for_each_neighbour(board, shape, place, [&](unsigned next) { to |= Word{1} << next; });
    edges.to[place] = to;
  });
  const auto* graph = std::get_if<Graph>(&board);
  if (graph ? !graph->one_way_edge() : shape.kind() != Shape::Kind::leaps) {
    edges.from = edges.to;
    return edges;
  }
  for_each_bit(places, [&](int place) {
    for_each_bit(edges.to[place], [&](int next) { edges.from[next] |= bit_of(place); });
  });
  return edges;
}

/// Turns a side's edges into its options.
void apply_rules(SmallMoves& moves, Word places, Word barred, bool may_pass) {
  for_each_bit(places, [&](int place) {
    moves.to[place] &= ~barred;
    const Word stay = may_pass || moves.to[place] == 0 ? bit_of(place) : 0;
    moves.to[place] |= stay;
    moves.from[place] |= stay;
  });
}

/// The table's method, with a list of the rows that are out of date in place of sweeps.
class SmallGame {
 public:
  explicit SmallGame(const Game& game) : start_(game.start) {
    const Arena& arena = game.arena;
    const auto* grid = std::get_if<Grid>(&arena.board);
    Word places = ~Word{0} >> (word_bits - place_limit(arena.board));
    if (grid) places &= grid->floor_bits().front();
    for (const int place : arena.food) food_ |= bit_of(place);
    const Word barred = is_barred_from_food(arena, Side::cat) ? food_ : 0;
    const Word winning = arena.cat_on_food == CatOnFood::wins ? food_ : 0;

    mouse_ = edges_of(arena.board, arena.mouse_moves, places);
    cat_ = arena.cat_moves == arena.mouse_moves ? mouse_
                                                : edges_of(arena.board, arena.cat_moves, places);
    apply_rules(mouse_, places, 0, arena.mouse_pass);
    apply_rules(cat_, places, barred, arena.cat_pass);
    for_each_bit(places & ~winning, [&](int cat) { open_[cat] = places & ~bit_of(cat); });

    wins_.stale = survives_.stale = places & ~barred;
    survives_.to_move = open_;
    survives_.held.fill(places);
  }

  /// The two proofs take turns, so that a short one is not kept waiting.
  std::optional<Side> winner() {
    while ((wins_.stale | survives_.stale) != 0) {
      update(wins_, [&](int cat, Word gained) {
        return union_over(gained, mouse_.from) | food_ | wins_.to_move[cat];
      });
      if (holds_start(wins_)) return Side::mouse;
      update(survives_, [&](int cat, Word lost) { return still_safe(cat, lost); });
      if (!holds_start(survives_)) return Side::cat;
    }
    return std::nullopt;
  }

 private:
  /// For each place of the cat, a set of the mouse's: with the mouse to move, and with the cat.
  struct Proof {
    Sets to_move{};
    Sets held{};
    /// The cat's places whose `held` may be out of date.
    Word stale = 0;
  };

  Word held_at(const Proof& proof, int cat) const {
    Word common = ~Word{0};
    for_each_bit(cat_.to[cat], [&](int next) { common &= proof.to_move[next]; });
    return (common | food_) & open_[cat];
  }

  bool holds_start(const Proof& proof) const {
    const int cat = start_.cats.front();
    const Word set = start_.to_move == Side::mouse ? proof.to_move[cat] : held_at(proof, cat);
    return (set & bit_of(start_.mouse)) != 0;
  }

  /// `move_mouse` gives a row of `to_move` from the places by which `held` has changed.
  template <typename MoveMouse>
  void update(Proof& proof, MoveMouse move_mouse) {
    for_each_bit(proof.stale, [&](int cat) {
      proof.stale &= ~bit_of(cat);
      const Word held = held_at(proof, cat);
      const Word change = held ^ proof.held[cat];
      proof.held[cat] = held;
      const Word to_move = move_mouse(cat, change) & open_[cat];
      proof.stale |= to_move == proof.to_move[cat] ? 0 : cat_.from[cat];
      proof.to_move[cat] = to_move;
    });
  }

  Word still_safe(int cat, Word lost) const {
    Word safe = survives_.to_move[cat];
    const Word held = survives_.held[cat];
    for_each_bit(union_over(lost, mouse_.from) & safe & ~food_,
                 [&](int mouse) { safe ^= (mouse_.to[mouse] & held) == 0 ? bit_of(mouse) : 0; });
    return safe;
  }

  const Position& start_;
  Word food_ = 0;
  SmallMoves mouse_;
  SmallMoves cat_;
  /// For each place of the cat, where the mouse can be with the cat not yet the winner.
  Sets open_{};
  Proof wins_;
  Proof survives_;
};

}  // namespace

bool is_small(const Game& game) {
  return game.start.cats.size() == 1 && place_limit(game.arena.board) <= word_bits;
}

std::optional<Side> small_winner(const Game& game) { return SmallGame(game).winner(); }

}  // namespace catmouse::pursuit
