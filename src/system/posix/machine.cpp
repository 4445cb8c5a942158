#include "system/machine.hpp"

#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <limits>
#include <thread>

#include "system/posix/control_groups.hpp"

namespace catmouse::system {

Machine measure_machine() {
  Machine machine{.memory_bytes = std::numeric_limits<std::uint64_t>::max()};
#ifndef __EMSCRIPTEN__
  machine.cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
  machine.memory_bytes =
      static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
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

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

// By default glibc sets 64 MiB of address space aside for each thread, and keeps the large blocks
// that a thread has freed, neither of which a Budget sees.
void keep_allocator_lean() {
#ifdef __GLIBC__
  // NOLINTBEGIN(concurrency-mt-unsafe): there is no other thread yet.
  rlimit address_space{};
  getrlimit(RLIMIT_AS, &address_space);
  if (address_space.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  // NOLINTEND(concurrency-mt-unsafe)
#endif
}

}  // namespace catmouse::system
