#pragma once

/// The work that a command does for one board of a batch.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "catmouse/errors.hpp"
#include "catmouse/limits.hpp"

namespace catmouse::cli {

enum class OutputStyle : std::uint8_t { people, json, verdict };

struct Answer {
  /// For standard output.
  std::string text;
  /// Set if the work stopped at a limit. The batch reports it on standard error.
  std::optional<GaveUp> gave_up;
  /// Writes the board's files, after its text has been printed.
  std::function<void()> save;
};

struct JobContext {
  const Limits& limits;
  /// The board's `id` as JSON text, or empty.
  const std::string& id;
  /// The board's place in the batch, from 1.
  std::uint64_t number;
  /// Whether the job has only a share of the memory, and so runs again if it gives up for lack of
  /// it.
  bool shares_memory = false;
};

/// Runs on any thread, and runs again with more memory if it gave up while sharing it.
/// It may throw InputError or OutputError, which refuse this board alone.
using Job = std::function<Answer(const JobContext&)>;

}  // namespace catmouse::cli
