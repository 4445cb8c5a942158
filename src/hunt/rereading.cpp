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

/// Each value of a setting that some answer does not have already, in the order of the tables.
std::vector<Change> possible_changes(std::span<const Answered> answers) {
  std::vector<Change> changes;
  const auto add_from = [&](const auto& table, auto subject_of) {
    for (const Setting& setting : table.all()) {
      for (const SettingValue& value : setting.values()) {
        const auto differs = [&](const Answered& answered) {
          return *table.in_force(subject_of(answered)).find(setting.name) != value;
        };
        if (std::ranges::any_of(answers, differs)) changes.push_back({&setting, value});
      }
    }
  };
  add_from(settings(), [](const Answered& answered) { return answered.game; });
  if (std::ranges::any_of(answers,
                          [](const Answered& one) { return one.answer.plan.has_value(); })) {
    add_from(notation_settings(),
             [](const Answered& answered) { return answered.answer.notation; });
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
    Game game = answered_->game;
    settings().apply(changes, game);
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

/// The answer that fails is tried first the next time, as it is likely to fail again.
bool all_correct(std::span<Rereader> answers, const Settings& changes, Budget& budget) {
  const auto wrong = std::ranges::find_if_not(
      answers, [&](Rereader& answer) { return answer.is_correct(changes, budget); });
  if (wrong == answers.end()) return true;
  std::rotate(answers.begin(), wrong, wrong + 1);
  return false;
}

}  // namespace

std::optional<Settings> fewest_changes(std::span<const Answered> answers, Budget& budget) {
  std::vector<Rereader> plans;
  std::vector<Rereader> claims;
  for (const Answered& one : answers) (one.answer.is_claim() ? claims : plans).emplace_back(one);
  const std::vector<Change> possible = possible_changes(answers);
  for (std::size_t count = 0; count <= possible.size(); ++count) {
    std::vector<std::size_t> chosen(count);
    std::iota(chosen.begin(), chosen.end(), 0);
    do {
      Settings changes;
      for (const std::size_t index : chosen) {
        changes.set(*possible[index].setting, possible[index].value);
      }
      if (all_correct(plans, changes, budget) && all_correct(claims, changes, budget)) {
        return changes;
      }
    } while (next_choice(chosen, possible.size()));
  }
  return std::nullopt;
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
