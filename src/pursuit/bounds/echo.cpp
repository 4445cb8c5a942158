#include "pursuit/bounds/echo.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "core/cell_set.hpp"

namespace catmouse::pursuit {
namespace {

/// Whether a mouse that keeps to these moves comes to an end of them, wherever it starts.
bool gets_stuck(const MoveLists& mouse) {
  std::vector<int> ways_in(mouse.size());
  for (int from = 0; from < mouse.size(); ++from) {
    for (const int to : mouse[from]) ++ways_in[to];
  }
  std::vector<int> peeled;
  for (int place = 0; place < mouse.size(); ++place) {
    if (ways_in[place] == 0) peeled.push_back(place);
  }
  for (std::size_t next = 0; next < peeled.size(); ++next) {
    for (const int to : mouse[peeled[next]]) {
      if (--ways_in[to] == 0) peeled.push_back(to);
    }
  }
  return std::ssize(peeled) == mouse.size();
}

/// Whether one cat wins from everywhere against a mouse that keeps to its moves.
bool one_cat_wins(const MoveLists& board, const MoveLists& mouse, Effort& effort) {
  const int size = board.size();
  const std::size_t words = (size + word_bits - 1) / word_bits;
  constexpr int most_places = 1 << 13;
  if (size > most_places) return false;
  // For each place of the mouse, the cat's that win with the cat to move, and with the mouse.
  BudgetVector<Word> before(size * words, board.budget());
  BudgetVector<Word> after(size * words, board.budget());
  std::int64_t unwon = std::int64_t{size} * size;
  const auto win_after = [&](int place, int cat) {
    insert(&after[place * words], cat);
    effort.spend(board[cat].size());
    for (const int from : board[cat]) {
      unwon -= contains(&before[place * words], from) ? 0 : 1;
      insert(&before[place * words], from);
    }
  };
  const auto update = [&](int place, std::size_t word) {
    Word fresh = ~after[place * words + word];
    for (const int to : mouse[place]) fresh &= before[to * words + word];
    for_each_bit(fresh, [&](int bit) {
      const int cat = static_cast<int>(word) * word_bits + bit;
      if (cat < size) win_after(place, cat);
    });
  };
  for (int place = 0; place < size; ++place) win_after(place, place);
  for (std::int64_t was = -1; unwon > 0 && std::exchange(was, unwon) != unwon;) {
    for (int place = 0; place < size; ++place) {
      effort.spend(words * (mouse[place].size() + 1));
      if (effort.is_spent()) return false;
      for (std::size_t word = 0; word < words; ++word) update(place, word);
    }
  }
  return unwon == 0;
}

/// The cycles of a symmetry, as the places of a smaller board.
class Quotient {
 public:
  explicit Quotient(const Symmetry& symmetry) : symmetry_(symmetry), cycles_(symmetry.size(), -1) {
    for (int first = 0; first < std::ssize(symmetry); ++first) {
      if (cycles_[first] >= 0) continue;
      for (int place = first; cycles_[place] < 0; place = symmetry[place]) {
        cycles_[place] = static_cast<int>(lowest_.size());
      }
      lowest_.push_back(first);
    }
  }

  MoveLists image_of(const MoveLists& moves) const {
    MoveLists image(moves.budget());
    for (const int first : lowest_) {
      int place = first;
      do {
        for (const int to : moves[place]) image.add(cycles_[to]);
        place = symmetry_[place];
      } while (place != first);
      image.end_list();
    }
    return image;
  }

  /// Those that take cycles to cycles, and do not leave them all in place.
  std::vector<Symmetry> images_of(std::span<const Symmetry> others) const {
    std::vector<Symmetry> images;
    for (const Symmetry& other : others) {
      Symmetry image(other.get_allocator());
      image.reserve(lowest_.size());
      for (const int first : lowest_) image.push_back(cycles_[other[first]]);
      if (std::ranges::is_sorted(image) || std::ranges::count(images, image) > 0) continue;
      std::size_t place = 0;
      while (place < other.size() && cycles_[other[place]] == image[cycles_[place]]) ++place;
      if (place == other.size()) images.push_back(std::move(image));
    }
    return images;
  }

 private:
  const Symmetry& symmetry_;
  std::vector<int> cycles_;
  std::vector<int> lowest_;
};

/// A board, and the symmetries of it that may be tried.
struct Stage {
  const MoveLists& board;
  std::span<const Symmetry> symmetries;
};

class Echoer {
 public:
  explicit Echoer(Effort& effort) : effort_(effort) {}

