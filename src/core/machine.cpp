#include "core/machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>

#include "core/parallel.hpp"

namespace catmouse {
namespace {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

std::uint64_t physical_memory() {
  return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

std::uint64_t address_space_limit() {
  rlimit limit{};
  return getrlimit(RLIMIT_AS, &limit) == 0 ? limit.rlim_cur : unlimited;
}

/// The tightest limit on a control group or on any group above it.
std::uint64_t group_limit(const std::filesystem::path& root, const std::filesystem::path& group,
                          const char* file) {
  std::uint64_t tightest = unlimited;
  for (auto folder = group.relative_path();; folder = folder.parent_path()) {
    std::ifstream stream(root / folder / file);
    if (std::uint64_t bytes = 0; stream >> bytes) tightest = std::min(tightest, bytes);
    if (folder.empty()) return tightest;
  }
}

/// Containers and Slurm jobs are limited through control groups, of version 2 or 1.
std::uint64_t container_limit() {
  std::uint64_t tightest = unlimited;
  std::ifstream memberships("/proc/self/cgroup");
  for (std::string line; std::getline(memberships, line);) {
    const std::string group = line.substr(line.rfind(':') + 1);
    if (line.starts_with("0::")) {
      tightest = std::min(tightest, group_limit("/sys/fs/cgroup", group, "memory.max"));
    } else if (line.find(":memory:") != std::string::npos) {
      tightest =
          std::min(tightest, group_limit("/sys/fs/cgroup/memory", group, "memory.limit_in_bytes"));
    }
  }
  return tightest;
}

}  // namespace

int thread_count(const Limits& limits) {
  return limits.threads > 0 ? limits.threads : core_count();
}

std::uint64_t memory_limit(const Limits& limits) {
  if (limits.memory_bytes) return *limits.memory_bytes;
  static const std::uint64_t allowed =
      std::min({physical_memory(), address_space_limit(), container_limit()});
  return allowed / 4 * 3;
}

}  // namespace catmouse
