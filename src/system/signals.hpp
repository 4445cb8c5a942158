#pragma once

namespace catmouse::system {

/// Makes each signal that would end the program ask the work to stop, so that it can clean up; a
/// second Ctrl-C or SIGTERM kills. A closed pipe or a file past its size limit becomes a failed
/// write.
void install_signal_handlers();

bool interrupted();

/// After the clean-up, dies of the signal that stopped the work, as its sender expects. A shell
/// goes on with its loop after any exit code, even 130.
void pass_on_signal();

}  // namespace catmouse::system
