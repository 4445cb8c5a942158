#include "cli/job_queue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <mutex>
#include <utility>

#include "cli/console.hpp"
#include "cli/limit_flags.hpp"
#include "cli/signals.hpp"
#include "core/memory_shares.hpp"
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
  queued_bytes_ += origin.bytes;
  boards_ += origin.boards;
  entries_.push_back({std::move(job), &file_names_.back(), origin.line, origin.id, boards_});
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
  const auto is_job = [](const Entry& entry) { return std::holds_alternative<Job>(entry.content); };
  const int workers = std::clamp<int>(std::ranges::count_if(entries_, is_job), 1, most_workers_);
  MemoryShares shares(limits_, workers);
  std::mutex printing;
  std::vector<bool> finished((entries_.size() + block_size_ - 1) / block_size_);
  std::size_t leading = 0;
  parallel_for(finished.size(), workers, [&](std::size_t block, int) {
    std::size_t next = block * block_size_;
    const std::size_t end = std::min(entries_.size(), next + block_size_);
    shares.run([&](const Limits& limits, bool alone) {
      while (next < end && run(entries_[next], limits, alone)) ++next;
      return next == end;
    });
    const std::scoped_lock lock(printing);
    finished[block] = true;
    while (leading < finished.size() && finished[leading]) ++leading;
    print_until(std::min(entries_.size(), leading * block_size_));
  });
  flush_output();
  const auto taken = std::chrono::steady_clock::now() - started + std::chrono::nanoseconds(1);
  block_size_ =
      std::clamp<std::size_t>(block_time * std::ssize(entries_) / taken, 1, largest_block_);
  entries_.clear();
  printed_ = 0;
  queued_bytes_ = 0;
}

bool JobQueue::run(Entry& entry, const Limits& limits, bool alone) {
  const Job* job = std::get_if<Job>(&entry.content);
  if (job == nullptr) return true;
  stop_if_interrupted();
  try {
    Answer answer = (*job)({limits, entry.id, entry.number, !alone});
    const bool out_of_memory = answer.gave_up && answer.gave_up->resource() == Resource::memory;
    if (!alone && out_of_memory) return false;
    entry.content = std::move(answer);
  } catch (const InputError& error) {
    entry.content = InputError(error.what(), entry.place());
  } catch (const OutputError& error) {
    entry.content = InputError(error.what(), entry.place());
  }
  return true;
}

void JobQueue::print_until(std::size_t end) {
  for (; printed_ < end; ++printed_) {
    Entry& entry = entries_[printed_];
    if (const auto* answer = std::get_if<Answer>(&entry.content)) {
      print_answer(entry, *answer);
    } else if (const auto* error = std::get_if<InputError>(&entry.content)) {
      print_refusal(entry, *error);
    } else {
      const auto& warning = std::get<formats::Warning>(entry.content);
      pass_to_console();
      report_warning(warning.message, warning.place);
    }
    // An answer can be far larger than its board.
    entry.content.emplace<Job>();
  }
  pass_to_console();
  if (block_size_ == 1) flush_output();
  if (end > 0 && entries_[end - 1].number > 1) show_progress({"boards", entries_[end - 1].number});
}

void JobQueue::pass_to_console() {
  print(unprinted_);
  unprinted_.clear();
}

void JobQueue::print_answer(const Entry& entry, const Answer& answer) {
  if (style_ == OutputStyle::people && boards_ > 1 && !answer.text.empty()) {
    const std::string heading = fmt::format("Board {} (line {})", entry.number, entry.line);
    if (entry.number > 1) unprinted_ += '\n';
    unprinted_ += render::paint(heading, render::Ink::faint, terminal()) + '\n';
  }
  unprinted_ += answer.text;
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

void JobQueue::print_refusal(const Entry& entry, const InputError& error) {
  pass_to_console();
  if (style_ == OutputStyle::json) print(formats::error_json(error, entry.id));
  if (style_ == OutputStyle::verdict) print("error\n");
  report_error(error.what(), error.place());
  exit_code_ = ExitCode::bad_input;
}

}  // namespace catmouse::cli
