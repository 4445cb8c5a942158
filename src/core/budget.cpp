#include "core/budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/machine.hpp"
#include "core/text.hpp"

namespace catmouse {

Budget::Budget(const Limits& limits)
    : limits_(limits),
      started_(std::chrono::steady_clock::now()),
      memory_limit_(memory_limit(limits)),
      node_limit_(limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
      threads_(thread_count(limits)) {}

void Budget::check() const {
  if (limits_.cancelled && limits_.cancelled()) throw Cancelled();
  if (limits_.seconds && limits_.seconds_spent + elapsed_seconds() >= *limits_.seconds) {
    throw GaveUp(Resource::time, fmt::format("the time limit of {} s ran out", *limits_.seconds));
  }
}

void Budget::check(const Progress& progress) {
  check();
  if (!limits_.on_progress) return;
  const std::unique_lock lock(progress_mutex_, std::try_to_lock);
  if (!lock) return;
  constexpr double seconds_between_reports = 0.1;
  const double now = elapsed_seconds();
  if (now - reported_at_ < seconds_between_reports) return;
  reported_at_ = now;
  limits_.on_progress(progress);
}

void Budget::claim(std::uint64_t bytes) {
  const std::uint64_t total = claimed_ += bytes;
  if (total <= memory_limit_) return;
  claimed_ -= bytes;
  throw GaveUp(Resource::memory, fmt::format("it needs more than the {} of memory that it may use",
                                             byte_size(memory_limit_)));
}

void Budget::require_room(std::uint64_t least, std::uint64_t enough) const {
  if (least <= room()) return;
  throw GaveUp(Resource::memory,
               fmt::format("it needs at least {} of memory, and may use {}",
                           byte_size(claimed_ + least), byte_size(memory_limit_)),
               enough == 0 ? 0 : claimed_ + enough);
}

std::uint64_t Budget::room() const {
  return memory_limit_ - std::min(memory_limit_, claimed_.load());
}

double Budget::elapsed_seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

void Budget::give_up_on_nodes() const {
  throw GaveUp(Resource::nodes,
               fmt::format("the limit of {} ran out", counted(node_limit_, "node")));
}

}  // namespace catmouse
