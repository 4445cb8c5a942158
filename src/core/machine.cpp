#include "core/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <thread>

#include "core/control_groups.hpp"

namespace catmouse {
namespace {

struct Machine {
  int cores = 1;
  /// No one array can be larger, which matters with 32-bit addresses.
  std::uint64_t memory_bytes = std::numeric_limits<std::ptrdiff_t>::max();
};

Machine measure_machine() {
  Machine machine;
#ifndef __EMSCRIPTEN__
  machine.cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
  const auto physical = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  machine.memory_bytes = std::min(machine.memory_bytes, physical);
  if (rlimit addresses{}; getrlimit(RLIMIT_AS, &addresses) == 0) {
    machine.memory_bytes = std::min<std::uint64_t>(machine.memory_bytes, addresses.rlim_cur);
  }
#endif
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    machine.cores = CPU_COUNT(&allowed);
  }
  const GroupLimits group = control_group_limits();
  machine.cores = std::min(machine.cores, group.cores);
  machine.memory_bytes = std::min(machine.memory_bytes, group.memory_bytes);
#endif
  return machine;
}

const Machine& this_machine() {
  static const Machine machine = measure_machine();
  return machine;
}

}  // namespace

int core_count() { return this_machine().cores; }

int thread_count(const Limits& limits) {
  return limits.threads > 0 ? limits.threads : core_count();
}

std::uint64_t memory_limit(const Limits& limits) {
  if (!limits.memory_bytes) return this_machine().memory_bytes / 4 * 3;
  return std::min(*limits.memory_bytes, Machine().memory_bytes);
}

}  // namespace catmouse
