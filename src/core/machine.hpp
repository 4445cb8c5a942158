#pragma once

/// What the machine, or the container around this process, has to offer.

#include <cstdint>

#include "catmouse/limits.hpp"

namespace catmouse {

/// The cores that this process may run on, and has the quota for.
int core_count();

/// The threads that the limits allow, with the default filled in: 1 or more.
int thread_count(const Limits& limits);

/// The bytes that the limits allow, with the default filled in.
std::uint64_t memory_limit(const Limits& limits);

}  // namespace catmouse
