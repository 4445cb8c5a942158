#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "hunt/settings.hpp"
#include "lab/trials/choosing.hpp"
#include "lab/trials/duel_mistakes.hpp"
#include "lab/trials/duel_trials.hpp"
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

TEST(TrialDuels, ExposeAndNameEveryKnownMistake) {
  const std::vector<duel::Game> games = trial_duels(300, 1);
  for (const DuelMistake& mistake : duel_mistakes()) {
    std::vector<std::string> answers(games.size());
    std::ranges::transform(games, answers.begin(), [&](const duel::Game& game) {
      return mouse_wins_under(mistake, game) ? "True" : "FALSE";
    });
    EXPECT_THAT(likely_mistake(games, answers, {}).value_or(""), HasSubstr(mistake.clause));
  }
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
