#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace catmouse {

/// How far long work has come.
struct Progress {
  /// What is being counted, such as "nodes expanded".
  std::string_view unit;
  std::uint64_t done = 0;
  /// 0 when the end is not known.
  std::uint64_t total = 0;
};

/// What one call may spend, and how to watch and stop it.
struct Limits {
  /// Wall-clock seconds; by default there is no limit.
  std::optional<double> seconds;
  /// Bytes of working memory; by default three quarters of what the machine or container allows.
  std::optional<std::uint64_t> memory_bytes;
  /// Nodes that a hunt search may expand; by default there is no limit.
  std::optional<std::uint64_t> nodes;
  /// 0 uses every core. Answers do not depend on it.
  int threads = 0;
  /// Polled often, from any of the threads. Once it returns true, the call throws Cancelled.
  std::function<bool()> cancelled;
  /// Called at most ten times a second, from any of the threads but from one at a time.
  std::function<void(const Progress&)> on_progress;
  /// So many of the `seconds` have gone already, as in reading the board.
  double seconds_spent = 0;
};

}  // namespace catmouse
