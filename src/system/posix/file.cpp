#include "system/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/posix/native.hpp"

namespace catmouse::system {
namespace {

File open_with(const std::string& path, int flags) {
  return adopt(checked(open(path.c_str(), flags | O_CLOEXEC, 0666)));
}

}  // namespace

Handle standard_input() { return Handle{STDIN_FILENO}; }
Handle standard_output() { return Handle{STDOUT_FILENO}; }
Handle standard_error() { return Handle{STDERR_FILENO}; }

bool File::close() noexcept {
  return !is_open() || ::close(native(std::exchange(handle_, Handle::none))) == 0;
}

File open_to_read(const std::string& path) { return open_with(path, O_RDONLY); }

File open_to_write(const std::string& path) { return open_with(path, O_WRONLY | O_NOCTTY); }

File open_to_append(const std::string& path, bool must_be_new) {
  return open_with(path, O_RDWR | O_CREAT | O_APPEND | (must_be_new ? O_EXCL : 0));
}

File duplicate(Handle file) { return adopt(checked(fcntl(native(file), F_DUPFD_CLOEXEC, 0))); }

bool is_regular(Handle file) {
  struct stat status {};
  return fstat(native(file), &status) == 0 && S_ISREG(status.st_mode);
}

std::size_t read_some(Handle file, std::span<char> buffer,
                      const std::function<void()>& while_waiting) {
  pollfd request{.fd = native(file), .events = POLLIN};
  for (int milliseconds = 0; true; milliseconds = 100) {
    if (poll(&request, 1, milliseconds) > 0) {
      const ssize_t count = read(native(file), buffer.data(), buffer.size());
      if (count >= 0 || (errno != EINTR && errno != EAGAIN)) return checked(count);
    }
    while_waiting();
  }
}

std::size_t write_some(Handle file, std::string_view bytes) {
  const ssize_t count = write(native(file), bytes.data(), bytes.size());
  return count < 0 && errno == EINTR ? 0 : checked(count);
}

std::size_t read_at(Handle file, std::uint64_t offset, std::span<char> buffer) {
  return checked(pread(native(file), buffer.data(), buffer.size(), static_cast<off_t>(offset)));
}

std::uint64_t size_of(Handle file) { return checked(lseek(native(file), 0, SEEK_END)); }

void cut_to(Handle file, std::uint64_t size) {
  checked(ftruncate(native(file), static_cast<off_t>(size)));
}

void write_to_disk(Handle file) {
  if (fsync(native(file)) != 0 && errno != EINVAL) fail();
}

bool try_to_lock(Handle file) {
  // A file system without locks fails in other ways, and is trusted.
  return flock(native(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace catmouse::system
