#include "turns/strategy_tree.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "pursuit/values.hpp"

namespace catmouse::turns {
namespace {

using Sequel = Step::Sequel;

/// With the board above them, so many steps fill a screen.
constexpr std::size_t steps_a_screen = 16;
/// Several cats' replies multiply, and past this many nobody would read a further level.
constexpr std::uint64_t replies_a_screen = 50'000;
/// In the maps here, and later as text.
constexpr std::uint64_t bytes_a_reply = 512;

Places places_of(const Position& position, Side side) {
  const auto pieces = pieces_of(position, side);
  return {pieces.begin(), pieces.end()};
}

std::optional<Forced> later_by(int turns, std::optional<Forced> forced) {
  if (forced) forced->turns += turns;
  return forced;
}

/// Grows one tree to a fixed depth, depth first, so that a step can refer to those above it.
class TreeGrower {
 public:
  TreeGrower(const Rules& rules, const Position& start, Values& values, StrategyTree seed,
             Budget& budget)
      : rules_(rules),
        start_(start),
        values_(values),
        budget_(budget),
        memory_(budget),
        tree_(std::move(seed)) {}

  /// None if it `must_fit` a screen and does not.
  std::optional<StrategyTree> grow(bool must_fit) {
    most_replies_ = must_fit ? replies_a_screen : std::numeric_limits<std::uint64_t>::max();
    if (rules_.ending(start_)) return std::move(tree_);
    const Places own = places_of(start_, tree_.side);
    const Places other = places_of(start_, opponent(tree_.side));
    const int turn = tree_.first_turn + (start_.to_move == tree_.side ? 0 : 1);
    if (outlasts_limit(turn)) return std::move(tree_);
    await({.turn = turn, .from = own},
          turn == tree_.first_turn ? std::set<Places>{other} : replies_to(own, {other}));
    while (!waiting_.empty()) {
      if (must_fit && tree_.steps.size() == steps_a_screen) return std::nullopt;
      Step step = std::move(waiting_.back());
      waiting_.pop_back();
      add(std::move(step));
      if (replies_met_ > most_replies_) return std::nullopt;
    }
    return std::move(tree_);
  }

 private:
  /// The winner's pieces and the other side's.
  using Key = std::pair<Places, Places>;

  struct Choice {
    Places answer;
    std::optional<Forced> value;
    /// Whether the answer is in the tree, and so has to stay the same.
    bool is_final = false;
  };

  std::set<Places> replies_to(const Places& own, const std::vector<Places>& others) {
    std::set<Places> replies;
    for (const Places& other : others) {
      rules_.for_each_move(tree_.position_of(own, other, opponent(tree_.side)),
                           [&](std::span<const int> to) {
                             if (++replies_met_ % 256 == 0) budget_.check();
                             if (replies.emplace(to.begin(), to.end()).second) {
                               memory_.add(bytes_a_reply);
                             }
                           });
      if (replies_met_ > most_replies_) return {};
    }
    return replies;
  }

  /// In a standoff, a move back to a position that has been shown ends the branch.
  void turn_back(const Position& position, const Places& other, Places& answer) {
    if (answer.size() > 1) return;
    rules_.for_each_move(position, [&](std::span<const int> to) {
      if (shown_.contains({{to.front()}, other}) && !values_.forced(after_move(position, to))) {
        answer = {to.front()};
      }
    });
  }

  Choice& choice_for(const Places& own, const Places& other) {
    const auto [found, is_new] = choices_.try_emplace({own, other});
    if (is_new) {
      budget_.check();
      const Position position = tree_.position_of(own, other, tree_.side);
      found->second.value = values_.forced(position);
      if (rules_.ending(position)) return found->second;
      Places answer = values_.best_move(position);
      if (!found->second.value) turn_back(position, other, answer);
      const bool catches = tree_.side == Side::cat && std::ranges::count(answer, other.front()) > 0;
      if (!catches || position == start_) found->second.answer = std::move(answer);
    }
    return found->second;
  }

  bool is_answered_by(const Places& answer, const Places& own, const Places& reply) {
    const Choice& choice = choice_for(own, reply);
    if (choice.answer == answer) return true;
    if (choice.is_final || choice.answer.empty() || answer.empty()) return false;
    budget_.check();
    const Position after = tree_.position_of(answer, reply, opponent(tree_.side));
    return later_by(1, values_.forced(after)) == choice.value;
  }

  /// The step like `blank` whose answer deals with the most of the replies.
  Step widest_step(const Step& blank, const std::set<Places>& replies) {
    std::set<Places> answers;
    for (const Places& reply : replies) answers.insert(choice_for(blank.from, reply).answer);
    // The replies that lose at once wait until the end, and so are shown first.
    if (answers.size() > 1) answers.erase(Places());
    Step widest = blank;
    for (const Places& answer : answers) {
      std::vector<Places> answered;
      for (const Places& reply : replies) {
        if (is_answered_by(answer, blank.from, reply)) answered.push_back(reply);
      }
      if (answered.size() <= widest.replies.size()) continue;
      widest.replies = std::move(answered);
      widest.answer = answer;
    }
    return widest;
  }

