#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/board_flags.hpp"
#include "cli/limit_flags.hpp"

namespace catmouse::cli {

/// A filter prints only what its jobs do: no headings, and nothing for a board that is refused.
enum class OutputStyle : std::uint8_t { people, json, verdict, filter };

/// The arguments of every command that answers each board of its input.
struct BatchFlags {
  explicit BatchFlags(formats::GameKind game) : board(game) {}

  void declare(Arguments& arguments);
  OutputStyle style() const;

  std::vector<std::string> files;
  BoardFlags board;
  LimitFlags limits;
  bool json = false;
  /// Only a command that has --verdict declares it.
  bool verdict = false;
  bool filters = false;
  /// For jobs that write to a stream as they go, and so can neither overlap nor start again.
  bool one_at_a_time = false;
  /// Called, in input order, for each board that was too large to read.
  std::function<void()> count_unread;
};

struct Answer;

struct JobContext {
  const Limits& limits;
  /// The board's `id` as JSON text, or empty.
  const std::string& id;
  /// The board's place in the batch, from 1.
  std::uint64_t number;
  /// Whether the limits hold only a share of the memory, so that giving up brings a second try.
  bool shares_memory = false;
  /// If set, it prints the first lines of the answer's text as soon as the board's turn has come.
  std::function<void(std::string_view)> foretell;
};

/// The work for one board. It runs on any thread, and again alone if its share of the memory was
/// too little. It may throw InputError or OutputError, which refuse this board alone.
using Job = std::function<Answer(const JobContext&)>;

/// A board that its bundle's job has left to a job of its own.
struct Interlude {
  /// Where its answer belongs in the bundle's text.
  std::size_t offset = 0;
  /// How many lines of the bundle come before its own.
  int lines_before = 0;
  Job job;
};

struct Answer {
  /// For standard output.
  std::string text;
  /// Set if the work stopped at a limit. The batch reports it on standard error.
  std::optional<GaveUp> gave_up;
  /// Writes the board's files, after its text has been printed.
  std::function<void()> save;
  std::vector<Interlude> interludes;

  /// Makes `save` write the file of the board with that number.
  void save_as(const std::string& path, std::uint64_t number, std::string bytes);
};

/// Makes a board into its job, or throws InputError.
using JobMaker = std::function<Job(formats::Board&&, const formats::Overrides&)>;

/// Answers every board on all the threads allowed, and prints the answers in input order.
/// A board that is refused or given up on does not stop the others.
ExitCode run_batch(const BatchFlags& flags, const JobMaker& make_job);

}  // namespace catmouse::cli
