#include "measure.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <limits>
#include <sstream>
#include <stdexcept>

namespace catmouse::bench {
namespace {

void run_to_file(std::vector<std::string> words, const std::string& output, int exit_code) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_TRUNC, 0);
  pid_t child = 0;
  const int error = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (error == 0) waitpid(child, &status, 0);
  if (error != 0 || !WIFEXITED(status) || WEXITSTATUS(status) != exit_code) {
    throw std::runtime_error(fmt::format("failed: {}", fmt::join(words, " ")));
  }
}

}  // namespace

double best_seconds(int runs, const std::function<void()>& work) {
  double best = std::numeric_limits<double>::infinity();
  for (int run = 0; run < runs; ++run) {
    const auto started = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
    best = std::min(best, taken.count());
  }
  return best;
}

ProcessCost run_program(int runs, const std::vector<std::string>& arguments, int exit_code) {
  const TemporaryFile output("");
  const TemporaryFile peak("");
  // A direct child would inherit this process's peak; GNU time's child starts small.
  std::vector<std::string> words{"time", "-qf", "%M", "-o", peak.path(), CATMOUSE_PROGRAM};
  words.insert(words.end(), arguments.begin(), arguments.end());
  ProcessCost cost;
  cost.seconds = best_seconds(runs, [&] {
    run_to_file(words, output.path(), exit_code);
    cost.peak_bytes =
        std::max<std::uint64_t>(cost.peak_bytes, std::stoull(read_file(peak.path())) * 1024);
  });
  cost.output = read_file(output.path());
  return cost;
}

void require(bool holds, const char* failure) {
  if (!holds) throw std::runtime_error(failure);
}

void print_ratio(const std::string& work, double baseline_seconds, double fast_seconds) {
  fmt::print("{:<56} {:>9} against {:>9} {:>6.0f}x\n", work, duration_text(fast_seconds),
             duration_text(baseline_seconds), baseline_seconds / fast_seconds);
  std::fflush(stdout);
}

std::string duration_text(double seconds) {
  if (seconds < 1e-3) return fmt::format("{:.3g} µs", seconds * 1e6);
  if (seconds < 1) return fmt::format("{:.3g} ms", seconds * 1e3);
  return fmt::format("{:.3g} s", seconds);
}

TemporaryFile::TemporaryFile(const std::string& content)
    : path_(std::filesystem::temp_directory_path() / "catmouse-bench-XXXXXX") {
  close(mkstemp(path_.data()));
  if (!(std::ofstream(path_, std::ios::binary) << content << std::flush)) {
    throw std::runtime_error("cannot write " + path_);
  }
}

TemporaryFile::~TemporaryFile() { std::remove(path_.c_str()); }

std::string read_file(const std::string& path) {
  const std::ifstream stream(path, std::ios::binary);
  if (!stream) throw std::runtime_error("cannot read " + path);
  std::ostringstream content;
  content << stream.rdbuf();
  return content.str();
}

}  // namespace catmouse::bench