  /// Adds the steps only if it succeeds.
  bool wins(const Stage& stage, const MoveLists& mouse, int cats) {
    effort_.spend(mouse.move_count() + mouse.size() + steps_a_game);
    if (gets_stuck(mouse)) return conclude(EchoStep::Kind::stuck);
    if (cats == 0 || effort_.is_spent()) return false;
    // The table is cheap on a small board. On a large one a symmetry is usually cheaper.
    const bool is_small = mouse.size() <= word_bits;
    const auto one_wins = [&] {
      return one_cat_wins(stage.board, mouse, effort_) && conclude(EchoStep::Kind::one_cat);
    };
    if (is_small && one_wins()) return true;
    for (const Symmetry* symmetry : most_promising(stage, mouse)) {
      const std::size_t earlier = steps_.size();
      if (wins_by(*symmetry, stage, mouse, cats)) return true;
      steps_.resize(earlier);
    }
    return !is_small && one_wins();
  }

  Echo take_steps() { return std::move(steps_); }

 private:
  static constexpr std::size_t steps_a_game = 256;

  bool conclude(EchoStep::Kind kind) {
    steps_.push_back({kind});
    return true;
  }

  static bool is_lost(const MoveLists& board, const Symmetry& symmetry, Edge move) {
    return std::ranges::binary_search(board[symmetry[move.from]], move.to);
  }

  bool wins_by(const Symmetry& symmetry, const Stage& stage, const MoveLists& mouse, int cats) {
    effort_.spend(8 * stage.board.move_count() + stage.symmetries.size() * symmetry.size());
    MoveLists rest(mouse.budget());
    for (int from = 0; from < mouse.size(); ++from) {
      for (const int to : mouse[from]) {
        if (!is_lost(stage.board, symmetry, {from, to})) rest.add(to);
      }
      rest.end_list();
    }
    if (cats == 1 && !gets_stuck(rest)) return false;
    steps_.push_back({EchoStep::Kind::symmetry, {symmetry.begin(), symmetry.end()}});
    const Quotient quotient(symmetry);
    return wins({quotient.image_of(stage.board), quotient.images_of(stage.symmetries)},
                quotient.image_of(mouse), cats) &&
           wins(stage, rest, cats - 1);
  }

  /// By the moves that they take away, and then by how many of the others they commute with. Both
  /// are judged on a sample of the places.
  std::vector<const Symmetry*> most_promising(const Stage& stage, const MoveLists& mouse) {
    constexpr std::size_t tried = 3;
    constexpr int sampled = 32;
    std::vector<int> sample;
    for (int index = 0; index < std::min(sampled, mouse.size()); ++index) {
      // A large prime, so that the sample keeps in step with no pattern of the board.
      sample.push_back(static_cast<int>(index * std::int64_t{1'000'000'007} % mouse.size()));
    }
    std::vector<std::pair<int, const Symmetry*>> ranked;
    for (const Symmetry& symmetry : stage.symmetries) {
      int lost = 0;
      for (const int from : sample) {
        effort_.spend(3 * mouse[from].size());
        for (const int to : mouse[from]) lost += is_lost(stage.board, symmetry, {from, to}) ? 1 : 0;
      }
      if (lost == 0) continue;
      effort_.spend(stage.symmetries.size());
      const auto commuting = std::ranges::count_if(stage.symmetries, [&](const Symmetry& other) {
        const auto commutes_at = [&](int at) { return symmetry[other[at]] == other[symmetry[at]]; };
        return commutes_at(sample.front()) && commutes_at(sample.back());
      });
      ranked.emplace_back(lost * (std::ssize(stage.symmetries) + 1) + commuting, &symmetry);
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
    std::vector<const Symmetry*> best;
    while (best.size() < std::min(tried, ranked.size())) best.push_back(ranked[best.size()].second);
    return best;
  }

  Effort& effort_;
  Echo steps_;
};

}  // namespace

std::optional<Echo> find_echo(const MoveLists& moves, std::span<const Symmetry> symmetries,
                              int cats, Effort& effort) {
  Echoer echoer(effort);
  if (!echoer.wins({moves, symmetries}, moves, cats)) return std::nullopt;
  return echoer.take_steps();
}

}  // namespace catmouse::pursuit
