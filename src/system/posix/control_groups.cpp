#include "system/posix/control_groups.hpp"

#include <algorithm>
#include <fstream>
#include <string>

namespace catmouse::system {
namespace {

using std::filesystem::path;

// A file that is missing, or that says "max" or -1, sets no limit.

void tighten_memory(GroupLimits& limits, const path& file) {
  if (std::uint64_t bytes = 0; std::ifstream(file) >> bytes) {
    limits.memory_bytes = std::min(limits.memory_bytes, bytes);
  }
}

void tighten_cores(GroupLimits& limits, std::istream& quotas, std::istream& periods) {
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (quotas >> quota && periods >> period && quota > 0 && period > 0) {
    limits.cores = static_cast<int>(std::min<std::int64_t>(limits.cores, (quota - 1) / period + 1));
  }
}

/// `controllers` is empty in version 2, which has one hierarchy for them all.
void tighten(GroupLimits& limits, const path& mounts, const std::string& controllers,
             const path& group) {
  const auto has = [&](const std::string& name) {
    return ("," + controllers + ",").find("," + name + ",") != std::string::npos;
  };
  if (controllers.empty()) {
    // A process above memory.high is not killed, but throttled until it hardly runs.
    tighten_memory(limits, mounts / group / "memory.high");
    tighten_memory(limits, mounts / group / "memory.max");
    std::ifstream quota_and_period(mounts / group / "cpu.max");
    tighten_cores(limits, quota_and_period, quota_and_period);
  }
  if (has("memory")) tighten_memory(limits, mounts / "memory" / group / "memory.limit_in_bytes");
  if (has("cpu")) {
    std::ifstream quota(mounts / "cpu" / group / "cpu.cfs_quota_us");
    std::ifstream period(mounts / "cpu" / group / "cpu.cfs_period_us");
    tighten_cores(limits, quota, period);
  }
}

}  // namespace

GroupLimits control_group_limits(const path& root) {
  GroupLimits limits;
  std::ifstream memberships(root / "proc/self/cgroup");
  std::string hierarchy;
  std::string controllers;
  std::string own_group;
  while (std::getline(memberships, hierarchy, ':') && std::getline(memberships, controllers, ':') &&
         std::getline(memberships, own_group)) {
    for (path group = path(own_group).relative_path();; group = group.parent_path()) {
      tighten(limits, root / "sys/fs/cgroup", controllers, group);
      if (group.empty()) break;
    }
  }
  return limits;
}

}  // namespace catmouse::system
