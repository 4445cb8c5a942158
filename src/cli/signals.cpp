#include "cli/signals.hpp"

#include <atomic>
#include <csignal>

#include "catmouse/errors.hpp"

namespace catmouse::cli {
namespace {

std::atomic<int> received_signal = 0;

void record(int signal) { received_signal = signal; }

}  // namespace

void install_signal_handlers() {
  struct sigaction action {};
  action.sa_handler = record;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() { return received_signal.load(std::memory_order_relaxed) != 0; }

void stop_if_interrupted() {
  if (interrupted()) throw Cancelled();
}

void pass_on_termination() {
  if (received_signal == SIGTERM) std::raise(SIGTERM);
}

}  // namespace catmouse::cli
