#include "hunt/rereading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/text.hpp"
#include "hunt/rules.hpp"
#include "hunt/settings.hpp"
#include "hunt/solve.hpp"

namespace catmouse::hunt {
namespace {

using Change = Settings::Entry;

/// Adds each value of the table's settings that some subject does not have already.
template <typename Subject>
void add_changes(const SettingsTable<Subject>& table, std::span<const Subject> subjects,
                 std::vector<Change>& changes) {
  for (const Setting& setting : table.all()) {
    for (const SettingValue& value : setting.values()) {
      const auto differs = [&](const Subject& subject) {
        return *table.in_force(subject).find(setting.name) != value;
      };
      if (std::ranges::any_of(subjects, differs)) changes.push_back({&setting, value});
    }
  }
}

/// To the rules, and then to the notation if there is a plan for that to change.
std::vector<Change> possible_changes(std::span<const Answered> answers) {
  std::vector<Game> games;
  std::vector<Notation> notations;
  for (const auto& [game, answer] : answers) {
    games.push_back({.mouse_speed = game.mouse_speed, .readings = game.readings});
    notations.push_back(answer.notation);
  }
  std::vector<Change> changes = rule_changes(games);
  if (std::ranges::any_of(answers,
                          [](const Answered& one) { return one.answer.plan.has_value(); })) {
    add_changes<Notation>(notation_settings(), notations, changes);
  }
  return changes;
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

/// Whether the first cat's moves are all leaps. Most readings fail this, and it is far quicker than
/// a replay that words the fault.
bool may_be_legal(const Game& game, const Plan& plan) {
  Cell cat = game.cats.front();
  for (const std::vector<Cell>& move : plan) {
    if (move.empty()) return false;
    const bool is_start = &move == plan.data() && move.front() == cat;
    if (!is_start &&
        std::ranges::count(legal_moves(game.size, game.readings, cat), move.front()) == 0) {
      return false;
    }
    cat = move.front();
  }
  return true;
}

/// Judges one answer under one set of changes after another.
class Rereader {
 public:
  explicit Rereader(const Answered& answered) : answered_(&answered) {}

  bool is_correct(const Settings& changes, Budget& budget) {
    budget.check();
    const Game game = changed(answered_->game, changes);
    if (answered_->answer.is_claim()) return is_lost(game, budget);
    Answer answer = answered_->answer;
    if (answer.plan) change_notation(answer, changes);
    if (answer.plan && !may_be_legal(game, *answer.plan)) return false;
    try {
      return grade(game, answer, {}).wins;
    } catch (const InputError&) {
      return false;  // Under these rules, the frames hide a cat where it could not be.
    }
  }

 private:
  static void change_notation(Answer& answer, const Settings& changes) {
    Notation notation = answer.notation;
    notation_settings().apply(changes, notation);
    if (answer.names_parts) notation.xy = answer.notation.xy;
    answer.plan = reread(*std::move(answer.plan), answer.notation, notation);
  }

  /// A plan that wins under some readings wins under many, and a replay is cheaper than a search.
  bool is_lost(const Game& game, Budget& budget) {
    if (refutation_ && grade(game, *refutation_).wins) return false;
    if (std::ranges::find(lost_under_, game.readings) != lost_under_.end()) return true;
    Solution solution = solve(start_of(game), {}, budget);
    if (!solution.winner) throw GaveUp(*solution.gave_up);
    if (solution.chase) {
      refutation_ = std::move(solution.chase->plan);
    } else {
      lost_under_.push_back(game.readings);
    }
    return solution.winner == Side::mouse;
  }

  const Answered* answered_;
  std::optional<Plan> refutation_;
  std::vector<Readings> lost_under_;
};

}  // namespace

Game changed(Game game, const Settings& changes) {
  settings().apply(changes, game);
  return game;
}

std::vector<Change> rule_changes(std::span<const Game> games) {
  std::vector<Change> changes;
  add_changes(settings(), games, changes);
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
  return fewest_of(possible_changes(answers), [&](const Settings& changes) {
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
