#pragma once

/// Tries a program on boards, judges it, and shrinks its first failure. Each game adds its boards,
/// its judge and its ways to shrink.

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "catmouse/limits.hpp"
#include "lab/trials/questioning.hpp"

namespace catmouse::lab {

/// Makes a board one step simpler, or is false if that step does not apply to it.
template <typename Game>
using Simplification = std::function<bool(Game&)>;

template <typename Game>
struct Exam {
  /// The text that the program is given for a board.
  std::function<std::string(const Game&)> question;
  /// None for a good answer.
  std::function<std::optional<Failure>(const Game&, std::string_view line)> judge;
  /// The boldest first.
  std::function<std::vector<Simplification<Game>>(const Game&)> simplifications;
  /// A fault that is no failure.
  std::optional<Fault> excused;
  /// How long to go on after a bad answer, for a pattern to show. None tries every board.
  std::optional<std::chrono::seconds> patience = std::chrono::seconds(10);
  /// Of the answers that are kept, and of the boards in one batch of shrinking.
  std::size_t most_bytes = 16 << 20;
  std::function<void(const Progress&)> on_progress = [](const Progress&) {};
};

/// What a trial has found so far, which stays true if it is interrupted.
template <typename Game>
struct Findings : Score {
  /// The line for each of the first boards: as far as the program got, and as many as there is
  /// room for.
  std::vector<std::string> answers;
  /// The board of the failure.
  Game board;
};

template <typename Game>
class Trial {
 public:
  Trial(Exam<Game> exam, Program program) : exam_(std::move(exam)), program_(std::move(program)) {}

  void run(std::span<const Game> boards) {
    gather(boards);
    if (!found_.failure) return;
    if (found_.failure->has_answer() && !fails_alone(found_.board)) {
      found_.failure->only_among_others = true;
    }
    for (bool shrinking = !found_.failure->only_among_others; shrinking;) shrinking = shrink_once();
  }

  const Findings<Game>& findings() const { return found_; }

 private:
  using Clock = std::chrono::steady_clock;

  std::vector<std::string> questions_for(std::span<const Game> boards) const {
    std::vector<std::string> questions(boards.size());
    std::ranges::transform(boards, questions.begin(), exam_.question);
    return questions;
  }

  std::optional<Failure> judge(const Game& board, std::string_view line) const {
    std::optional<Failure> failure = exam_.judge(board, line);
    if (failure) failure->got = line.substr(0, 1000);
    return failure;
  }

  void gather(std::span<const Game> boards) {
    Clock::time_point deadline = Clock::time_point::max();
    const auto fail = [&](const Failure& failure) {
      if (found_.failed++ > 0) return;
      found_.failure = failure;
      found_.board = boards[found_.tried];
      if (exam_.patience) deadline = Clock::now() + *exam_.patience;
    };
    std::size_t bytes = 0;
    const auto hear = [&](std::size_t index, std::string_view line) {
      const std::optional<Failure> failure = judge(boards[index], line);
      if (failure && failure->fault == Fault::not_optimal) ++found_.not_optimal;
      if (failure && failure->fault != exam_.excused) fail(*failure);
      bytes += line.size();
      if (bytes < exam_.most_bytes) found_.answers.emplace_back(line);
      exam_.on_progress({"boards", ++found_.tried, boards.size()});
      return !found_.failure || (Clock::now() < deadline && bytes < exam_.most_bytes);
    };
    exam_.on_progress({"boards", 0, boards.size()});
    if (const auto stop = put_questions(program_, questions_for(boards), boards.size(), hear)) {
      fail(*stop);
      ++found_.tried;
    }
  }

  /// The first of the boards that fails as the failure in hand did, and how.
  std::pair<std::size_t, std::optional<Failure>> first_alike(std::span<const Game> boards) const {
    const Fault fault = found_.failure->fault;
    std::size_t passed = 0;
    std::optional<Failure> failure;
    const auto hear = [&](std::size_t index, std::string_view line) {
      failure = judge(boards[index], line);
      if (failure && !are_alike(failure->fault, fault)) failure.reset();
      if (!failure) ++passed;
      return !failure;
    };
    const auto stop = put_questions(program_, questions_for(boards), boards.size(), hear);
    if (stop && stop->fault == fault) failure = stop;
    return {passed, failure};
  }

  /// If so, that becomes the failure in hand.
  bool fails_alone(const Game& board) {
    const std::optional<Failure> failure = first_alike({&board, 1}).second;
    if (!failure) return false;
    found_.failure = failure;
    found_.board = board;
    return true;
  }

  /// Tries each simplification once, on whatever the board has become. False if none was kept.
  bool shrink_once() {
    // A program that stops short is started again anyway, and a silence is too dear to hear twice.
    const std::size_t room = exam_.most_bytes / exam_.question(found_.board).size();
    const std::size_t batch =
        found_.failure->has_answer() ? std::clamp<std::size_t>(room, 1, 64) : 1;
    const std::vector<Simplification<Game>> steps = exam_.simplifications(found_.board);
    bool shrunk = false;
    for (std::size_t next = 0; next < steps.size();) {
      exam_.on_progress({"ways to shrink a failure (Ctrl-C shows it now)", next, steps.size()});
      std::vector<Game> boards;
      std::vector<std::size_t> steps_taken;
      for (; next < steps.size() && boards.size() < batch; ++next) {
        Game board = found_.board;
        if (!steps[next](board)) continue;
        boards.push_back(std::move(board));
        steps_taken.push_back(next);
      }
      const auto [passed, failure] =
          batch == 1 ? std::pair(std::size_t{0}, found_.failure) : first_alike(boards);
      if (passed == boards.size()) continue;
      if (failure && fails_alone(boards[passed])) shrunk = true;
      next = steps_taken[passed] + 1;
    }
    return shrunk;
  }

  Exam<Game> exam_;
  Program program_;
  Findings<Game> found_;
};

}  // namespace catmouse::lab
