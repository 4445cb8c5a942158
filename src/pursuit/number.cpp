#include "pursuit/number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <queue>
#include <set>
#include <utility>

#include "core/budget.hpp"
#include "pursuit/bounds/narrower.hpp"
#include "pursuit/part.hpp"
#include "pursuit/regions.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/shortcuts.hpp"

namespace catmouse::pursuit {
namespace {

/// Cops and Robbers on a whole board. The mouse cannot leave the part that it picks, so each part
/// needs cats of its own. Under every setting, one more cat never harms the others.
class Census {
 public:
  Census(const Arena& arena, const Limits& limits)
      : arena_(&arena), budget_(limits), cut_(arena, budget_), known_(budget_) {
    if (!arena.food.empty()) {
      arena_ = &foodless_.emplace(arena);
      foodless_->food.clear();
    }
    int least = 1;
    if (arena.lazy && !arena.cat_pass) {
      // A cat in another part can make the turn's one move, and so let the others wait.
      least = static_cast<int>(parts_.size());
      places_ = places_of(arena.board);
      whole_ = places_;
      parts_ = {&whole_, 1};
    }
    known_.reserve(parts_.size());
    for (const auto part : parts_) known_.push_back({least, static_cast<int>(part.size())});
    place_count_ = total().most;
  }

  void require_cats(int cats) const {
    const auto most = std::max<std::int64_t>(max_cats * std::ssize(parts_), place_count_);
    if (cats >= 1 && cats <= most) return;
    throw InputError(fmt::format("this board may have from 1 to {} cats, not {}", most, cats));
  }

  Bounds bounds() const {
    std::set<Lower> lowers;
    std::set<Upper> uppers;
    for (const Interval& part : known_) {
      lowers.insert(part.lower);
      uppers.insert(part.upper);
    }
    const Interval sum = total();
    return {sum.least - 1, sum.most,
            parts_.size() == 1 ? why_of(*lowers.begin(), *uppers.begin())
                               : why_of_parts(lowers, uppers)};
  }

  int number() {
    survey({});
    // A part that cannot be settled ends the work, so the largest is finished first.
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      Narrower narrower(*arena_, parts_[index], known_[index], {}, budget_);
      narrower.by_bounds();
      narrower.by_tables();
    }
    return total().least;
  }

  bool can_catch(int cats) {
    const Goal goal{.enough = cats, .too_few = cats};
    survey(goal);
    narrow(goal, &Narrower::by_bounds);
    narrow(goal, &Narrower::by_tables);
    return total().most <= cats;
  }

  /// Whether the cats win, unless that is better left to their rounds, which tell it too.
  std::optional<bool> can_catch_before_rounds(int cats) {
    if (parts_.size() > 1 || cats > max_cats) return can_catch(cats);
    constexpr std::uint64_t small_table = 32 << 20;
    const std::span<const int> only = parts_.front();
    const std::uint64_t bytes = table_bytes(*arena_, {only, only}, cats);
    if (is_ranked(only, cats) || bytes <= std::min(small_table, budget_.room() / 3)) return {};
    try {
      return can_catch(cats);
    } catch (const GaveUp& cause) {
      // The rounds take more still, and their refusal says how much.
      if (cause.resource() != Resource::memory) throw;
      return {};
    }
  }

  /// On a board of several parts, the cats must be known to be enough.
  std::optional<Capture> capture_with(int cats) {
    if (parts_.size() == 1) return capture_in(0, cats);
    int spare = cats - number();
    std::vector<Capture> captures;
    std::priority_queue<std::pair<int, std::size_t>> slowest;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      captures.push_back(capture_in(index, known_[index].least).value());
      slowest.emplace(captures.back().rounds, index);
    }
    // The mouse picks the part where it lasts longest, so that is where a spare cat helps.
    for (; spare > 0 && slowest.top().first > 0; --spare) {
      const std::size_t index = slowest.top().second;
      slowest.pop();
      const int more = static_cast<int>(captures[index].start.size()) + 1;
      captures[index] = capture_in(index, more).value();
      slowest.emplace(captures[index].rounds, index);
    }
    Capture whole{std::vector(spare, parts_.front().front()), slowest.top().first};
    for (const Capture& capture : captures) {
      whole.start.insert(whole.start.end(), capture.start.begin(), capture.start.end());
    }
    std::ranges::sort(whole.start);
    return whole;
  }

