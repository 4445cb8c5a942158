#include "system/signals.hpp"

#include <atomic>

#include "system/windows/native.hpp"

namespace catmouse::system {
namespace {

std::atomic<bool> is_interrupted = false;
/// The thread that took the first Ctrl-C.
std::atomic<HANDLE> messenger = nullptr;

/// Windows calls it on a thread of its own, and ends the program if it returns FALSE.
BOOL WINAPI record(DWORD event) {
  const bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
  if (is_key && !interrupted()) messenger = OpenThread(SYNCHRONIZE, FALSE, GetCurrentThreadId());
  const bool is_first = !is_interrupted.exchange(true);
  // A write may be waiting for a reader that has stopped.
  if (GetFileType(native(standard_output())) == FILE_TYPE_PIPE) {
    CancelIoEx(native(standard_output()), nullptr);
  }
  // A console that is being closed allows a few seconds, but only until this returns.
  if (!is_key) Sleep(INFINITE);
  return is_first;
}

}  // namespace

void install_signal_handlers() { SetConsoleCtrlHandler(record, TRUE); }

bool interrupted() { return is_interrupted.load(std::memory_order_relaxed); }

void pass_on_signal() {
  if (!interrupted()) return;
  // A thread that is ending just as the program does can hang it, or crash it.
  if (messenger != nullptr) WaitForSingleObject(messenger, INFINITE);
  ExitProcess(STATUS_CONTROL_C_EXIT);
}

}  // namespace catmouse::system
