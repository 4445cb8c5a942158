#pragma once

/// Open files, as bytes. Paths are UTF-8, and failures are std::system_errors.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace catmouse::system {

/// A file descriptor, or a handle of Windows.
enum class Handle : std::intptr_t { none = -1 };

Handle standard_input();
Handle standard_output();
Handle standard_error();

/// Owns a handle, or none.
class File {
 public:
  File() = default;
  explicit File(Handle handle) : handle_(handle) {}
  File(File&& other) noexcept : handle_(std::exchange(other.handle_, Handle::none)) {}
  File& operator=(File&& other) noexcept {
    close();
    handle_ = std::exchange(other.handle_, Handle::none);
    return *this;
  }
  ~File() { close(); }

  Handle handle() const { return handle_; }
  bool is_open() const { return handle_ != Handle::none; }

  /// False if the system says that what was written is lost.
  bool close() noexcept;

 private:
  Handle handle_ = Handle::none;
};

// No program that is started inherits these.
File open_to_read(const std::string& path);
/// It must be there, and is not emptied.
File open_to_write(const std::string& path);
/// It can be read too, and is made if it is not there.
File open_to_append(const std::string& path, bool must_be_new);
File duplicate(Handle file);

/// Whether it is on a disk, so that reading it never waits for another program.
bool is_regular(Handle file);

/// Returns 0 at the end. Calls `while_waiting` before it waits, and then ten times a second; that
/// may throw to give up.
std::size_t read_some(Handle file, std::span<char> buffer,
                      const std::function<void()>& while_waiting);
/// Returns 0 if a signal came first. With no reader, the error is std::errc::broken_pipe.
std::size_t write_some(Handle file, std::string_view bytes);

// The rest are for regular files that were opened to append.

std::size_t read_at(Handle file, std::uint64_t offset, std::span<char> buffer);
std::uint64_t size_of(Handle file);
void cut_to(Handle file, std::uint64_t size);
void write_to_disk(Handle file);
/// Until it is closed; readers are not kept out. False only if another process holds the lock.
bool try_to_lock(Handle file);

}  // namespace catmouse::system
