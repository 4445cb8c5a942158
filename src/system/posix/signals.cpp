#include "system/signals.hpp"

#include <atomic>
#include <csignal>

namespace catmouse::system {
namespace {

std::atomic<int> received_signal = 0;

void record(int signal) { received_signal = signal; }

}  // namespace

void install_signal_handlers() {
  struct sigaction action {};
  action.sa_handler = record;
  for (const int signal : {SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU}) {
    // Under nohup, a hang-up stays ignored.
    if (std::signal(signal, SIG_IGN) != SIG_IGN) sigaction(signal, &action, nullptr);
  }
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() { return received_signal.load(std::memory_order_relaxed) != 0; }

void pass_on_signal() {
  // Nothing is left to clean up, and a later Ctrl-C must not be lost.
  std::signal(SIGINT, SIG_DFL);
  const int signal = received_signal;
  if (signal == 0) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace catmouse::system
