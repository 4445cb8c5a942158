#include "system/posix/control_groups.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <string>

namespace catmouse::system {
namespace {

class ControlGroups : public ::testing::Test {
 protected:
  ~ControlGroups() override { std::filesystem::remove_all(root); }

  void write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text;
  }

  std::filesystem::path root =
      std::filesystem::temp_directory_path() / ("catmouse-groups-" + std::to_string(getpid()));
};

TEST_F(ControlGroups, OfVersion2GiveTheTightestLimitsOnTheWayUp) {
  write("proc/self/cgroup", "0::/jobs/step:1\n");
  write("sys/fs/cgroup/jobs/step:1/memory.max", "max\n");
  write("sys/fs/cgroup/jobs/step:1/cpu.max", "max 100000\n");
  EXPECT_EQ(control_group_limits(root).memory_bytes, GroupLimits().memory_bytes);
  EXPECT_EQ(control_group_limits(root).cores, GroupLimits().cores);

  write("sys/fs/cgroup/jobs/memory.max", "9000\n");
  write("sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
  EXPECT_EQ(control_group_limits(root).memory_bytes, 9000);
  EXPECT_EQ(control_group_limits(root).cores, 3);

  write("sys/fs/cgroup/jobs/step:1/memory.high", "7000\n");
  write("sys/fs/cgroup/cpu.max", "50000 100000\n");
  EXPECT_EQ(control_group_limits(root).memory_bytes, 7000);
  EXPECT_EQ(control_group_limits(root).cores, 1);
}

TEST_F(ControlGroups, OfVersion1AreReadByController) {
  write("proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/job\n3:memory:/job\n");
  write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "4096\n");
  for (const std::string group : {"", "job/", "other/"}) {
    write("sys/fs/cgroup/cpu/" + group + "cpu.cfs_period_us", "1000\n");
  }
  write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  write("sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "2000\n");
  write("sys/fs/cgroup/cpu/other/cpu.cfs_quota_us", "1000\n");
  EXPECT_EQ(control_group_limits(root).memory_bytes, 4096);
  EXPECT_EQ(control_group_limits(root).cores, 2);
}

}  // namespace
}  // namespace catmouse::system
