#pragma once

namespace catmouse::cli {

/// Makes Ctrl-C and SIGTERM ask the work to stop, so that it can clean up; a second one kills.
/// A closed pipe or a file past its size limit becomes a failed write.
void install_signal_handlers();

bool interrupted();

/// Throws Cancelled if interrupted().
void stop_if_interrupted();

/// After the clean-up, dies of SIGTERM if that is what stopped the work, as its sender expects.
void pass_on_termination();

}  // namespace catmouse::cli
