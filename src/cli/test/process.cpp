#include "cli/test/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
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
#include <filesystem>
#include <mutex>
#include <system_error>
#include <vector>

#include "catmouse/errors.hpp"
#include "formats/text/words.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace catmouse::cli {
namespace {

[[noreturn]] void fail_to_run(const std::string& program, int error) {
  const bool is_here = program.find('/') == std::string::npos && access(program.c_str(), F_OK) == 0;
  std::string advice;
  if (error == ENOENT && is_here) advice = fmt::format("; for the one here, write ./{}", program);
  if (program.ends_with(".py")) advice = "; put python3 before it, or give it to --solution";
  throw InputError(
      fmt::format("cannot run {}: {}{}", program, std::generic_category().message(error), advice));
}

/// Held while descriptors are made and a keeper is forked, so that no keeper sees another's before
/// they are marked to be closed. It guards `highest_descriptor`.
std::mutex forking;
int highest_descriptor = 0;

/// Takes over both ends of a pipe or a pair of sockets.
void adopt(std::array<int, 2> ends, Descriptor& first, Descriptor& second) {
  highest_descriptor = std::max({highest_descriptor, ends[0], ends[1]});
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  first.reset(ends[0]);
  second.reset(ends[1]);
}

bool make_pipe(Descriptor& reader, Descriptor& writer) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return false;
  adopt(ends, reader, writer);
  return true;
}

/// Closes what an exec would, or the keeper would hold other programs' pipes open.
void close_all_but(std::span<const Descriptor, 3> streams, int lifeline) {
  for (int number = 0; number <= highest_descriptor; ++number) {
    const bool is_kept =
        number == lifeline || std::ranges::count(streams, number, &Descriptor::number) > 0;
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
    const auto process = formats::number_in<pid_t>(entry.path().filename().string());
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
[[noreturn]] void keep(char* const* words, std::span<Descriptor, 3> streams,
                       int lifeline) noexcept {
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
    dup2(streams[stream].number(), stream);
    fcntl(stream, F_SETFD, 0);
  }
  pid_t program = 0;
  const int error = spawn(program, words);
  for (int stream = 0; stream < 3; ++stream) {
    close(stream);
    streams[stream].reset();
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

}  // namespace

Process::Process(std::span<const std::string> command) {
  std::vector<std::string> copies(command.begin(), command.end());
  std::vector<char*> words(copies.size() + 1);
  std::ranges::transform(copies, words.begin(), [](std::string& word) { return word.data(); });
  std::unique_lock lock(forking);
  std::array<Descriptor, 3> streams;
  std::array<int, 2> sockets{};
  if (!make_pipe(streams[0], input) || !make_pipe(output, streams[1]) ||
      !make_pipe(errors, streams[2]) || socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) != 0) {
    fail_to_run(command.front(), errno);
  }
  Descriptor keepers_end;
  adopt(sockets, lifeline, keepers_end);
  fcntl(input.number(), F_SETFL, O_NONBLOCK);
  // Were it ignored, the keeper's exit code would be lost.
  std::signal(SIGCHLD, SIG_DFL);
  keeper_ = fork();
  if (keeper_ < 0) fail_to_run(command.front(), errno);
  if (keeper_ == 0) keep(words.data(), streams, keepers_end.number());
  lock.unlock();
  keepers_end.reset();
  int error = ECHILD;
  while (read(lifeline.number(), &error, sizeof error) < 0 && errno == EINTR) {
  }
  if (error == 0) return;
  finish();
  fail_to_run(command.front(), error);
}

int Process::finish() {
  if (keeper_ < 0) return exit_code_;
  lifeline.reset();
  int status = 0;
  while (waitpid(keeper_, &status, 0) < 0 && errno == EINTR) {
  }
  keeper_ = -1;
  return exit_code_ = WEXITSTATUS(status);
}

}  // namespace catmouse::cli
