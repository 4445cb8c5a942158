#pragma once

/// The cores and the memory that the system offers.

#include <cstddef>
#include <cstdint>

namespace catmouse::system {

struct Machine {
  int cores = 1;
  std::uint64_t memory_bytes = 0;
};

/// What this process may use, within the limits of any container or job around it.
Machine measure_machine();

/// Asks for the memory, which is whole huge pages, to be mapped as such. It may be ignored.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// Keeps the allocator from holding much more than is in use. Call it before any thread starts.
void keep_allocator_lean();

}  // namespace catmouse::system
