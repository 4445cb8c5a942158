#include "cli/limit_flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/console.hpp"
#include "cli/signals.hpp"
#include "cli/values.hpp"
#include "core/machine.hpp"

namespace catmouse::cli {
namespace {

/// Code, libraries, stacks and buffers, none of which a solver's budget sees.
constexpr std::uint64_t program_bytes = 16 << 20;

}  // namespace

std::string explain(const GaveUp& gave_up) {
  std::string text = fmt::format("gave up: {}", gave_up.what());
  if (gave_up.bytes_wanted() == 0) return text;
  const std::uint64_t mebibytes = ((gave_up.bytes_wanted() + program_bytes) >> 20U) + 1;
  const bool huge = mebibytes > 10'000;
  return fmt::format("{}; with the program itself, allow --memory-limit {}{}", text,
                     huge ? mebibytes / 1024 + 1 : mebibytes, huge ? 'G' : 'M');
}

void LimitFlags::declare(Arguments& arguments, std::string time_help) {
  arguments.option("--threads", "N", "Threads to use (default: all cores)",
                   [this](std::string_view text) { given_.threads = parse_int(text, 1, 4096); });
  arguments.option("--time-limit", "SECONDS", std::move(time_help),
                   [this](std::string_view text) { given_.seconds = parse_real(text, 1e-9, 1e9); });
  arguments.option("--memory-limit", "SIZE",
                   "Memory for the whole process, such as 500M or 4G (default: 3/4 of all)",
                   [this](std::string_view text) { given_.memory_bytes = parse_bytes(text); });
}

void LimitFlags::declare_node_limit(Arguments& arguments) {
  arguments.option("--node-limit", "N", "Give up on a board after expanding this many nodes",
                   [this](std::string_view text) { given_.nodes = parse_unsigned(text, 1); });
}

Limits LimitFlags::limits() const {
  const std::uint64_t whole = memory_limit(given_);
  Limits limits = given_;
  limits.memory_bytes = whole - std::min(program_bytes, whole / 4 * 3);
  limits.threads = thread_count(given_);
  limits.cancelled = interrupted;
  limits.on_progress = show_progress;
  return limits;
}

}  // namespace catmouse::cli
