#include "hunt/rereading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <ranges>
#include <vector>

#include "core/text.hpp"
#include "hunt/rules.hpp"
#include "hunt/settings.hpp"
#include "hunt/solve.hpp"

namespace catmouse::hunt {
namespace {

using Change = Settings::Entry;

Settings only(const Change& change) {
  Settings changes;
  changes.set(*change.setting, change.value);
  return changes;
}

/// Each value of each of the settings that have two.
void add_changes(std::span<const Setting> settings, std::vector<Change>& changes) {
  for (const Setting& setting : settings) {
    for (const SettingValue& value : setting.values()) changes.push_back({&setting, value});
  }
}

/// To the rules, and then to the notation.
const std::vector<Change>& every_change() {
  static const std::vector<Change> every = [] {
    std::vector<Change> changes;
    add_changes(settings().all(), changes);
    add_changes(notation_settings().all(), changes);
    return changes;
  }();
  return every;
}

Readings changed(const Readings& readings, const Settings& changes) {
  return hunt::changed(Game{.readings = readings}, changes).readings;
}

Notation changed(Notation notation, const Settings& changes) {
  notation_settings().apply(changes, notation);
  return notation;
}

/// Steps to the next set of as many indices below `count`, in dictionary order. False at the end.
bool next_choice(std::vector<std::size_t>& chosen, std::size_t count) {
  for (std::size_t place = chosen.size(); place-- > 0;) {
    if (chosen[place] + chosen.size() - place == count) continue;
    std::iota(chosen.begin() + static_cast<std::ptrdiff_t>(place), chosen.end(), chosen[place] + 1);
    return true;
  }
  return false;
}

bool share_a_cell(std::span<const Cell> cats, std::span<const Cell> next) {
  return std::ranges::mismatch(cats, next, std::not_equal_to()).in1 != cats.end();
}

/// Judges one answer under one set of changes after another.
class Rereader {
 public:
  explicit Rereader(const Answered& answered) : game_(&answered.game), answer_(&answered.answer) {
    if (answer_->plan && !answer_->plan->empty()) survey(*answer_->plan);
  }

  /// False only if the answer is correct without the change whenever it is correct with it.
  bool may_need(const Settings& change) const {
    const Readings& own = game_->readings;
    const Readings other = changed(own, change);
    if (other.after_meal != own.after_meal) return game_->mouse_speed > 1;
    // Leave to pass takes no plan away.
    if (other.cat_pass != own.cat_pass && answer_->frames.empty()) {
      return other.cat_pass ? has_pass_ : answer_->is_claim();
    }
    if (other != own) return !answer_->plan || !notations_.empty();
    const auto has_change = [&](Notation notation) {
      return changed(notation, change) == notation;
    };
    return !has_change(answer_->notation) && std::ranges::any_of(notations_, has_change);
  }

  bool is_correct(const Settings& changes, Budget& budget) {
    budget.check();
    if (answer_->plan) return plan_wins(changes);
    const Game game = hunt::changed(*game_, changes);
    if (answer_->is_claim()) return is_lost(game, budget);
    try {
      return wins(game, plan_shown(game, answer_->frames));
    } catch (const InputError&) {
      return false;  // Under these rules, the frames hide a cat where it could not be.
    }
  }

