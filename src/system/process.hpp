#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace catmouse::system {

/// Someone else's program, with pipes for its three streams.
///
/// It and everything that it started are killed as soon as it exits, this object goes, or catmouse
/// dies in any way at all. Several threads may each have one.
class Process {
 public:
  /// Starts the command with no shell, to be given the pieces of `input`, which must outlive it.
  /// A bare name is looked for only on the PATH. Throws std::system_error if it cannot start.
  Process(std::span<const std::string> command, std::span<const std::string> input);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Waits a moment for the program, feeds it what it will take, and appends what it has printed.
  void exchange(std::string& output, std::string& errors);

  /// Whether it is over, and all that it printed has been handed on.
  bool has_ended() const;

  /// Kills whatever is left, and returns the exit code.
  int finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The signal or the fault that an exit code stands for, if any.
std::optional<std::string> cause_of_crash(int exit_code);

/// Has any Python that is started print at once, as its time is for each answer, and be able to
/// print any letter. The user's own settings stand. Call it before threads start programs.
void set_up_python();

/// The names that Python 3 may have, the most likely first.
std::vector<std::string> python_names();

}  // namespace catmouse::system
