#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <variant>
#include <vector>

#include "cli/batch.hpp"
#include "cli/exit_code.hpp"
#include "formats/boards/board_reader.hpp"

namespace catmouse::cli {

/// Holds a bounded window of boards, runs their jobs in parallel, and prints in input order.
class JobQueue {
 public:
  /// Where a job's board came from.
  struct Origin {
    const std::string& file;
    std::int64_t line;
    std::string id;
    std::size_t bytes;
    /// More than one for a run of small graphs.
    std::size_t boards;
  };

  explicit JobQueue(const BatchFlags& flags)
      : limits_(flags.limits.limits()),
        style_(flags.style()),
        most_workers_(flags.one_at_a_time ? 1 : limits_.threads),
        largest_block_(flags.one_at_a_time ? 1 : 64) {}

  void add_job(Job job, const Origin& origin);
  void add_refusal(const InputError& error, std::string id);
  void add_warning(const formats::Warning& warning);

  bool is_full() const;
  /// Runs and prints everything that is queued.
  void drain();

  ExitCode exit_code() const { return exit_code_; }

 private:
  /// A job until it has run, and then what there is to print.
  using Content = std::variant<Job, Answer, InputError, formats::Warning>;

  struct Entry {
    Content content;
    const std::string* file = nullptr;
    std::int64_t line = 0;
    std::string id;
    std::uint64_t number = 0;

    Place place() const { return {*file, line}; }
  };

  /// False if the job must be run again, alone.
  static bool run(Entry& entry, const Limits& limits, bool alone);
  void print_until(std::size_t end);
  void pass_to_console();
  void print_answer(const Entry& entry, const Answer& answer);
  void print_refusal(const Entry& entry, const InputError& error);

  Limits limits_;
  OutputStyle style_;
  int most_workers_;
  /// A job that writes as it goes must wait until the answers before it have been printed.
  std::size_t largest_block_;
  std::vector<Entry> entries_;
  std::deque<std::string> file_names_;
  /// The output of many quick answers, gathered so that the console is locked only once.
  std::string unprinted_;
  std::size_t printed_ = 0;
  std::uint64_t queued_bytes_ = 0;
  std::uint64_t boards_ = 0;
  /// How many entries a thread takes at a time: many, when they have been taking microseconds.
  std::size_t block_size_ = 1;
  ExitCode exit_code_ = ExitCode::answered;
};

}  // namespace catmouse::cli
