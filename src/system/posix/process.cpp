/// A program runs under a keeper process, which kills all that is left once the program exits or
/// its lifeline to catmouse is cut.

#include "system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <system_error>
#include <vector>

#include "system/posix/native.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace catmouse::system {
namespace {

/// Held while descriptors are made and a keeper is forked, so that no keeper sees another's before
/// they are marked to be closed. It guards `highest_descriptor`.
std::mutex forking;
int highest_descriptor = 0;

/// Takes over both ends of a pipe or a pair of sockets.
void adopt_ends(std::array<int, 2> ends, File& first, File& second) {
  highest_descriptor = std::max({highest_descriptor, ends[0], ends[1]});
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  first = adopt(ends[0]);
  second = adopt(ends[1]);
}

void make_pipe(File& reader, File& writer) {
  std::array<int, 2> ends{};
  checked(pipe(ends.data()));
  adopt_ends(ends, reader, writer);
}

/// Closes what an exec would, or the keeper would hold other programs' pipes open.
void close_all_but(std::span<const File, 3> streams, int lifeline) {
  for (int number = 0; number <= highest_descriptor; ++number) {
    const bool is_kept =
        number == lifeline || std::ranges::count(streams, Handle{number}, &File::handle) > 0;
    if (!is_kept && fcntl(number, F_GETFD) == FD_CLOEXEC) close(number);
  }
}

/// Starts the command in a process group of its own, with every signal as it is by default.
int spawn(pid_t& program, char* const* words) {
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  return posix_spawnp(&program, words[0], nullptr, &attributes, words, environ);
}

/// Returns the program's wait status once it has ended, or 0 once the lifeline is cut.
int watch(pid_t program, int lifeline) {
  sigset_t all_but_children;
  sigfillset(&all_but_children);
  sigdelset(&all_but_children, SIGCHLD);
  while (true) {
    int status = 0;
    const pid_t ended = waitpid(-1, &status, WNOHANG);
    if (ended == program) return status;
    if (ended > 0) continue;
    fd_set watched{};
    FD_SET(lifeline, &watched);
    if (pselect(lifeline + 1, &watched, nullptr, nullptr, nullptr, &all_but_children) > 0) return 0;
  }
}

/// False if there was none to kill.
bool kill_children() {
  bool killed = false;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    const auto process = number_named(entry.path());
    // Waiting fails for any process but a child.
    const pid_t reaped = process ? waitpid(*process, nullptr, WNOHANG) : -1;
    if (reaped < 0 || (reaped == 0 && kill(*process, SIGKILL) != 0)) continue;
    if (reaped == 0) waitpid(*process, nullptr, 0);
    killed = true;
  }
  return killed;
}

/// The whole life of the keeper process. It first sends the errno of starting the program. It
/// allocates only to hunt for orphans, as it may have been forked while another thread did so.
[[noreturn]] void keep(char* const* words, std::span<File, 3> streams, int lifeline) noexcept {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, [](int) {});
  setsid();
#ifdef __linux__
  // Even a process that leaves the group becomes the keeper's child when its parent dies.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  close_all_but(streams, lifeline);
  // The lowest number that is free, since pselect cannot watch a high one.
  lifeline = fcntl(lifeline, F_DUPFD_CLOEXEC, 3);
  for (int stream = 0; stream < 3; ++stream) {
    dup2(native(streams[stream]), stream);
    fcntl(stream, F_SETFD, 0);
  }
  pid_t program = 0;
  const int error = spawn(program, words);
  for (int stream = 0; stream < 3; ++stream) {
    close(stream);
    streams[stream].close();
  }
  send(lifeline, &error, sizeof error, 0);
  if (error != 0) _exit(0);
  const int status = watch(program, lifeline);
  if (kill(-program, SIGKILL) == 0) waitpid(-program, nullptr, 0);
  // Each death may bring more orphans.
  for (siginfo_t any{};
       waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) == 0 && kill_children();) {
  }
  _exit(WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
}

