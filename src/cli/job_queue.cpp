#include "cli/job_queue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "cli/console.hpp"
#include "cli/limit_flags.hpp"
#include "cli/signals.hpp"
#include "core/parallel.hpp"
#include "formats/results/result_json.hpp"

namespace catmouse::cli {
namespace {

constexpr std::size_t most_entries = 512;
constexpr std::uint64_t most_queued_bytes = 1 << 20;
constexpr std::chrono::microseconds block_time{50};

}  // namespace

void JobQueue::add_job(Job job, const Origin& origin) {
  if (file_names_.empty() || file_names_.back() != origin.file) file_names_.push_back(origin.file);
  queued_bytes_ += origin.cells / 8 + origin.id.size();
  entries_.push_back({std::move(job), &file_names_.back(), origin.line, origin.id, ++boards_});
}

void JobQueue::add_refusal(const InputError& error, std::string id) {
  queued_bytes_ += id.size();
  entries_.push_back({.content = error, .id = std::move(id), .number = ++boards_});
}

void JobQueue::add_warning(const formats::Warning& warning) {
  entries_.push_back({.content = warning});
  if (is_full()) drain();
}

bool JobQueue::is_full() const {
  return entries_.size() >= most_entries || queued_bytes_ >= most_queued_bytes;
}

void JobQueue::drain() {
  const auto started = std::chrono::steady_clock::now();
  if (limits_.threads > 1) run_in_parallel();
  while (printed_ < entries_.size()) {
    run(entries_[printed_], limits_, false);
    print_until(printed_ + 1);
  }
  flush_output();
  const auto taken = std::chrono::steady_clock::now() - started + std::chrono::nanoseconds(1);
  block_size_ = std::clamp<std::size_t>(block_time * std::ssize(entries_) / taken, 1, 64);
  entries_.clear();
  printed_ = 0;
  queued_bytes_ = 0;
}

void JobQueue::run_in_parallel() {
  const auto is_job = [](const Entry& entry) { return std::holds_alternative<Job>(entry.content); };
  const int workers = std::min<int>(limits_.threads, std::ranges::count_if(entries_, is_job));
  if (workers < 2) return;
  Limits share = limits_;
  share.threads /= workers;
  *share.memory_bytes /= workers;

  std::mutex printing;
  std::vector<bool> finished((entries_.size() + block_size_ - 1) / block_size_);
  std::size_t leading = 0;
  parallel_for(finished.size(), workers, [&](std::size_t block, int) {
    const std::size_t end = std::min(entries_.size(), (block + 1) * block_size_);
    for (std::size_t index = block * block_size_; index < end; ++index) {
      run(entries_[index], share, true);
    }
    const std::scoped_lock lock(printing);
    finished[block] = true;
    while (leading < finished.size() && finished[leading]) ++leading;
    print_until(std::min(entries_.size(), leading * block_size_));
  });
}

void JobQueue::run(Entry& entry, const Limits& limits, bool shared) {
  const Job* job = std::get_if<Job>(&entry.content);
  if (job == nullptr) return;
  stop_if_interrupted();
  try {
    Answer answer = (*job)({limits, entry.id, entry.number, shared});
    if (shared && answer.gave_up && answer.gave_up->resource() == Resource::memory) return;
    entry.content = std::move(answer);
  } catch (const InputError& error) {
    entry.content = InputError(error.what(), entry.place());
  } catch (const OutputError& error) {
    entry.content = InputError(error.what(), entry.place());
  }
}

void JobQueue::print_until(std::size_t end) {
  for (; printed_ < end; ++printed_) {
    Entry& entry = entries_[printed_];
    if (const auto* answer = std::get_if<Answer>(&entry.content)) {
      print_answer(entry, *answer);
    } else if (const auto* error = std::get_if<InputError>(&entry.content)) {
      print_refusal(entry, *error);
    } else if (const auto* warning = std::get_if<formats::Warning>(&entry.content)) {
      report_warning(warning->message, warning->place);
    } else {
      break;
    }
    if (entry.number > 1) show_progress({"boards", entry.number});
    // An answer can be far larger than its board.
    entry.content = Job();
  }
  if (block_size_ == 1) flush_output();
}

void JobQueue::print_answer(const Entry& entry, const Answer& answer) {
  if (style_ == OutputStyle::people && boards_ > 1 && !answer.text.empty()) {
    const std::string heading = fmt::format("Board {} (line {})", entry.number, entry.line);
    if (entry.number > 1) print("\n");
    print(render::paint(heading, render::Ink::faint, terminal()) + '\n');
  }
  print(answer.text);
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

void JobQueue::print_refusal(const Entry& entry, const InputError& error) {
  if (style_ == OutputStyle::json) print(formats::error_json(error, entry.id));
  if (style_ == OutputStyle::verdict) print("error\n");
  report_error(error.what(), error.place());
  exit_code_ = ExitCode::bad_input;
}

}  // namespace catmouse::cli
