#include "lab/trials/hunt_trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <utility>

#include "core/random.hpp"
#include "core/text.hpp"
#include "hunt/settings.hpp"
#include "lab/trials/choosing.hpp"

namespace catmouse::lab {
namespace {

using Hunts = std::vector<hunt::Game>;

constexpr std::array kinds_of_piece{&hunt::Game::cheeses, &hunt::Game::mice, &hunt::Game::cats};

/// With the cheese in any order, which shows up a tie that is broken by a place in the list.
hunt::Game deal_hunt(const HuntRecipe& recipe, std::uint64_t seed, std::uint64_t number) {
  hunt::Game game = random_hunt(recipe, seed, number);
  Random random(~seed, number);
  for (int last = recipe.cheeses - 1; last > 0; --last) {
    std::swap(game.cheeses[last], game.cheeses[random.below(last + 1)]);
  }
  return game;
}

/// Sorts random boards by what they would expose. Its work is bounded by a count of nodes, so that
/// it is brief on any recipe, and finds the same on every machine.
class Sifter {
 public:
  Sifter(const HuntRecipe& recipe, std::size_t most_kept, const Limits& limits)
      : most_kept_(most_kept),
        limits_{.memory_bytes = limits.memory_bytes, .threads = 1, .cancelled = limits.cancelled} {
    constexpr std::uint64_t work = 1ULL << 26U;
    nodes_left_ = work / std::max(recipe.size.cell_count(), 1024) / recipe.cats;
    const Settings rules = hunt::settings().in_force(random_hunt(recipe, 1));
    for (const auto& [setting, value] : rules) {
      for (const SettingValue& other : setting->values()) {
        if (other != value) misreadings_.emplace_back().change.set(*setting, other);
      }
    }
  }

  bool is_spent() const { return nodes_left_ == 0; }

  void sift(const hunt::Game& game) {
    const hunt::Solution best = solve(game);
    if (best.gave_up) return;
    if (!best.chase && lost_.size() < most_kept_) lost_.push_back(game);
    if (best.chase) longest_.emplace(best.chase->cost.moves, game);
    if (longest_.size() > most_kept_) longest_.erase(std::prev(longest_.end()));
    for (auto& [change, exposing] : misreadings_) {
      if (exposing.size() < most_kept_ && exposes(game, best, change)) exposing.push_back(game);
    }
  }

  /// The moves of the best plan. A game that is lost, or that there is no work left for, is
  /// longest.
  int length_of(const hunt::Game& game) {
    const std::optional<hunt::Chase> chase = is_spent() ? std::nullopt : solve(game).chase;
    return chase ? chase->cost.moves : std::numeric_limits<int>::max();
  }

  std::vector<Hunts> lists() const {
    std::vector<Hunts> lists{Hunts(), lost_};
    for (const auto& [moves, game] : longest_) lists.front().push_back(game);
    for (const Misreading& misreading : misreadings_) lists.push_back(misreading.exposing);
    return lists;
  }

 private:
  struct Misreading {
    Settings change;
    Hunts exposing;
  };

  hunt::Solution solve(const hunt::Game& game) {
    limits_.nodes = std::max<std::uint64_t>(nodes_left_, 1);
    hunt::Solution solution = hunt::solve(game, {}, limits_);
    nodes_left_ -= std::min(nodes_left_, solution.expanded + 1);
    return solution;
  }

  /// Whether the best answer under the change is not correct.
  bool exposes(const hunt::Game& game, const hunt::Solution& best, const Settings& change) {
    hunt::Game misread = game;
    hunt::settings().apply(change, misread);
    const hunt::Solution solution = solve(misread);
    hunt::Answer answer;
    if (solution.chase) answer.plan = solution.chase->plan;
    return !solution.gave_up && hunt::grade(game, answer, best).correct == false;
  }

  std::size_t most_kept_;
  Limits limits_;
  std::uint64_t nodes_left_ = 0;
  std::multimap<int, hunt::Game, std::greater<>> longest_;
  Hunts lost_;
  std::vector<Misreading> misreadings_;
};

}  // namespace

Hunts trial_hunts(const HuntRecipe& recipe, std::size_t count, std::uint64_t seed,
                  const Limits& limits) {
  require_valid(recipe);
  Sifter sifter(recipe, count / 12 + 1, limits);
  std::uint64_t dealt = 0;
  while (!sifter.is_spent()) sifter.sift(deal_hunt(recipe, seed, ++dealt));
  Hunts games = mix_boards(count, sifter.lists(), [&] { return deal_hunt(recipe, seed, ++dealt); });
  Sifter afresh(recipe, 0, limits);
  sort_by(games, [&](const hunt::Game& game) { return afresh.length_of(game); });
  return games;
}

std::uint64_t longest_answer(const hunt::Game& game) {
  constexpr std::uint64_t bytes_a_cell = 32;
  constexpr std::uint64_t other_bytes = 4096;
  // Each step brings a mouse more than half a cell nearer to a meal.
  const std::uint64_t moves = 2ULL * (game.size.rows + game.size.cols) * game.cheeses.size();
  return other_bytes + moves * (game.cats.size() + game.mice.size()) * bytes_a_cell;
}

std::optional<Failure> judge_hunt(const hunt::Game& game, const hunt::Answer& answer,
                                  bool must_be_optimal, const Limits& limits) {
  const hunt::Solution best = hunt::solve(game, {}, limits);
  const hunt::Grade grade = hunt::grade(game, answer, best);
  if (grade.correct == false) {
    return Failure{grade.legal ? Fault::wrong : Fault::illegal, grade.problem.value()};
  }
  const std::optional<bool> optimal = hunt::is_optimal(grade, best);
  if (!grade.correct || (must_be_optimal && !optimal)) throw GaveUp(best.gave_up.value());
  if (optimal == true) return std::nullopt;
  return Failure{Fault::not_optimal,
                 fmt::format("It wins in {}, with {} eaten, but there is a better plan.",
                             counted(grade.played.moves, "move"),
                             counted(grade.played.cheese_eaten, "cheese"))};
}

std::vector<Simplification<hunt::Game>> hunt_simplifications(const hunt::Game& game) {
  std::vector<Simplification<hunt::Game>> steps;
  for (const auto pieces : kinds_of_piece) {
    for (const Cell piece : game.*pieces) {
      steps.emplace_back([=](hunt::Game& board) {
        return std::erase(board.*pieces, piece) > 0 && !(board.*pieces).empty();
      });
    }
  }
  return steps;
}

}  // namespace catmouse::lab
