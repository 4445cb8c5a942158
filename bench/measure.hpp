#pragma once

/// Timing for the benchmarks, which compare two ways of doing the same work within one run.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace catmouse::bench {

/// The least wall-clock seconds of several runs: on a shared machine, noise only ever adds time.
double best_seconds(int runs, const std::function<void()>& work);

struct ProcessCost {
  double seconds = 0;
  std::uint64_t peak_bytes = 0;
  std::string output;
};

/// Runs the catmouse program: its best time over the runs, and its highest peak of memory.
/// Throws unless it exits with that code.
ProcessCost run_program(int runs, const std::vector<std::string>& arguments, int exit_code = 0);

/// Throws unless it holds: a fast answer that is wrong must not be reported.
void require(bool holds, const char* failure);

/// Prints one line of results.
void print_ratio(const std::string& work, double baseline_seconds, double fast_seconds);

/// "45.2 µs"
std::string duration_text(double seconds);

/// A file in the temporary folder that lasts as long as this object.
class TemporaryFile {
 public:
  explicit TemporaryFile(const std::string& content);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// The whole of a file. Throws if it cannot be read.
std::string read_file(const std::string& path);

}  // namespace catmouse::bench
