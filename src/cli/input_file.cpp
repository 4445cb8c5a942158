#include "cli/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "catmouse/errors.hpp"
#include "cli/signals.hpp"

namespace catmouse::cli {

InputFile::InputFile(const std::string& path, std::function<void()> before_waiting)
    : name_(path == "-" ? "<stdin>" : path),
      before_waiting_(std::move(before_waiting)),
      file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (!file_.is_open()) fail(errno);
  struct stat status {};
  can_wait_ = fstat(file_.number(), &status) != 0 || !S_ISREG(status.st_mode);
}

std::size_t InputFile::read(std::span<char> buffer) {
  // A full buffer would promise that the next call does not wait.
  if (can_wait_) buffer = buffer.first(buffer.size() - 1);
  while (!ended_) {
    wait_for_bytes();
    const ssize_t count = ::read(file_.number(), buffer.data(), buffer.size());
    if (count > 0) return count;
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    ended_ = true;
    if (count < 0) fail(errno);
  }
  return 0;
}

void InputFile::wait_for_bytes() const {
  stop_if_interrupted();
  pollfd request{.fd = file_.number(), .events = POLLIN};
  if (poll(&request, 1, 0) > 0) return;
  if (before_waiting_) before_waiting_();
  // The signal may go to another thread, so the wait has to look up now and then.
  constexpr int milliseconds = 100;
  while (poll(&request, 1, milliseconds) <= 0) stop_if_interrupted();
}

void InputFile::fail(int error) const {
  stop_if_interrupted();
  throw InputError("cannot read it: " + std::generic_category().message(error), {name_});
}

}  // namespace catmouse::cli
