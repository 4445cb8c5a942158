#pragma once

/// Containers and Slurm jobs are limited through Linux's control groups, of version 2 or 1.

#include <cstdint>
#include <filesystem>
#include <limits>

namespace catmouse::system {

struct GroupLimits {
  std::uint64_t memory_bytes = std::numeric_limits<std::uint64_t>::max();
  /// The quota of processor time, rounded up to whole cores.
  int cores = std::numeric_limits<int>::max();
};

/// The tightest limits on this process's groups, and on any group above them.
/// `root` is the folder that holds `proc` and `sys`.
GroupLimits control_group_limits(const std::filesystem::path& root = "/");

}  // namespace catmouse::system
