#include <fmt/format.h>

#include <exception>
#include <new>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/limit_flags.hpp"
#include "system/signals.hpp"

namespace catmouse::cli {
namespace {

ExitCode run(int count, const char* const* words) {
  const ExitCode code = run_command_line({words + 1, words + count}, all_commands());
  flush_output();
  return code;
}

/// Reports the exception being handled. That writes out pending output first, which can fail too.
ExitCode report_failure() {
  try {
    throw;
  } catch (const InputError& error) {
    report_error(error.what(), error.place());
    return ExitCode::bad_input;
  } catch (const OutputClosed&) {
    return ExitCode::bad_input;
  } catch (const OutputError& error) {
    report_error(error.what());
    return ExitCode::bad_input;
  } catch (const GaveUp& gave_up) {
    report_error(explain(gave_up));
    return ExitCode::gave_up;
  } catch (const std::bad_alloc&) {
    report_error("gave up: the machine ran out of memory");
    return ExitCode::gave_up;
  } catch (const Cancelled&) {
    report_error("interrupted");
    return ExitCode::interrupted;
  } catch (const std::exception& error) {
    report_error(fmt::format("internal error: {}", error.what()));
    return ExitCode::internal_error;
  }
}

ExitCode run_and_report(int count, const char* const* words) {
  try {
    try {
      return run(count, words);
    } catch (const std::exception&) {
      return report_failure();
    }
  } catch (const std::exception&) {
    return report_failure();
  }
}

}  // namespace
}  // namespace catmouse::cli

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape)
  using namespace catmouse::cli;
  catmouse::system::install_signal_handlers();
  const ExitCode code = run_and_report(count, words);
  clear_progress();
  catmouse::system::pass_on_signal();
  return static_cast<int>(code);
}
