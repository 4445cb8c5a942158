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

/// union_over() with no branch, from a table for each few bits of the set.
class Unions {
 public:
  explicit Unions(const Sets& sets) {
    for (int place = 0; place < word_bits; ++place) {
      auto& table = tables_[place / bits_each];
      const int half = 1 << place % bits_each;
      table[0] = 0;
      for (int lower = 0; lower < half; ++lower) table[half + lower] = table[lower] | sets[place];
    }
  }

  Word over(Word places) const {
    Word all = 0;
    for (const auto& table : tables_) {
      all |= table[places % table.size()];
      places >>= bits_each;
    }
    return all;
  }

 private:
  static constexpr int bits_each = 6;

  std::array<std::array<Word, 1 << bits_each>, (word_bits + bits_each - 1) / bits_each> tables_;
};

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

/// The table's method, with a set of the rows that are out of date in place of sweeps.
class SmallGame {
 public:
  explicit SmallGame(const Game& game) : start_(game.start) {
    const Arena& arena = game.arena;
    const auto* grid = std::get_if<Grid>(&arena.board);
    places_ = ~Word{0} >> (word_bits - place_limit(arena.board));
    if (grid) places_ &= grid->floor_bits().front();
    for (const int place : arena.food) food_ |= bit_of(place);
    const Word barred = is_barred_from_food(arena, Side::cat) ? food_ : 0;
    if (arena.cat_on_food == CatOnFood::wins) cat_goals_ = food_;

    mouse_ = edges_of(arena.board, arena.mouse_moves, places_);
    cat_ = arena.cat_moves == arena.mouse_moves ? mouse_
                                                : edges_of(arena.board, arena.cat_moves, places_);
    apply_rules(mouse_, places_, 0, arena.mouse_pass);
    apply_rules(cat_, places_, barred, arena.cat_pass);
  }

  std::optional<Side> winner() const {
    if (mouse_outruns_cat()) return Side::mouse;
    const Unions mouse_from(mouse_.from);
    Proof wins{.stale = places_};
    Proof survives{.stale = places_};
    for_each_bit(places_, [&](int cat) { survives.rows[cat] = open_at(cat); });
    // The two proofs take turns, so that a short one is not kept waiting.
    while ((wins.stale | survives.stale) != 0) {
      update(wins, mouse_from);
      if (holds_start(wins)) return Side::mouse;
      update(survives, mouse_from);
      if (!holds_start(survives)) return Side::cat;
    }
    return std::nullopt;
  }

 private:
  struct Proof {
    /// For each place of the cat, a set of places of a mouse that is to move.
    Sets rows{};
    Word stale = 0;
  };

  /// Whether the mouse has a way to food that keeps clear of wherever the cat can have got to.
  bool mouse_outruns_cat() const {
    Word mouse = bit_of(start_.mouse);
    Word cat = bit_of(start_.cats.front());
    Word visited = mouse;
    Word threatened = cat;
    for (Side side = start_.to_move; mouse != 0 && (cat & cat_goals_) == 0; side = opponent(side)) {
      if ((mouse & food_) != 0) return true;
      if (side == Side::mouse) {
        mouse = union_over(mouse, mouse_.to) & ~visited;
        visited |= mouse;
      } else {
        cat = union_over(cat, cat_.to) & ~threatened;
        threatened |= cat;
      }
      mouse &= ~threatened;
    }
    return false;
  }

  /// Where the mouse can be with the cat not yet the winner.
  Word open_at(int cat) const {
    return (cat_goals_ & bit_of(cat)) != 0 ? 0 : places_ ^ bit_of(cat);
  }

  /// A row with the cat to move.
  Word held_at(const Proof& proof, int cat) const {
    Word common = ~Word{0};
    for_each_bit(cat_.to[cat], [&](int next) { common &= proof.rows[next]; });
    return (common | food_) & open_at(cat);
  }

  bool holds_start(const Proof& proof) const {
    const int cat = start_.cats.front();
    const Word row = start_.to_move == Side::mouse ? proof.rows[cat] : held_at(proof, cat);
    return (row & bit_of(start_.mouse)) != 0;
  }

  void update(Proof& proof, const Unions& mouse_from) const {
    Word stale = proof.stale;
    for_each_bit(proof.stale, [&](int cat) {
      const Word row = (mouse_from.over(held_at(proof, cat)) | food_) & open_at(cat);
      const Word changed = row == proof.rows[cat] ? 0 : ~Word{0};
      stale = (stale & ~bit_of(cat)) | (cat_.from[cat] & changed);
      proof.rows[cat] = row;
    });
    proof.stale = stale;
  }

  const Position& start_;
  Word places_ = 0;
  Word food_ = 0;
  /// Where the cat has won by standing.
  Word cat_goals_ = 0;
  SmallMoves mouse_;
  SmallMoves cat_;
};

}  // namespace

bool is_small(const Game& game) {
  return game.start.cats.size() == 1 && place_limit(game.arena.board) <= word_bits;
}

std::optional<Side> small_winner(const Game& game) { return SmallGame(game).winner(); }

}  // namespace catmouse::pursuit
