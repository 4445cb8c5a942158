#include "core/machine.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

#include "system/machine.hpp"

namespace catmouse {
namespace {

/// No one array can be larger, which matters with 32-bit addresses.
constexpr std::uint64_t most_bytes = std::numeric_limits<std::ptrdiff_t>::max();

const system::Machine& this_machine() {
  static const system::Machine machine = system::measure_machine();
  return machine;
}

}  // namespace

int core_count() { return this_machine().cores; }

int thread_count(const Limits& limits) {
  return limits.threads > 0 ? limits.threads : core_count();
}

std::uint64_t memory_limit(const Limits& limits) {
  if (!limits.memory_bytes) return std::min(this_machine().memory_bytes, most_bytes) / 4 * 3;
  return std::min(*limits.memory_bytes, most_bytes);
}

}  // namespace catmouse