 private:
  void survey(const Plan& plan) {
    State start = start_of(*game_);
    start.rules.readings.cat_pass = true;
    const Notation own = answer_->notation;
    for (const unsigned bits : std::views::iota(0U, 8U)) {
      const Notation notation{(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
      std::vector<Cell> first = notation.reversed == own.reversed ? plan.front() : plan.back();
      for (Cell& cell : first) cell = reread(cell, own, notation);
      if (first.empty() || !is_legal(start, 0, first.front())) continue;
      notations_.push_back(notation);
      has_pass_ |= share_a_cell(start.cats, first);
    }
    has_pass_ |= std::ranges::adjacent_find(plan, share_a_cell) != plan.end();
  }

  bool plan_wins(const Settings& changes) const {
    Notation notation = changed(answer_->notation, changes);
    if (answer_->names_parts) notation.xy = answer_->notation.xy;
    return std::ranges::count(notations_, notation) != 0 &&
           wins(hunt::changed(*game_, changes), *answer_->plan, answer_->notation, notation);
  }

  /// A plan that wins under some readings wins under many, and a replay is cheaper than a search.
  bool is_lost(const Game& game, Budget& budget) {
    const auto fails = [&](const Plan& plan) { return !wins(game, plan); };
    if (!all_pass(std::span(refutations_), fails)) return false;
    if (std::ranges::find(lost_under_, game.readings) != lost_under_.end()) return true;
    Solution solution = solve(start_of(game), {}, budget);
    if (!solution.winner) throw GaveUp(*solution.gave_up);
    if (solution.chase) {
      constexpr std::size_t most_kept = 4;
      refutations_.insert(refutations_.begin(), std::move(solution.chase->plan));
      if (refutations_.size() > most_kept) refutations_.pop_back();
    } else {
      lost_under_.push_back(game.readings);
    }
    return solution.winner == Side::mouse;
  }

  const Game* game_;
  const Answer* answer_;
  /// Those in which the first cat's first move may be legal. Most fail this, under any rules.
  std::vector<Notation> notations_;
  /// Whether a cat may be staying where it is, at some move of the plan.
  bool has_pass_ = false;
  std::vector<Plan> refutations_;
  std::vector<Readings> lost_under_;
};

}  // namespace

Game changed(Game game, const Settings& changes) {
  settings().apply(changes, game);
  return game;
}

std::vector<Change> rule_changes(std::span<const Game> games) {
  std::vector<Change> changes;
  std::ranges::copy_if(every_change(), std::back_inserter(changes), [&](const Change& change) {
    return std::ranges::any_of(games, [&](const Game& game) {
      return changed(game.readings, only(change)) != game.readings;
    });
  });
  return changes;
}

std::optional<Settings> fewest_of(std::span<const Change> possible,
                                  const std::function<bool(const Settings&)>& are_enough) {
  for (std::size_t count = 0; count <= possible.size(); ++count) {
    std::vector<std::size_t> chosen(count);
    std::iota(chosen.begin(), chosen.end(), 0);
    do {
      Settings changes;
      for (const std::size_t index : chosen) {
        changes.set(*possible[index].setting, possible[index].value);
      }
      if (are_enough(changes)) return changes;
    } while (next_choice(chosen, possible.size()));
  }
  return std::nullopt;
}

std::optional<Settings> fewest_changes(std::span<const Answered> answers, Budget& budget) {
  std::vector<Rereader> plans;
  std::vector<Rereader> claims;
  for (const Answered& one : answers) (one.answer.is_claim() ? claims : plans).emplace_back(one);
  std::vector<Change> possible;
  std::ranges::copy_if(every_change(), std::back_inserter(possible), [&](const Change& change) {
    const Settings alone = only(change);
    const auto may_need = [&](const Rereader& answer) { return answer.may_need(alone); };
    return std::ranges::any_of(plans, may_need) || std::ranges::any_of(claims, may_need);
  });
  return fewest_of(possible, [&](const Settings& changes) {
    const auto is_correct = [&](Rereader& answer) { return answer.is_correct(changes, budget); };
    return all_pass(std::span(plans), is_correct) && all_pass(std::span(claims), is_correct);
  });
}

std::string describe_changes(const Settings& changes) {
  std::vector<std::string> clauses;
  for (const auto& [setting, value] : changes) {
    clauses.push_back(value == setting->initial
                          ? fmt::format("{} is {}", setting->name, to_text(value))
                          : std::string(setting->otherwise));
  }
  return listed(clauses);
}

Assessment assess(const Answered& answered, const Solution& best, Budget& budget) {
  Assessment assessment{grade(answered.game, answered.answer, best)};
  if (assessment.grade.correct != false) return assessment;
  try {
    assessment.reading = fewest_changes({&answered, 1}, budget);
  } catch (const GaveUp& gave_up) {
    assessment.gave_up = gave_up;
  }
  return assessment;
}

}  // namespace catmouse::hunt
