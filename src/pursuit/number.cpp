#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <queue>
#include <utility>

#include "catmouse/pursuit.hpp"
#include "core/budget.hpp"
#include "pursuit/part.hpp"
#include "pursuit/regions.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/shortcuts.hpp"
#include "pursuit/tiny_graph.hpp"

namespace catmouse::pursuit {
namespace {

/// Cops and Robbers on a whole board. The mouse cannot leave the part that it picks, so each part
/// needs cats of its own. Under every setting, one more cat never harms the others.
class Census {
 public:
  Census(const Arena& arena, const Limits& limits) : arena_(&arena), budget_(limits) {
    require_valid_board(arena);
    if (!arena.food.empty()) {
      arena_ = &foodless_.emplace(arena);
      foodless_->food.clear();
    }
    parts_ = cut_.emplace(*arena_, budget_).all();
    least_ = static_cast<int>(parts_.size());
    if (arena.lazy && !arena.cat_pass) {
      // A cat in another part can make the turn's one move, and so let the others wait.
      places_ = places_of(arena.board);
      whole_ = places_;
      parts_ = {&whole_, 1};
    }
  }

  /// The cats that have been proved necessary.
  int least() const { return least_; }
  /// Whether they have been proved enough.
  bool is_settled() const { return numbers_.size() == parts_.size(); }

  void require_cats(int cats) const {
    if (parts_.size() == 1) return require_cat_count(cats);
    const std::int64_t most = std::int64_t{max_cats} * std::ssize(parts_);
    if (cats >= 1 && cats <= most) return;
    throw InputError(fmt::format("a board of {} parts may have from 1 to {} cats, not {}",
                                 parts_.size(), most, cats));
  }

  /// Whether the number is at most `most`. If so, it is least().
  bool settle(int most = std::numeric_limits<int>::max()) {
    while (least_ <= most && !is_settled()) {
      budget_.check();
      Part next = part(numbers_.size());
      const Part::Bounds bounds = next.bounds();
      // One cat in each of the board's parts is counted from the start.
      int cats = parts_.size() == 1 ? least_ : 1;
      while (cats < bounds.least || (cats < bounds.most && !next.can_catch(allowed(cats)))) {
        ++cats;
        if (++least_ > most) return false;
      }
      numbers_.push_back(allowed(cats));
    }
    return least_ <= most;
  }

  /// The number must be settled, and at most `cats`.
  Capture settled_capture(int cats) {
    std::vector<Capture> captures;
    std::priority_queue<std::pair<int, std::size_t>> slowest;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      captures.push_back(part(index).capture_with(numbers_[index]).value());
      slowest.emplace(captures.back().rounds, index);
    }
    // The mouse picks the part where it lasts longest, so that is where a spare cat helps.
    int spare = cats - least_;
    for (; spare > 0 && slowest.top().first > 0; --spare) {
      const std::size_t index = slowest.top().second;
      slowest.pop();
      captures[index] = part(index).capture_with(allowed(++numbers_[index])).value();
      slowest.emplace(captures[index].rounds, index);
    }
    Capture whole{std::vector(spare, parts_.front().front()), slowest.top().first};
    for (const Capture& capture : captures) {
      whole.start.insert(whole.start.end(), capture.start.begin(), capture.start.end());
    }
    std::ranges::sort(whole.start);
    return whole;
  }

  std::optional<Capture> capture_with(int cats) {
    if (parts_.size() > 1)
      return settle(cats) ? std::optional(settled_capture(cats)) : std::nullopt;
    Part only = part(0);
    if (cats < least_ || (cats == 1 && only.bounds().least > 1)) return std::nullopt;
    if (only.is_large(cats) && !only.can_catch(cats)) return std::nullopt;
    return only.capture_with(cats);
  }

 private:
  Part part(std::size_t index) { return {*arena_, parts_[index], budget_}; }

  static int allowed(int cats) {
    if (cats <= max_cats) return cats;
    throw InputError(fmt::format(
        "it needs more than {0} cats in one part of the board, and a pursuit has at most {0}",
        max_cats));
  }

  const Arena* arena_;
  std::optional<Arena> foodless_;
  Budget budget_;
  std::optional<Parts> cut_;
  std::vector<int> places_;
  std::span<const int> whole_;
  /// What each needs a table of its own.
  std::span<const std::span<const int>> parts_;
  /// Of the parts that are settled.
  std::vector<int> numbers_;
  int least_ = 0;
};

/// Runs a question about the number, and at a limit says what had been proved.
template <typename Question>
auto ask_number(const Arena& arena, const Limits& limits, Question question) {
  std::optional<Census> census;
  try {
    census.emplace(arena, limits).settle();
    return question(*census);
  } catch (const GaveUp& cause) {
    Bounds bounds{.more_than = census ? census->least() - 1 : 0};
    if (census && census->is_settled()) bounds.at_most = census->least();
    throw NumberGaveUp(cause, bounds);
  }
}

}  // namespace

int number(const Arena& arena, const Limits& limits) {
  return ask_number(arena, limits, [](Census& census) { return census.least(); });
}

Capture capture(const Arena& arena, const Limits& limits) {
  return ask_number(arena, limits,
                    [](Census& census) { return census.settled_capture(census.least()); });
}

bool can_catch(const Arena& arena, int cats, const Limits& limits) {
  Census census(arena, limits);
  census.require_cats(cats);
  return census.settle(cats);
}

std::optional<Capture> capture_with(const Arena& arena, int cats, const Limits& limits) {
  Census census(arena, limits);
  census.require_cats(cats);
  return census.capture_with(cats);
}

}  // namespace catmouse::pursuit
