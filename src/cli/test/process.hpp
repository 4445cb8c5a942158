#pragma once

#include <sys/types.h>

#include <span>
#include <string>

#include "core/descriptor.hpp"

namespace catmouse::cli {

/// Someone else's program, with pipes for its three streams.
///
/// It runs under a keeper process, which kills it and everything that it started as soon as it
/// exits, this object goes, or catmouse dies in any way at all. Several threads may each have one.
class Process {
 public:
  /// Starts the command with no shell. Throws InputError if it cannot.
  explicit Process(std::span<const std::string> command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { finish(); }

  /// Kills whatever is left. Returns the exit code, or as a shell does, 128 more than the signal.
  int finish();

  /// Writing to it never waits.
  Descriptor input;
  Descriptor output;
  Descriptor errors;
  /// Comes to its end when the program has. The keeper watches the other side.
  Descriptor lifeline;

 private:
  pid_t keeper_ = -1;
  int exit_code_ = 0;
};

}  // namespace catmouse::cli
