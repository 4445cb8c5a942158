#pragma once

#include <sys/types.h>

#include <span>
#include <string>

namespace catmouse::cli {

/// An open file, which it closes.
class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  /// Negative once it is closed, which poll() takes to mean that it should be skipped.
  int get() const { return number_; }
  void reset(int number = -1);

 private:
  int number_ = -1;
};

/// Someone else's program, with pipes for its three streams.
///
/// It runs under a keeper process, which kills it and everything that it started as soon as it
/// exits, this object goes, or catmouse dies in any way at all.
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
