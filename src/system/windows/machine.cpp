#include "system/machine.hpp"

#include <windows.h>

#include <algorithm>
#include <bit>

namespace catmouse::system {

Machine measure_machine() {
  MEMORYSTATUSEX memory{.dwLength = sizeof memory};
  GlobalMemoryStatusEx(&memory);
  DWORD_PTR allowed = 0;
  DWORD_PTR present = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
  Machine machine{std::popcount(allowed), memory.ullTotalPhys};
  // No mask describes a process that spans several groups of 64 cores.
  if (allowed == 0) machine.cores = static_cast<int>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));

  JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
  QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof job, nullptr);
  const auto obey = [&](DWORD flag, std::uint64_t bytes) {
    if ((job.BasicLimitInformation.LimitFlags & flag) == 0) return;
    machine.memory_bytes = std::min(machine.memory_bytes, bytes);
  };
  obey(JOB_OBJECT_LIMIT_PROCESS_MEMORY, job.ProcessMemoryLimit);
  obey(JOB_OBJECT_LIMIT_JOB_MEMORY, job.JobMemoryLimit);
  return machine;
}

// Large pages need a privilege that users lack.
void prefer_huge_pages(void* /*memory*/, std::size_t /*bytes*/) {}

// The heap gives large blocks back as they are freed.
void keep_allocator_lean() {}

}  // namespace catmouse::system