  /// Groups the replies into few steps. The widest comes out last, where it can be "otherwise".
  void await(const Step& blank, std::set<Places> replies) {
    while (!replies.empty()) {
      Step step = widest_step(blank, replies);
      std::optional<Forced> worst = choice_for(step.from, step.replies.front()).value;
      for (const Places& reply : step.replies) {
        replies.erase(reply);
        Choice& choice = choice_for(step.from, reply);
        choice.answer = step.answer;
        choice.is_final = true;
        if (pursuit::prefers(tree_.side, worst, choice.value)) worst = choice.value;
      }
      step.outcome = later_by(step.turn - 1, worst);
      waiting_.push_back(std::move(step));
    }
  }

  /// Whether the depth lets an earlier step show all that this one would.
  bool shows_enough(const Step& earlier, const Step& step) const {
    const auto& outcome = earlier.outcome;
    return earlier.depth <= step.depth ||
           (outcome && outcome->by == tree_.side && !outlasts_limit(outcome->turns) &&
            earlier.depth + (outcome->turns - earlier.turn + 1) / 2 <= tree_.depth);
  }

  bool outlasts_limit(int turn) const { return turn > rules_.setup().turn_limit.value_or(turn); }

  std::vector<std::size_t> steps_that_show(const Step& step) const {
    std::set<std::size_t> earlier;
    for (const Places& reply : step.replies) {
      const auto found = shown_.find({step.answer, reply});
      if (found == shown_.end() || !shows_enough(tree_.steps[found->second], step)) return {};
      earlier.insert(found->second);
    }
    return {earlier.begin(), earlier.end()};
  }

  Sequel sequel_of(const Step& step) const {
    if (step.outcome && step.outcome->turns <= step.turn) return Sequel::ending;
    if (outlasts_limit(step.turn + 2)) return Sequel::turn_limit;
    if (!steps_that_show(step).empty()) return Sequel::shown;
    return step.depth == tree_.depth ? Sequel::cut : Sequel::steps;
  }

  void add(Step step) {
    const std::size_t index = tree_.steps.size();
    step.sequel = sequel_of(step);
    if (step.sequel == Sequel::shown) step.shown_in = steps_that_show(step);
    if (step.sequel == Sequel::steps) {
      for (const Places& reply : step.replies) shown_[{step.answer, reply}] = index;
      await({.parent = index, .depth = step.depth + 1, .turn = step.turn + 2, .from = step.answer},
            replies_to(step.answer, step.replies));
    }
    tree_.steps.push_back(std::move(step));
  }

  const Rules& rules_;
  const Position& start_;
  Values& values_;
  Budget& budget_;
  MemoryClaim memory_;
  StrategyTree tree_;
  /// For the positions with the winner to move.
  std::map<Key, Choice> choices_;
  /// The step that goes on from each position with the other side to move.
  std::map<Key, std::size_t> shown_;
  std::vector<Step> waiting_;
  std::uint64_t replies_met_ = 0;
  std::uint64_t most_replies_ = 0;
};

Side side_to_follow(const Setup& setup, std::optional<Forced> forced) {
  const bool in_time = forced && forced->turns <= setup.turn_limit.value_or(forced->turns);
  return in_time ? forced->by : setup.endless_winner.value_or(Side::mouse);
}

}  // namespace

bool StrategyTree::is_complete() const {
  return std::ranges::count(steps, Sequel::cut, &Step::sequel) == 0;
}

Position StrategyTree::position_of(const Places& own, const Places& other, Side to_move) const {
  return side == Side::mouse ? Position{own.front(), other, to_move}
                             : Position{other.front(), own, to_move};
}

StrategyTree strategy_tree(const Rules& rules, Values& values, std::optional<int> depth,
                           Budget& budget) {
  const Setup& setup = rules.setup();
  const std::optional<Forced> forced = values.forced(setup.start);
  StrategyTree seed{side_to_follow(setup, forced), forced, depth.value_or(1)};
  StrategyTree tree = TreeGrower(rules, setup.start, values, seed, budget).grow(false).value();
  while (!depth && !tree.is_complete()) {
    ++seed.depth;
    auto deeper = TreeGrower(rules, setup.start, values, seed, budget).grow(true);
    if (!deeper) break;
    tree = std::move(*deeper);
  }
  return tree;
}

StrategyTree next_steps(const Rules& rules, const Match& match, Values& values, Budget& budget) {
  const auto forced = later_by(match.turns_played(), values.forced(match.position()));
  const StrategyTree seed{side_to_follow(rules.setup(), forced), forced, 1,
                          match.turns_played() + 1};
  return TreeGrower(rules, match.position(), values, seed, budget).grow(false).value();
}

}  // namespace catmouse::turns