 private:
  Interval total() const {
    Interval sum{.least = 0};
    for (const Interval& part : known_) {
      sum.least += part.least;
      sum.most += part.most;
    }
    return sum;
  }

  /// Bounds every part before much is spent on any, so that a limit leaves the most known.
  void survey(Goal goal) {
    if (parts_.size() > 1) narrow(goal, &Narrower::by_first_bounds);
  }

  /// The smallest parts come first, so that the largest is asked only what they leave open.
  void narrow(Goal goal, void (Narrower::*work)()) {
    Interval sum = total();
    for (std::size_t index = parts_.size(); index-- > 0 && !goal.is_met(sum);) {
      budget_.check();
      Interval& part = known_[index];
      const Interval others{sum.least - part.least, sum.most - part.most};
      Narrower narrower(*arena_, parts_[index], part,
                        {goal.enough - others.most, goal.too_few - others.least}, budget_);
      (narrower.*work)();
      sum = {others.least + part.least, others.most + part.most};
    }
  }

  bool is_ranked(std::span<const int> part, int cats) const {
    return cats == 1 && part.size() > word_bits && has_classic_rules(*arena_);
  }

  std::optional<Capture> capture_in(std::size_t index, int cats) {
    const std::span<const int> part = parts_[index];
    if (is_ranked(part, cats)) return capture_by_one_cat(*arena_, part, budget_);
    if (cats > max_cats && cats < std::ssize(part)) {
      throw GaveUp(Resource::memory,
                   fmt::format("the rounds need a table for {} cats, and one holds at most {}",
                               cats, max_cats));
    }
    return Part(*arena_, part, budget_).capture_with(cats);
  }

  const Arena* arena_;
  std::optional<Arena> foodless_;
  Budget budget_;
  Parts cut_;
  std::vector<int> places_;
  std::span<const int> whole_;
  /// What each needs a table of its own.
  std::span<const std::span<const int>> parts_ = cut_.all();
  BudgetVector<Interval> known_;
  int place_count_ = 0;
};

NumberAnswer take_census(Census& census, NumberQuestion question,
                         const std::function<void(const NumberAnswer&)>& before_rounds) {
  NumberAnswer answer;
  if (question.cats) {
    answer.cats = *question.cats;
    census.require_cats(answer.cats);
    const std::optional<bool> caught = question.rounds ? census.can_catch_before_rounds(answer.cats)
                                                       : census.can_catch(answer.cats);
    if (!caught) answer.capture = census.capture_with(answer.cats);
    answer.caught = caught.value_or(answer.capture.has_value());
    if (!caught) return answer;
  } else {
    answer.cats = census.number();
    answer.why = census.bounds().why;
  }
  if (!question.rounds || !answer.caught) return answer;
  if (before_rounds) before_rounds(answer);
  answer.capture = census.capture_with(answer.cats).value();
  return answer;
}

}  // namespace

NumberAnswer answer_number(const Arena& arena, NumberQuestion question, const Limits& limits,
                           const std::function<void(const NumberAnswer&)>& before_rounds) {
  require_valid_board(arena);
  const bool fits_a_game = !question.cats || (*question.cats >= 1 && *question.cats <= max_cats);
  if (auto quick = fits_a_game ? quick_answer(arena, question, limits) : std::nullopt) {
    NumberAnswer answer{quick->cats, quick->caught, question.cats ? Why() : why_of(*quick)};
    if (question.rounds && answer.caught) answer.capture = std::move(quick->capture);
    return answer;
  }
  std::optional<Census> census;
  try {
    return take_census(census.emplace(arena, limits), question, before_rounds);
  } catch (const GaveUp& cause) {
    throw NumberGaveUp(cause, census ? census->bounds() : Bounds());
  }
}

int number(const Arena& arena, const Limits& limits) {
  return answer_number(arena, {}, limits).cats;
}

Bounds prove_number(const Arena& arena, const Limits& limits) {
  NumberAnswer answer = answer_number(arena, {}, limits);
  return {answer.cats - 1, answer.cats, std::move(answer.why)};
}

Capture capture(const Arena& arena, const Limits& limits) {
  return answer_number(arena, {.rounds = true}, limits).capture.value();
}

bool can_catch(const Arena& arena, int cats, const Limits& limits) {
  return answer_number(arena, {.cats = cats}, limits).caught;
}

std::optional<Capture> capture_with(const Arena& arena, int cats, const Limits& limits) {
  return answer_number(arena, {.cats = cats, .rounds = true}, limits).capture;
}

}  // namespace catmouse::pursuit
