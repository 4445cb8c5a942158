#include "pursuit/bounds/haven.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <functional>
#include <numeric>

#include "core/cell_set.hpp"

namespace catmouse::pursuit {
namespace {

/// Whether some cats can attack all of a mouse's exits at once: a small set cover.
class Siege {
 public:
  Siege(const MoveLists& moves, Effort& effort)
      : moves_(moves),
        effort_(effort),
        slots_(moves.size(), -1, moves.budget()),
        attacks_(moves.budget()),
        attackers_(moves.budget()) {}

  /// No cat stands on the mouse. It errs toward yes, which can only make a haven smaller.
  bool may_succeed(int mouse, std::span<const int> exits, int cats) {
    exits_ = exits;
    words_ = (exits.size() + word_bits - 1) / word_bits;
    const bool may = !list_posts(mouse) || can_cover_all(cats);
    for (const int place : posts_) slots_[place] = -1;
    posts_.clear();
    attacks_.clear();
    attackers_.clear();
    return may;
  }

 private:
  /// The places that attack an exit, and which each attacks. False if they are too many.
  bool list_posts(int mouse) {
    constexpr std::size_t most_words = 1 << 22;
    for (int exit = 0; exit < std::ssize(exits_); ++exit) {
      effort_.spend(moves_[exits_[exit]].size());
      for (const int post : moves_[exits_[exit]]) {
        if (post == mouse) continue;
        if (slots_[post] < 0) {
          if (attacks_.size() >= most_words) return false;
          if (posts_.size() % word_bits == 0) attackers_.resize(attackers_.size() + exits_.size());
          slots_[post] = static_cast<int>(posts_.size());
          posts_.push_back(post);
          attacks_.resize(attacks_.size() + words_);
        }
        insert(&attacks_[slots_[post] * words_], exit);
        attackers_[slots_[post] / word_bits * exits_.size() + exit] |= bit_of(slots_[post]);
      }
    }
    return true;
  }

  bool can_cover_all(int cats) {
    open_.assign((cats + 1) * words_, 0);
    for (int exit = 0; exit < std::ssize(exits_); ++exit) insert(open_for(cats), exit);
    is_tried_.assign(posts_.size(), 0);
    return can_cover(cats, static_cast<int>(exits_.size()));
  }

  /// The exits that are open while so many cats are still to be placed.
  Word* open_for(int cats) { return &open_[cats * words_]; }

  int gain_of(std::size_t slot, const Word* open) const {
    int gain = 0;
    for (std::size_t word = 0; word < words_; ++word) {
      gain += std::popcount(open[word] & attacks_[slot * words_ + word]);
    }
    return gain;
  }

  /// Some cat must stand on one of these.
  std::span<const int> attackers_of_first(const Word* open) const {
    std::size_t word = 0;
    while (open[word] == 0) ++word;
    return moves_[exits_[word * word_bits + std::countr_zero(open[word])]];
  }

  bool one_can_cover(const Word* open) {
    const std::size_t width = attackers_.size() / exits_.size();
    for (std::size_t column = 0; column < width; ++column) {
      effort_.spend(4);
      const Word* const attackers = &attackers_[column * exits_.size()];
      Word posts = ~Word{0};
      for (std::size_t word = 0; word < words_ && posts != 0; ++word) {
        for (Word left = open[word]; left != 0 && posts != 0; left &= left - 1) {
          posts &= attackers[word * word_bits + std::countr_zero(left)];
        }
      }
      if (posts != 0) return true;
    }
    return false;
  }

  /// The most that so many of the untried posts can gain between them.
  int most_gain(int cats, const Word* open) {
    effort_.spend(2 * attacks_.size());
    std::vector<int> highest(cats);
    for (std::size_t slot = 0; slot < posts_.size(); ++slot) {
      if (is_tried_[slot] != 0) continue;
      const int gain = gain_of(slot, open);
      if (gain <= highest.front()) continue;
      highest.front() = gain;
      std::ranges::sort(highest);
    }
    return std::reduce(highest.begin(), highest.end());
  }

  bool can_cover(int cats, int open_count) {
    if (open_count <= cats || effort_.is_spent()) return true;
    const Word* const open = open_for(cats);
    if (cats == 1) return one_can_cover(open);
    const int by_the_others = most_gain(cats - 1, open);
    std::vector<std::pair<int, int>> choices;
    for (const int post : attackers_of_first(open)) {
      const int slot = slots_[post];
      if (slot < 0 || is_tried_[slot] != 0) continue;
      const int gain = gain_of(slot, open);
      if (gain + by_the_others >= open_count) choices.emplace_back(gain, slot);
    }
    std::ranges::sort(choices, std::greater());
    for (const auto& [gain, slot] : choices) {
      for (std::size_t word = 0; word < words_; ++word) {
        open_for(cats - 1)[word] = open[word] & ~attacks_[slot * words_ + word];
      }
      if (can_cover(cats - 1, open_count - gain)) return true;
      // No cover has this post, so the later choices need not think of it.
      is_tried_[slot] = 1;
    }
    for (const auto& [gain, slot] : choices) is_tried_[slot] = 0;
    return false;
  }

  const MoveLists& moves_;
  Effort& effort_;
  std::span<const int> exits_;
  std::size_t words_ = 0;
  std::vector<int> posts_;
  /// Where each place stands among the posts, or -1.
  BudgetVector<int> slots_;
  /// For each post, a bit for each exit.
  BudgetVector<Word> attacks_;
  /// The same turned about: for each 64 posts, a word for each exit.
  BudgetVector<Word> attackers_;
  std::vector<Word> open_;
  std::vector<std::uint8_t> is_tried_;
};

}  // namespace

std::optional<std::vector<int>> find_haven(const MoveLists& moves, int cats, Effort& effort) {
  std::vector<int> haven(moves.size() > 1 ? moves.size() : 0);
  std::iota(haven.begin(), haven.end(), 0);
  std::vector<bool> is_safe(moves.size(), true);
  std::vector<bool> is_doubtful(moves.size(), true);
  // Places of few moves fall quickly, and leave the others fewer exits to examine.
  std::deque<int> doubtful(haven.begin(), haven.end());
  std::ranges::stable_sort(doubtful, {}, [&](int place) { return moves[place].size(); });
  Siege siege(moves, effort);
  std::vector<int> exits;
  for (; !doubtful.empty(); doubtful.pop_front()) {
    const int place = doubtful.front();
    is_doubtful[place] = false;
    effort.spend(moves[place].size());
    // Staying comes first: only a neighbour can stop it, which narrows the search soonest.
    exits.assign(1, place);
    for (const int next : moves[place]) {
      if (next != place && is_safe[next]) exits.push_back(next);
    }
    const bool has_few_exits = std::ssize(exits) - 1 <= cats;
    is_safe[place] = !has_few_exits && !siege.may_succeed(place, exits, cats);
    if (effort.is_spent()) return std::nullopt;
    if (is_safe[place]) continue;
    for (const int next : exits) {
      if (is_safe[next] && !is_doubtful[next]) doubtful.push_back(next);
      is_doubtful[next] = true;
    }
  }
  std::erase_if(haven, [&](int place) { return !is_safe[place]; });
  return haven;
}

}  // namespace catmouse::pursuit
