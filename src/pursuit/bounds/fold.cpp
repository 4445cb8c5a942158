#include "pursuit/bounds/fold.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "core/cell_set.hpp"

namespace catmouse::pursuit {
namespace {

/// A board from which places are removed.
class Remainder {
 public:
  explicit Remainder(const MoveLists& moves)
      : moves_(moves),
        effort_(std::numeric_limits<std::int64_t>::max(), moves.budget()),
        degrees_(moves.size(), moves.budget()),
        skipped_(moves.size(), moves.budget()),
        rows_(moves.budget()),
        words_((moves.size() + word_bits - 1) / word_bits),
        count_(moves.size()),
        move_count_(moves.move_count()) {
    for (int place = 0; place < count_; ++place) degrees_[place] = std::ssize(moves[place]);
    // On a dense board, rows of bits are both smaller and quicker than the lists.
    if (move_count_ / count_ < 2 * words_) return;
    rows_.resize(count_ * words_);
    for (int from = 0; from < count_; ++from) {
      for (const int to : moves[from]) insert(&rows_[from * words_], to);
    }
  }

  bool has(int place) const { return degrees_[place] > 0; }
  /// The moves that are left to it, of which staying is one.
  int degree(int place) const { return degrees_[place]; }
  int count() const { return count_; }
  bool is_clique() const { return move_count_ == static_cast<std::uint64_t>(count_) * count_; }

  /// The moves of a place that is left. Some lead to places that have gone.
  std::span<const int> moves_of(int place) {
    while (!has(moves_[place][skipped_[place]])) ++skipped_[place];
    return moves_[place].subspan(skipped_[place]);
  }

  /// Another place that is at or next to all the neighbours of this one, and that `suits`.
  template <typename Suits>
  std::optional<int> cover_of(int place, Suits suits) {
    const auto moves = moves_of(place);
    effort_.spend(moves.size());
    int narrowest = -1;
    for (const int next : moves) {
      if (next == place || !has(next)) continue;
      if (narrowest < 0 || degree(next) < degree(narrowest)) narrowest = next;
    }
    if (narrowest < 0) return std::nullopt;
    last_missed_ = -1;
    for (const int cover : moves_of(narrowest)) {
      effort_.spend(1);
      if (cover != place && has(cover) && suits(cover) && covers(cover, place)) return cover;
    }
    return std::nullopt;
  }

  bool joins(int from, int to) const { return std::ranges::binary_search(moves_[from], to); }

  void remove(int place) {
    move_count_ -= 2 * std::exchange(degrees_[place], 0) - 1;
    --count_;
    for (const int next : moves_[place]) {
      if (!has(next)) continue;
      --degrees_[next];
      if (!rows_.empty()) rows_[next * words_ + place / word_bits] &= ~bit_of(place);
    }
  }

 private:
  bool covers(int cover, int place) {
    if (degree(cover) < degree(place) - 1) return false;
    if (rows_.empty()) {
      if (last_missed_ >= 0 && !joins(cover, last_missed_)) return false;
      const auto moves = moves_of(place);
      const auto missed = std::ranges::find_if(
          moves, [&](int next) { return next != place && has(next) && !joins(cover, next); });
      if (missed != moves.end()) last_missed_ = *missed;
      return missed == moves.end();
    }
    for (std::size_t word = 0; word < words_; ++word) {
      const Word own = std::cmp_equal(word, place / word_bits) ? bit_of(place) : 0;
      if ((rows_[place * words_ + word] & ~rows_[cover * words_ + word] & ~own) != 0) return false;
    }
    return true;
  }

  const MoveLists& moves_;
  Effort effort_;
  /// 0 for a place that has gone.
  BudgetVector<int> degrees_;
  /// How many moves at the start of each list are known to have gone.
  BudgetVector<int> skipped_;
  BudgetVector<Word> rows_;
  std::size_t words_;
  /// A neighbour of the place in hand that one cover has missed, as the next is likely to.
  int last_missed_ = -1;
  int count_;
  std::uint64_t move_count_;
};

class Folder {
 public:
  explicit Folder(const MoveLists& moves)
      : moves_(moves),
        left_(moves),
        creases_(moves.budget()),
        doubtful_(moves.budget()),
        is_doubtful_(moves.size()) {}

  Folding run() {
    const std::optional<Capture> by_one_cat = rank_corners();
    fold_the_rest();
    return {std::move(creases_), places_left(), by_one_cat};
  }

 private:
  /// Each stage removes, together, the places whose moves are strictly among another's.
  std::optional<Capture> rank_corners() {
    if (left_.is_clique()) return Capture{{0}, left_.count() > 1 ? 1 : 0};
    doubtful_ = places_left();
    for (int stages = 1;; ++stages) {
      const std::size_t earlier = creases_.size();
      for (const int place : take_doubtful()) {
        const auto cover = left_.cover_of(place, [&](int other) {
          return left_.degree(other) > left_.degree(place) && left_.joins(place, other);
        });
        if (cover) creases_.push_back({place, *cover});
      }
      const auto stage = std::span(creases_).subspan(earlier);
      if (stage.empty()) return std::nullopt;
      // A cover has more moves than its corner, so in this order it is still there.
      std::ranges::stable_sort(stage, {}, [&](Crease each) { return left_.degree(each.place); });
      for (const Crease crease : stage) remove(crease.place);
      if (left_.is_clique()) return capture_after(stages, stage);
    }
  }

  Capture capture_after(int stages, std::span<const Crease> last_stage) const {
    const BudgetVector<int> survivors = places_left();
    for (const int start : survivors) {
      const auto is_near = [&](Crease crease) { return left_.joins(start, crease.place); };
      if (std::ranges::all_of(last_stage, is_near)) return {{start}, stages};
    }
    return {{survivors.front()}, stages + 1};
  }

  void fold_the_rest() {
    for (doubtful_ = places_left(); !doubtful_.empty();) {
      for (const int place : take_doubtful()) {
        const auto cover = left_.cover_of(place, [](int) { return true; });
        if (!cover) continue;
        creases_.push_back({place, *cover});
        remove(place);
      }
    }
  }

  /// Only a place that has lost a neighbour can have gained a cover.
  void remove(int place) {
    left_.remove(place);
    for (const int next : moves_[place]) {
      if (is_doubtful_[next] || !left_.has(next)) continue;
      is_doubtful_[next] = true;
      doubtful_.push_back(next);
    }
  }

  BudgetVector<int> take_doubtful() {
    for (const int place : doubtful_) is_doubtful_[place] = false;
    std::erase_if(doubtful_, [&](int place) { return !left_.has(place); });
    return std::exchange(doubtful_, BudgetVector<int>(moves_.budget()));
  }

  BudgetVector<int> places_left() const {
    BudgetVector<int> places(moves_.budget());
    places.reserve(left_.count());
    for (int place = 0; place < moves_.size(); ++place) {
      if (left_.has(place)) places.push_back(place);
    }
    return places;
  }

  const MoveLists& moves_;
  Remainder left_;
  BudgetVector<Crease> creases_;
  BudgetVector<int> doubtful_;
  std::vector<bool> is_doubtful_;
};

}  // namespace

Folding fold(const MoveLists& moves) { return Folder(moves).run(); }

}  // namespace catmouse::pursuit
