#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace catmouse::cli {

enum class ExitCode : std::uint8_t {
  answered = 0,
  plan_failed = 1,
  bad_input = 2,
  gave_up = 3,
  internal_error = 70,
  interrupted = 130,
};

/// The code that a run with both outcomes ends with. Bad input outranks giving up.
constexpr ExitCode worse(ExitCode first, ExitCode second) {
  if (first == ExitCode::bad_input || second == ExitCode::bad_input) return ExitCode::bad_input;
  return first < second ? second : first;
}

/// Output that could not be written.
class OutputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Whoever read standard output has gone, as `head` does. That needs no message.
class OutputClosed : public OutputError {
 public:
  OutputClosed() : OutputError("standard output is closed") {}
};

}  // namespace catmouse::cli
