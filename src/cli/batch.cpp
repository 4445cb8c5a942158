#include "cli/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <mutex>
#include <utility>
#include <variant>

#include "cli/board_input.hpp"
#include "cli/output_file.hpp"
#include "cli/signals.hpp"
#include "core/memory_shares.hpp"
#include "core/parallel.hpp"
#include "formats/results/result_json.hpp"

namespace catmouse::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr std::size_t most_entries = 512;
constexpr std::uint64_t most_queued_bytes = 1 << 20;
constexpr std::chrono::microseconds block_time{50};

/// About as much as its job will hold.
std::size_t bytes_of(const formats::Board& board) {
  if (board.bundle) return formats::Bundle::most_text;
  const std::size_t text = board.id.size() + board.source.size();
  if (!board.graph) return text + board.grid.size().cell_count() / 8;
  return text + (board.graph->edges.size() + board.graph->vertices) * sizeof(Edge);
}

/// Holds a bounded window of boards, runs their jobs in parallel, and prints in input order.
class Batch {
 public:
  explicit Batch(const BatchFlags& flags) : flags_(flags) {}

  ExitCode answer_all(const JobMaker& make_job) {
    while (queue_next(make_job)) {
    }
    drain();
    return exit_code_;
  }

 private:
  struct Entry {
    /// A job until it has run, and then what there is to print.
    std::variant<Job, Answer, InputError, Warning> content;
    const std::string* file = nullptr;
    std::int64_t line = 0;
    std::string id;
    std::uint64_t number = 0;
    /// What reading the board and making its game took of the time limit.
    double seconds_spent = 0;
    /// For a bundle with interludes, those and the text before each. They are printed first.
    std::vector<Entry> parts;
    /// What its job has foretold, and whether that has been printed.
    std::string opening;
    bool is_opened = false;

    Place place() const { return {*file, line}; }
  };

  /// Queues the next board, or its refusal. False at the end of the input.
  bool queue_next(const JobMaker& make_job);
  std::string unread_text(const GaveUp& unread) const;
  void queue(Entry&& entry);
  /// Runs and prints everything that is queued.
  void drain();
  /// False if the job must be run again, alone.
  static bool run(Entry& entry, const Limits& limits, bool alone,
                  std::function<void(std::string_view)> foretell = {});
  void foretell(std::size_t index, std::string_view opening);
  /// Moves the interludes of an answer into the parts of its entry.
  static void take_interludes(Entry& entry, Answer& answer);
  void print_until(std::size_t end);
  void print_entry(Entry& entry);
  void print_opening(Entry& entry);
  void print_heading(const Entry& entry);
  void pass_to_console();
  void print_answer(const Entry& entry, const Answer& answer);
  void print_refusal(const Entry& entry, const InputError& error);

  const BatchFlags& flags_;
  Limits limits_ = flags_.limits.limits();
  OutputStyle style_ = flags_.style();
  BoardInput input_{flags_.files, flags_.board, limits_,
                    [this](const Warning& warning) { queue({warning}); },
                    // Whoever feeds the pipe may be waiting for the answers so far.
                    [this] { drain(); }};
  std::vector<Entry> entries_;
  std::deque<std::string> files_;
  /// The output of many quick answers, gathered so that the console is locked only once.
  std::string unprinted_;
  std::size_t printed_ = 0;
  /// Held to print, or to touch an entry's opening or the first block that is not finished.
  std::mutex printing_;
  std::size_t leading_ = 0;
  std::uint64_t queued_bytes_ = 0;
  std::uint64_t boards_ = 0;
  /// How many entries a thread takes at a time: many, when they have been taking microseconds.
  std::size_t block_size_ = 1;
  ExitCode exit_code_ = ExitCode::answered;
};

