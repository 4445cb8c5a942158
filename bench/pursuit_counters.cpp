#include "pursuit_counters.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/cell_set.hpp"

namespace catmouse::bench {
namespace {

/// In a counter: the cats win the same position with them to move.
constexpr std::uint8_t cats_win = 0x80;

class VerdictCounters {
 public:
  explicit VerdictCounters(const Graph& graph) : graph_(graph) {
    const int size = graph.vertex_count();
    if (size > most) throw std::runtime_error("too many vertices for problem 913");
    std::array<std::uint8_t, most> cat_degrees{};
    for (int cat = 0; cat < size; ++cat) cat_degrees[cat] = graph.neighbours(cat).size();
    for (const int cat : graph.neighbours(hole)) --cat_degrees[cat];
    for (int mouse = 0; mouse < size; ++mouse) {
      counters_[mouse_turn][mouse].fill(graph.neighbours(mouse).size());
      counters_[cat_turn][mouse] = cat_degrees;
      counters_[cat_turn][mouse][hole] = 0;
    }
    for (int cat = 1; cat < size; ++cat) {
      for (const int turn : {mouse_turn, cat_turn}) {
        settle(turn, hole, cat, mouse_turn);
        settle(turn, cat, cat, cat_turn);
      }
    }
  }

  std::optional<Side> winner() {
    for (std::size_t next = 0; next < queued_ && !winner_; ++next) {
      const auto [turn, mouse, cat, won_by] = queue_[next];
      if (turn == cat_turn) {
        for (const int from : graph_.neighbours(mouse)) count(mouse_turn, from, cat, won_by);
      } else {
        for (const int from : graph_.neighbours(cat)) count(cat_turn, mouse, from, won_by);
      }
    }
    return winner_;
  }

 private:
  static constexpr int most = 50;
  static constexpr int hole = 0;
  static constexpr int mouse_turn = 0;
  static constexpr int cat_turn = 1;

  /// A counter of 0 marks a position that is settled, or that cannot be.
  void count(int turn, int mouse, int cat, int won_by) {
    std::uint8_t& counter = counters_[turn][mouse][cat];
    if (counter != 0 && (turn == won_by || --counter == 0)) settle(turn, mouse, cat, won_by);
  }

  void settle(std::uint8_t turn, std::uint8_t mouse, std::uint8_t cat, std::uint8_t won_by) {
    counters_[turn][mouse][cat] = 0;
    queue_[queued_++] = {turn, mouse, cat, won_by};
    if (turn == mouse_turn && mouse == 1 && cat == 2) {
      winner_ = won_by == mouse_turn ? Side::mouse : Side::cat;
    }
  }