void drain(File& stream, std::string& text) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(native(stream), buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), count);
  if (count == 0 || (count < 0 && errno != EINTR)) stream.close();
}

}  // namespace

struct Process::State {
  /// Until the pipe is full.
  void feed() {
    for (; !unfed.empty(); unfed = unfed.subspan(1), fed = 0) {
      const std::string_view rest = std::string_view(unfed.front()).substr(fed);
      const ssize_t count = write(native(input), rest.data(), rest.size());
      if (count < 0 && errno == EPIPE) break;
      if (count > 0) fed += count;
      if (count < std::ssize(rest)) return;
    }
    input.close();
  }

  /// The pieces that are left, and how much of the first has been fed.
  std::span<const std::string> unfed;
  std::size_t fed = 0;
  /// Writing to it never waits.
  File input;
  File output;
  File errors;
  /// Comes to its end when the program has. The keeper watches the other side.
  File lifeline;
  pid_t keeper = -1;
  /// For a signal it is 128 more than that, as in a shell.
  int exit_code = 0;
};

Process::Process(std::span<const std::string> command, std::span<const std::string> input)
    : state_(std::make_unique<State>()) {
  std::vector<std::string> copies(command.begin(), command.end());
  std::vector<char*> words(copies.size() + 1);
  std::ranges::transform(copies, words.begin(), [](std::string& word) { return word.data(); });
  std::unique_lock lock(forking);
  std::array<File, 3> streams;
  make_pipe(streams[0], state_->input);
  make_pipe(state_->output, streams[1]);
  make_pipe(state_->errors, streams[2]);
  std::array<int, 2> sockets{};
  checked(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()));
  File keepers_end;
  adopt_ends(sockets, state_->lifeline, keepers_end);
  fcntl(native(state_->input), F_SETFL, O_NONBLOCK);
  // Were it ignored, the keeper's exit code would be lost.
  std::signal(SIGCHLD, SIG_DFL);
  state_->keeper = checked(fork());
  if (state_->keeper == 0) keep(words.data(), streams, native(keepers_end));
  lock.unlock();
  keepers_end.close();
  state_->unfed = input;
  if (input.empty()) state_->input.close();
  int error = ECHILD;
  while (read(native(state_->lifeline), &error, sizeof error) < 0 && errno == EINTR) {
  }
  if (error == 0) return;
  finish();
  fail(error);
}

Process::~Process() { finish(); }

void Process::exchange(std::string& output, std::string& errors) {
  std::array<pollfd, 4> ready{{{.fd = native(state_->input), .events = POLLOUT},
                               {.fd = native(state_->output), .events = POLLIN},
                               {.fd = native(state_->errors), .events = POLLIN},
                               {.fd = native(state_->lifeline), .events = POLLIN}}};
  constexpr int milliseconds = 20;
  if (poll(ready.data(), ready.size(), milliseconds) <= 0) return;
  if (ready[0].revents != 0) state_->feed();
  if (ready[1].revents != 0) drain(state_->output, output);
  if (ready[2].revents != 0) drain(state_->errors, errors);
  if (ready[3].revents != 0) finish();
}

bool Process::has_ended() const {
  return !state_->lifeline.is_open() && !state_->output.is_open() && !state_->errors.is_open();
}

int Process::finish() {
  if (state_->keeper < 0) return state_->exit_code;
  state_->lifeline.close();
  int status = 0;
  while (waitpid(state_->keeper, &status, 0) < 0 && errno == EINTR) {
  }
  state_->keeper = -1;
  return state_->exit_code = WEXITSTATUS(status);
}

std::optional<std::string> cause_of_crash(int exit_code) {
  if (exit_code <= 128 || exit_code >= 128 + NSIG) return std::nullopt;
  return strsignal(exit_code - 128);
}

void set_up_python() { setenv("PYTHONUNBUFFERED", "1", 0); }

std::vector<std::string> python_names() { return {"python3"}; }

}  // namespace catmouse::system
