#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/board_flags.hpp"
#include "cli/job.hpp"
#include "cli/limit_flags.hpp"

namespace catmouse::cli {

/// The arguments of every command that answers each board of its input.
struct BatchFlags {
  explicit BatchFlags(formats::GameKind game) : board(game) {}

  void declare(Arguments& arguments);
  OutputStyle style() const;
  /// Throws InputError if writing there would destroy the boards.
  void protect_input_from(const std::string& output_path) const;

  std::vector<std::string> files;
  BoardFlags board;
  LimitFlags limits;
  bool json = false;
  /// Only a command that has --verdict declares it.
  bool verdict = false;
};

/// Makes a board into its job, or throws InputError.
using JobMaker = std::function<Job(formats::Board&&, const formats::Overrides&)>;

/// Answers every board on all the threads allowed, and prints the answers in input order.
/// A board that is refused or given up on does not stop the others.
ExitCode run_batch(const BatchFlags& flags, const JobMaker& make_job);

}  // namespace catmouse::cli
