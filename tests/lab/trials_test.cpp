#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "hunt/settings.hpp"
#include "lab/trials/duel_mistakes.hpp"
#include "lab/trials/duel_trials.hpp"
#include "lab/trials/hints.hpp"
#include "lab/trials/hunt_trials.hpp"
#include "lab/trials/pursuit_trials.hpp"

namespace catmouse::lab {
namespace {

using ::testing::HasSubstr;

/// In this game a board is a number, and the right answer repeats it.
Findings<int> try_on_numbers(const Program& program) {
  const Exam<int> exam{
      .question = [](int board) { return std::to_string(board); },
      .judge = [](int board, std::string_view line) -> std::optional<Failure> {
        return line == std::to_string(board) ? std::nullopt : std::optional(Failure{});
      },
      .simplifications =
          [](int /*board*/) {
            return std::vector<Simplification<int>>{[](int& board) { return --board >= 0; }};
          }};
  std::vector<int> boards;
  for (int board = 0; board < 1000; board += 10) boards.push_back(board);
  Trial<int> trial(exam, program);
  trial.run(boards);
  return trial.findings();
}

/// A program that prints nothing until it has finished, unless `stops` says that it never does.
Program holding_back(Fault fault, const std::function<bool(std::span<const std::string>)>& stops) {
  return [=](std::span<const std::string> boards, const LineSink& take) -> std::optional<Failure> {
    if (stops(boards)) return Failure{fault};
    for (const std::string& board : boards) {
      if (!take(board)) break;
    }
    return std::nullopt;
  };
}

TEST(Trial, FindsTheBoardThatStopsAProgramWhichHoldsItsAnswersBack) {
  for (const Fault fault : {Fault::ended, Fault::timed_out}) {
    for (const int least : {0, 1, 365, 990}) {
      const Findings<int> found = try_on_numbers(
          holding_back(fault, [&](auto boards) { return std::stoi(boards.back()) >= least; }));
      EXPECT_EQ(found.board, least);
      EXPECT_EQ(found.failure.value().fault, fault);
      EXPECT_FALSE(found.failure->only_among_others);
    }
  }
}

TEST(Trial, GivesEachBoardItsOwnTime) {
  const Findings<int> found =
      try_on_numbers(holding_back(Fault::timed_out, [](auto boards) { return boards.size() > 5; }));
  EXPECT_EQ(found.tried, 100);
  EXPECT_FALSE(found.failure);
}

TEST(Trial, DoesNotForgetACrashThatNoBoardCausesAlone) {
  const Findings<int> found =
      try_on_numbers(holding_back(Fault::ended, [](auto boards) { return boards.size() > 70; }));
  EXPECT_TRUE(found.failure.value().only_among_others);
}

TEST(Trial, ShrinksAWrongAnswerAndCountsThemAll) {
  const Findings<int> found = try_on_numbers([](auto boards, const LineSink& take) {
    for (const std::string& board : boards) {
      if (!take(std::stoi(board) > 755 ? "no" : board)) break;
    }
    return std::nullopt;
  });
  EXPECT_EQ(found.board, 756);
  EXPECT_EQ(found.failed, 24);
  EXPECT_EQ(found.failure.value().got, "no");
}

TEST(SignOfACap, NeedsEveryWrongAnswerToBeALongWin) {
  std::vector<TimedAnswer> answers{{3, true}, {59, true}, {61, false}, {std::nullopt, true}};
  EXPECT_THAT(sign_of_a_cap(answers).value(), HasSubstr("up to 59 turns, and wrong from 61"));
  answers.push_back({63, true});
  EXPECT_THAT(sign_of_a_cap(answers).value(), HasSubstr("only on wins of 61 turns or more"));
  answers.push_back({std::nullopt, false});
  EXPECT_FALSE(sign_of_a_cap(answers));
}

TEST(TrialDuels, HaveEveryLengthWithinTheConstraintsAndSmallestFirst) {
  const std::vector<duel::Game> games = trial_duels(300, 1);
  std::set<std::size_t> lengths;
  int cells = 0;
  for (const duel::Game& game : games) {
    const Size size = game.arena.grid.size();
    EXPECT_LE(std::max({size.rows, size.cols, game.arena.cat_jump, game.arena.mouse_jump}), 8);
    EXPECT_LE(std::exchange(cells, size.cell_count()), size.cell_count());
    EXPECT_EQ(mouse_wins_under({}, game), duel::mouse_wins(game));
    lengths.insert(duel::solve(game).line.size());
  }
  for (std::size_t turns = 1; turns <= 79; turns += 2)
    EXPECT_TRUE(lengths.contains(turns)) << turns;
  EXPECT_EQ(games, trial_duels(300, 1));
  EXPECT_NE(games, trial_duels(300, 2));
}

/// The hint for a program that gives these answers, and whose first failure is left unshrunk.
template <typename Game>
std::string hint_for(const std::vector<Game>& games, auto answer, auto judge) {
  Findings<Game> found;
  for (const Game& game : games) {
    found.answers.emplace_back(answer(game));
    if (found.failure || !judge(game, found.answers.back(), {})) continue;
    found.failure = Failure{.got = found.answers.back()};
    found.board = game;
  }
  return found.failure ? likely_mistake(games, found, {}).value_or("") : "It passes.";
}

TEST(TrialDuels, ExposeAndNameEveryKnownMistake) {
  const std::vector<duel::Game> games = trial_duels(300, 1);
  for (const DuelMistake& mistake : duel_mistakes()) {
    const auto answer = [&](const duel::Game& game) {
      return mouse_wins_under(mistake, game) ? "True" : "FALSE";
    };
    EXPECT_THAT(hint_for(games, answer, judge_duel), HasSubstr(mistake.clause));
  }
}

TEST(TrialDuels, ExposeAndNameEveryKnownPruning) {
  const std::vector<duel::Game> games = trial_duels(300, 1);
  for (const Pruning& pruning : duel_prunings()) {
    const auto answer = [&](const duel::Game& game) {
      return duel::mouse_wins(game) != spoils(pruning, game) ? "true" : "false";
    };
    // The two measures of distance may agree on every board.
    const std::string_view habit = pruning.clause.substr(0, pruning.clause.find(','));
    EXPECT_THAT(hint_for(games, answer, judge_duel), HasSubstr(habit));
  }
}

TEST(TrialDuels, NameAPruningThatExplainsMostFailures) {
  const std::vector<duel::Game> games = trial_duels(300, 1);
  const Pruning& pruning = duel_prunings().front();
  const auto answer = [&](const duel::Game& game) {
    return duel::mouse_wins(game) != (spoils(pruning, game) || game == games.back()) ? "true"
                                                                                     : "false";
  };
  EXPECT_EQ(hint_for(games, answer, judge_duel),
            "On this board, and on all 3 tried where it matters, it answers as if the mouse never "
            "returns to a cell.");
}

TEST(TrialPursuits, ExposeAndNameEveryKnownPruning) {
  std::vector<pursuit::Game> games = trial_pursuits(300, 1);
  // The longest wins would take most of the time.
  std::erase_if(games, [](const pursuit::Game& game) {
    return std::get<Graph>(game.arena.board).vertex_count() > 14;
  });
  for (const Pruning& pruning : pursuit_prunings()) {
    const auto answer = [&](const pursuit::Game& game) -> std::string_view {
      if (!spoils(pruning, game)) return right_answer(game, {});
      return pruning.side == Side::mouse ? "2" : "1";
    };
    EXPECT_THAT(hint_for(games, answer, judge_pursuit), HasSubstr(pruning.clause));
  }
}

TEST(TrialDuels, HintAtACapThatFitsTheBoardShown) {
  const std::vector<duel::Game> games = trial_duels(300, 1);
  const auto turns = [](const duel::Game& game) { return duel::solve(game).line.size(); };
  Findings<duel::Game> found;
  for (const duel::Game& game : games) {
    found.answers.emplace_back(turns(game) > 0 && turns(game) < 60 ? "true" : "false");
  }
  const auto hint_under = [&](std::size_t length, const char* got) {
    found.board = *std::ranges::find(games, length, turns);
    found.failure = Failure{.got = got};
    return likely_mistake(games, found, {}).value_or("");
  };
  EXPECT_THAT(hint_under(61, "false"), HasSubstr("up to 59 turns, and wrong from 61"));
  EXPECT_THAT(hint_under(41, "false"), HasSubstr("only on wins of 41 turns or more"));
  EXPECT_EQ(hint_under(0, "true"), "");
}

TEST(TrialPursuits, HaveEveryLengthWithinTheConstraints) {
  std::set<std::size_t> lengths;
  for (const pursuit::Game& game : trial_pursuits(300, 1)) {
    EXPECT_NO_THROW(require_askable(game));
    EXPECT_LE(std::get<Graph>(game.arena.board).vertex_count(), 50);
    lengths.insert(pursuit::solve(game).line.size());
  }
  for (std::size_t turns = 0; turns <= 140; ++turns) EXPECT_TRUE(lengths.contains(turns)) << turns;
  EXPECT_EQ(*lengths.rbegin(), 849);
}

TEST(TrialHunts, ExposeEachReadingSeveralTimes) {
  for (const int speed : {1, 2}) {
    const std::vector<hunt::Game> games = trial_hunts({.mouse_speed = speed}, 300, 1, {});
    for (const Setting& setting : hunt::settings().all()) {
      // A mouse that takes one step cannot run on.
      if (setting.values().empty() || (setting.name == "after-meal" && speed == 1)) continue;
      const Settings change = hunt::settings().with({{setting.name, setting.values().back()}});
      const auto exposes = [&](const hunt::Game& game) {
        hunt::Game misread = game;
        hunt::settings().apply(change, misread);
        hunt::Answer answer;
        if (const auto chase = hunt::solve(misread).chase) answer.plan = chase->plan;
        const std::optional<Failure> failure = judge_hunt(game, answer, false, {});
        return failure && failure->fault != Fault::not_optimal;
      };
      EXPECT_GE(std::ranges::count_if(games, exposes), 3) << setting.name << " at speed " << speed;
    }
  }
}

}  // namespace
}  // namespace catmouse::lab