bool Batch::queue_next(const JobMaker& make_job) {
  Entry entry;
  std::uint64_t boards = 1;
  try {
    std::optional<formats::Board> board = input_.next();
    if (!board) return false;
    entry.line = board->line;
    entry.id = board->id;
    if (board->bundle) boards = board->bundle->boards;
    queued_bytes_ += bytes_of(*board);
    const double reading_seconds = board->reading_seconds;
    // Only a board that took a while to read takes a while to convert.
    const auto read = reading_seconds > 0 ? Clock::now() : Clock::time_point();
    entry.content = input_.convert(*std::move(board), make_job);
    if (reading_seconds > 0) {
      entry.seconds_spent = reading_seconds + Seconds(Clock::now() - read).count();
    }
  } catch (const InputError& error) {
    entry.content = error;
  } catch (const GaveUp& unread) {
    entry.line = input_.line();
    entry.content = Answer{unread_text(unread), unread, flags_.count_unread};
  }
  if (files_.empty() || files_.back() != input_.file()) files_.push_back(input_.file());
  entry.file = &files_.back();
  entry.number = boards_ += boards;
  queue(std::move(entry));
  return true;
}

std::string Batch::unread_text(const GaveUp& unread) const {
  if (style_ == OutputStyle::json) return formats::unread_json(flags_.board.game(), unread);
  return style_ == OutputStyle::verdict ? "unknown\n" : "";
}

void Batch::queue(Entry&& entry) {
  entries_.push_back(std::move(entry));
  if (entries_.size() >= most_entries || queued_bytes_ >= most_queued_bytes) drain();
}

void Batch::drain() {
  const auto started = Clock::now();
  const auto is_job = [](const Entry& entry) { return std::holds_alternative<Job>(entry.content); };
  const int most_workers = flags_.one_at_a_time ? 1 : limits_.threads;
  const int workers = std::clamp<int>(std::ranges::count_if(entries_, is_job), 1, most_workers);
  MemoryShares shares(limits_, workers);
  std::vector<bool> finished((entries_.size() + block_size_ - 1) / block_size_);
  leading_ = 0;
  parallel_for(finished.size(), workers, [&](std::size_t block, int) {
    std::size_t next = block * block_size_;
    const std::size_t end = std::min(entries_.size(), next + block_size_);
    shares.run([&](const Limits& limits, bool alone) {
      const auto tell = [this, &next](std::string_view opening) { foretell(next, opening); };
      while (next < end && run(entries_[next], limits, alone, tell)) ++next;
      return next == end;
    });
    const std::scoped_lock lock(printing_);
    finished[block] = true;
    while (leading_ < finished.size() && finished[leading_]) ++leading_;
    print_until(std::min(entries_.size(), leading_ * block_size_));
  });
  flush_output();
  const auto taken = Clock::now() - started + std::chrono::nanoseconds(1);
  // A job that writes as it goes must wait until the answers before it have been printed.
  const std::size_t largest_block = flags_.one_at_a_time ? 1 : 64;
  block_size_ =
      std::clamp<std::size_t>(block_time * std::ssize(entries_) / taken, 1, largest_block);
  entries_.clear();
  printed_ = 0;
  queued_bytes_ = 0;
}

bool Batch::run(Entry& entry, const Limits& limits, bool alone,
                std::function<void(std::string_view)> foretell) {
  const Job* job = std::get_if<Job>(&entry.content);
  const auto run_part = [&](Entry& part) { return run(part, limits, alone); };
  if (job == nullptr) return std::ranges::all_of(entry.parts, run_part);
  stop_if_interrupted();
  try {
    std::optional<Limits> rest;
    if (entry.seconds_spent > 0) rest.emplace(limits).seconds_spent = entry.seconds_spent;
    Answer answer =
        (*job)({rest ? *rest : limits, entry.id, entry.number, !alone, std::move(foretell)});
    const bool out_of_memory = answer.gave_up && answer.gave_up->resource() == Resource::memory;
    if (!alone && out_of_memory) return false;
    take_interludes(entry, answer);
    entry.content = std::move(answer);
  } catch (const InputError& error) {
    entry.content = InputError(error.what(), entry.place());
  } catch (const OutputError& error) {
    entry.content = InputError(error.what(), entry.place());
  }
  return std::ranges::all_of(entry.parts, run_part);
}

void Batch::foretell(std::size_t index, std::string_view opening) {
  const std::scoped_lock lock(printing_);
  if (entries_[index].is_opened) return;
  entries_[index].opening = opening;
  // The entries before it in its block were this thread's, and are finished.
  if (index / block_size_ == leading_) print_until(index);
}