  const Graph& graph_;
  std::array<std::array<std::array<std::uint8_t, most>, most>, 2> counters_;
  std::array<std::array<std::uint8_t, 4>, 2 * most * most> queue_;
  std::size_t queued_ = 0;
  std::optional<Side> winner_;
};

}  // namespace

template <int Cats>
std::optional<int> CaptureCounters<Cats>::rounds(const Moves& moves) {
  moves_ = &moves;
  places_ = moves.size();
  reset();
  // A cat steps onto the mouse: the first round.
  std::size_t placement = 0;
  add_captures<0>({}, placement);
  for (int round = 1; !next_lost_.empty(); ++round) {
    std::swap(lost_, next_lost_);
    next_lost_.clear();
    for (const Lost& lost : lost_) {
      take_back<Cats>(lost.cats, lost.mouse);
      if (cornered_) return round;
    }
  }
  return std::nullopt;
}

template <int Cats>
void CaptureCounters<Cats>::reset() {
  below_[0].assign(places_ + 1, 1);
  for (int cats = 1; cats <= Cats; ++cats) {
    below_[cats].assign(places_ + 1, 0);
    for (std::size_t place = 1; place <= places_; ++place) {
      below_[cats][place] = below_[cats][place - 1] + below_[cats - 1][place];
    }
  }
  for (int moved = 1; moved < Cats; ++moved) {
    const std::size_t bits = places_ * below_[moved].back() * below_[Cats - moved].back();
    seen_[moved].assign(bits / word_bits + 1, 0);
  }
  degrees_.clear();
  for (const auto& moves : *moves_) degrees_.push_back(moves.size());
  counters_.resize(places_ * below_[Cats].back());
  starts_left_.assign(below_[Cats].back(), places_);
  next_lost_.clear();
  cornered_ = false;
}

/// Goes through the placements in order, from the highest cat down, and sets their counters.
template <int Cats>
template <int Placed>
void CaptureCounters<Cats>::add_captures(Team cats, std::size_t& placement) {
  if constexpr (Placed < Cats) {
    constexpr int cat = Cats - 1 - Placed;
    std::size_t end = places_;
    if constexpr (Placed > 0) end = cats[cat + 1] + 1;
    for (cats[cat] = 0; cats[cat] < end; ++cats[cat]) add_captures<Placed + 1>(cats, placement);
  } else {
    std::uint8_t* const row = &counters_[placement * places_];
    std::ranges::copy(degrees_, row);
    // A mouse on a cat has lost already, so its counter must never run out.
    for (const std::uint16_t cat : cats) row[cat] = cats_win - 1;
    for (const std::uint16_t cat : cats) {
      if ((row[cat] & cats_win) != 0) continue;
      next_lost_.push_back({cats, cat});
      record_win(cats, placement, cat);
    }
    ++placement;
  }
}

/// The first `Moved` cats have moved and the others have not, and each group is sorted. Takes back
/// the move of the highest that has.
template <int Cats>
template <int Moved>
void CaptureCounters<Cats>::take_back(const Team& cats, std::uint16_t mouse) {
  constexpr int still_moved = Moved - 1;
  std::size_t first = 0;
  for (int cat = 0; cat < still_moved; ++cat) first += below_[cat + 1][cats[cat]];
  first *= below_[Cats - still_moved].back();
  for (const std::uint16_t from : (*moves_)[cats[still_moved]]) {
    Team before = cats;
    std::uint16_t carried = from;
    std::size_t row = first;
    for (int cat = still_moved; cat < Cats; ++cat) {
      before[cat] = cat + 1 < Cats ? std::min(carried, cats[cat + 1]) : carried;
      if (cat + 1 < Cats) carried = std::max(carried, cats[cat + 1]);
      row += below_[cat - still_moved + 1][before[cat]];
    }
    const std::size_t index = row * places_ + mouse;
    if constexpr (still_moved == 0) {
      if ((counters_[index] & cats_win) == 0) record_win(before, row, mouse);
    } else if (Word& word = seen_[still_moved][index / word_bits];
               (word >> index % word_bits & 1U) == 0) {
      word |= Word{1} << index % word_bits;
      take_back<still_moved>(before, mouse);
    }
  }
}

template <int Cats>
void CaptureCounters<Cats>::record_win(const Team& cats, std::size_t placement,
                                       std::uint16_t mouse) {
  std::uint8_t* const row = &counters_[placement * places_];
  row[mouse] |= cats_win;
  if (--starts_left_[placement] == 0) cornered_ = true;
  for (const std::uint16_t from : (*moves_)[mouse]) {
    if (--row[from] == cats_win) next_lost_.push_back({cats, from});
  }
}

template class CaptureCounters<2>;
template class CaptureCounters<3>;
template class CaptureCounters<4>;

NumberCounters::Found NumberCounters::number(std::span<const std::uint64_t> rows) {
  moves_.resize(rows.size());
  for (int from = 0; from < std::ssize(rows); ++from) {
    moves_[from].clear();
    for_each_bit(rows[from] | bit_of(from), [&](int to) { moves_[from].push_back(to); });
  }
  if (const auto rounds = one_.rounds(moves_)) return {1, *rounds};
  if (const auto rounds = two_.rounds(moves_)) return {2, *rounds};
  if (const auto rounds = three_.rounds(moves_)) return {3, *rounds};
  throw std::runtime_error("a graph needs more than three cats");
}

std::optional<Side> counter_verdict(const Graph& graph) { return VerdictCounters(graph).winner(); }

}  // namespace catmouse::bench
