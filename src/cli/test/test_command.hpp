#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cli/board_input.hpp"
#include "cli/console.hpp"
#include "cli/limit_flags.hpp"
#include "cli/test/built_program.hpp"
#include "core/budget.hpp"
#include "lab/trials/trial.hpp"

namespace catmouse::cli {

/// The arguments of every `test` command, and the program that they name.
class TestFlags {
 public:
  static constexpr std::size_t most_boards = 100'000;

  explicit TestFlags(formats::GameKind game) : board(game) {}

  void declare(Arguments& arguments);

  /// Good for as long as this object lives. Throws InputError unless exactly one was named.
  lab::Program program();
  /// For our own solvers, which the program's time limit does not bind.
  Limits solver_limits() const;

  std::size_t count() const { return count_.value_or(300); }
  std::uint64_t seed() const { return seed_.value_or(1); }

  std::vector<std::string> files;
  /// A command declares whichever of these apply to it.
  BoardFlags board;
  LimitFlags limits;
  bool json = false;

 private:
  void build_solution();

  std::optional<std::size_t> count_;
  std::optional<std::uint64_t> seed_;
  std::vector<std::string> command_;
  std::string solution_path_;
  std::optional<BuiltProgram> solution_;
};

/// Tries a program on the boards of the FILEs, or on chosen ones, and reports what it finds.
template <typename Game>
class TestCommand : public Command {
 public:
  ExitCode run() final {
    const lab::Program program = flags_.program();
    Limits limits = flags_.solver_limits();
    Budget budget(limits);
    const std::vector<Game> boards = hold_boards(budget);
    const auto most_bytes =
        std::min<std::uint64_t>(lab::Exam<Game>().most_bytes, budget.room() / 8);
    // The answers, and a batch of shrinking both as games and as questions.
    limits.memory_bytes = budget.room() - 3 * most_bytes;
    lab::Exam<Game> exam = make_exam(limits);
    exam.most_bytes = most_bytes;
    exam.on_progress = show_progress;
    lab::Trial<Game> trial(std::move(exam), program);
    try {
      trial.run(boards);
    } catch (const Cancelled&) {
      if (trial.findings().failure) report_in_haste(boards, trial.findings(), limits);
      throw;
    }
    print(report(boards, trial.findings(), limits));
    return trial.findings().failure ? ExitCode::plan_failed : ExitCode::answered;
  }

 protected:
  explicit TestCommand(formats::GameKind game) : flags_(game) {}

  /// Throws InputError for a board that the program cannot be given.
  virtual Game to_game(formats::Board board, const formats::Overrides& overrides) const = 0;
  virtual std::vector<Game> choose_boards(const Limits& limits) const = 0;
  virtual lab::Exam<Game> make_exam(const Limits& limits) const = 0;
  virtual std::string report(std::span<const Game> boards, const lab::Findings<Game>& found,
                             const Limits& limits) const = 0;

  TestFlags flags_;

 private:
  /// Shrinking can be slow, and whoever stops it still wants the failure.
  void report_in_haste(std::span<const Game> boards, const lab::Findings<Game>& found,
                       Limits limits) const {
    limits.cancelled = {};
    limits.seconds = 2;
    try {
      print(report(boards, found, limits));
    } catch (const GaveUp&) {
      print("It fails on this board:\n\n" + make_exam(limits).question(found.board));
    }
  }

  /// Every board is held to the end, both as a game and as its question.
  std::vector<Game> hold_boards(Budget& budget) const {
    const auto question = make_exam(budget.limits()).question;
    std::size_t longest = 0;
    const auto claim = [&](const Game& game) {
      const std::size_t bytes = question(game).size();
      budget.claim(2 * (sizeof(Game) + bytes));
      longest = std::max(longest, bytes);
    };
    std::vector<Game> games =
        flags_.files.empty() ? choose_boards(budget.limits()) : read_boards(claim);
    if (flags_.files.empty()) std::ranges::for_each(games, claim);
    // A failing board is copied as it shrinks.
    budget.claim(2 * longest);
    return games;
  }

  std::vector<Game> read_boards(const std::function<void(const Game&)>& claim) const {
    std::vector<Game> games;
    BoardInput input(flags_.files, flags_.board, flags_.solver_limits());
    while (auto next = input.next()) {
      if (games.size() == TestFlags::most_boards)
        throw InputError("too many boards to try", {input.file(), next->line});
      games.push_back(
          input.convert(*std::move(next), std::bind_front(&TestCommand::to_game, this)));
      claim(games.back());
    }
    return games;
  }
};

}  // namespace catmouse::cli