void Batch::take_interludes(Entry& entry, Answer& answer) {
  std::size_t taken = 0;
  for (Interlude& interlude : answer.interludes) {
    entry.parts.push_back({Answer{answer.text.substr(taken, interlude.offset - taken)}});
    entry.parts.push_back({.content = std::move(interlude.job),
                           .file = entry.file,
                           .line = entry.line + interlude.lines_before});
    taken = interlude.offset;
  }
  answer.text.erase(0, taken);
}

void Batch::print_entry(Entry& entry) {
  for (Entry& part : entry.parts) print_entry(part);
  if (const auto* answer = std::get_if<Answer>(&entry.content)) {
    print_answer(entry, *answer);
  } else if (const auto* error = std::get_if<InputError>(&entry.content)) {
    print_refusal(entry, *error);
  } else {
    pass_to_console();
    pass_on_warning(std::get<Warning>(entry.content));
  }
  // An answer can be far larger than its board.
  entry.content.emplace<Job>();
  entry.parts.clear();
}

void Batch::print_until(std::size_t end) {
  for (; printed_ < end; ++printed_) print_entry(entries_[printed_]);
  if (end < entries_.size()) print_opening(entries_[end]);
  pass_to_console();
  if (block_size_ == 1) flush_output();
  if (end > 0 && entries_[end - 1].number > 1) show_progress({"boards", entries_[end - 1].number});
}

void Batch::pass_to_console() {
  print(unprinted_);
  unprinted_.clear();
}

void Batch::print_opening(Entry& entry) {
  if (entry.opening.empty() || std::exchange(entry.is_opened, true)) return;
  print_heading(entry);
  unprinted_ += entry.opening;
  pass_to_console();
  flush_output();
}

void Batch::print_heading(const Entry& entry) {
  if (style_ != OutputStyle::people || boards_ == 1) return;
  const std::string heading = fmt::format("Board {} (line {})", entry.number, entry.line);
  if (entry.number > 1) unprinted_ += '\n';
  unprinted_ += render::paint(heading, render::Ink::faint, terminal()) + '\n';
}

void Batch::print_answer(const Entry& entry, const Answer& answer) {
  if (!entry.is_opened && !answer.text.empty()) print_heading(entry);
  const bool repeats = entry.is_opened && answer.text.starts_with(entry.opening);
  unprinted_.append(answer.text, repeats ? entry.opening.size() : 0);
  if (answer.gave_up || answer.save || unprinted_.size() >= most_queued_bytes) pass_to_console();
  if (answer.gave_up) {
    report_error(explain(*answer.gave_up), entry.place());
    exit_code_ = worse(exit_code_, ExitCode::gave_up);
  }
  if (!answer.save) return;
  try {
    answer.save();
  } catch (const OutputError& error) {
    report_error(error.what());
    exit_code_ = ExitCode::bad_input;
  }
}

void Batch::print_refusal(const Entry& entry, const InputError& error) {
  pass_to_console();
  if (style_ == OutputStyle::json) print(formats::error_json(error, entry.id));
  if (style_ == OutputStyle::verdict) print("error\n");
  report_error(error.what(), error.place());
  exit_code_ = ExitCode::bad_input;
}

}  // namespace

void BatchFlags::declare(Arguments& arguments) {
  arguments.positional("[FILE...]", "Boards in any input form; - or no file is standard input",
                       files);
  board.declare(arguments);
  limits.declare(arguments);
  arguments.flag("--json", "Print one line of JSON for each board", json);
}

OutputStyle BatchFlags::style() const {
  if (json && verdict) throw InputError("--json and --verdict cannot be used together");
  if (filters) return OutputStyle::filter;
  if (verdict) return OutputStyle::verdict;
  return json ? OutputStyle::json : OutputStyle::people;
}

void Answer::save_as(const std::string& path, std::uint64_t number, std::string bytes) {
  save = [path = numbered_path(path, number), bytes = std::move(bytes)] { save_file(path, bytes); };
}

ExitCode run_batch(const BatchFlags& flags, const JobMaker& make_job) {
  return Batch(flags).answer_all(make_job);
}

}  // namespace catmouse::cli
