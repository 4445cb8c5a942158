#include "system/file.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <optional>
#include <thread>

#include "system/terminal.hpp"
#include "system/windows/native.hpp"

namespace catmouse::system {
namespace {

constexpr std::size_t most_at_once = 1 << 24;

File open_with(const std::string& path, DWORD access, DWORD disposition) {
  const std::wstring name = wide(path);
  HANDLE file = CreateFileW(name.c_str(), access, share_all, nullptr, disposition, 0, nullptr);
  if (file != INVALID_HANDLE_VALUE) return adopt(file);
  const DWORD error = GetLastError();
  const DWORD attributes = GetFileAttributesW(name.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) {
    fail(error);
  }
  // Windows says only that access is denied.
  throw std::system_error(std::make_error_code(std::errc::is_a_directory));
}

/// Moves to so many bytes from FILE_BEGIN or FILE_END, and returns where that is.
std::uint64_t seek(Handle file, std::uint64_t offset, DWORD origin) {
  LARGE_INTEGER position{.QuadPart = static_cast<LONGLONG>(offset)};
  require(SetFilePointerEx(native(file), position, &position, origin));
  return position.QuadPart;
}

// A read gives none if it has to be tried again.

std::optional<std::size_t> read_bytes(Handle file, std::span<char> buffer) {
  DWORD count = 0;
  const auto most = static_cast<DWORD>(std::min(buffer.size(), most_at_once));
  if (ReadFile(native(file), buffer.data(), most, &count, nullptr) == FALSE) {
    if (GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF) return 0;
    if (GetLastError() != ERROR_MORE_DATA) fail();
  }
  // A pipe passes on a write of no bytes, which is not its end.
  if (count == 0 && GetNamedPipeInfo(native(file), nullptr, nullptr, nullptr, nullptr) != FALSE) {
    return std::nullopt;
  }
  return count;
}

/// A console's bytes are in a code page of its own, so its characters are taken instead.
std::optional<std::size_t> read_console(Handle console, std::span<char> buffer) {
  std::wstring typed(std::min<std::size_t>(buffer.size() / 3, 4096), L'\0');
  DWORD count = 0;
  require(ReadConsoleW(native(console), typed.data(), typed.size(), &count, nullptr));
  // That is Ctrl-C.
  if (count == 0) return std::nullopt;
  constexpr wchar_t control_z = 26;
  if (typed.front() == control_z) return 0;
  return WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count), buffer.data(),
                             static_cast<int>(3 * count), nullptr, nullptr);
}

bool can_be_read_now(Handle file) {
  DWORD waiting = 0;
  return is_regular(file) ||
         (PeekNamedPipe(native(file), nullptr, 0, nullptr, &waiting, nullptr) && waiting > 0);
}

/// An inherited handle cannot be waited on for a limited time. So a thread reads, with a handle and
/// a buffer of its own, and may be left to it.
std::optional<std::size_t> read_aside(Handle file, std::span<char> buffer,
                                      const std::function<void()>& while_waiting) {
  std::packaged_task<std::optional<std::string>()> task([own = duplicate(file),
                                                         size = buffer.size()] {
    std::string bytes(size, '\0');
    const auto count = (is_terminal(own.handle()) ? read_console : read_bytes)(own.handle(), bytes);
    return count ? std::optional(bytes.substr(0, *count)) : std::nullopt;
  });
  auto result = task.get_future();
  std::thread reader(std::move(task));
  try {
    do {
      while_waiting();
    } while (result.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout);
  } catch (...) {
    reader.detach();
    throw;
  }
  // A thread that is ending just as the program does can hang it, or crash it.
  reader.join();
  const std::optional<std::string> bytes = result.get();
  return bytes ? std::optional(bytes->copy(buffer.data(), buffer.size())) : std::nullopt;
}

/// Writes whole characters.
std::size_t write_console(Handle console, std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 8192);
  while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
  const auto size = static_cast<int>(length);
  std::wstring units(length, L'\0');
  DWORD count = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, units.data(), size);
  require(WriteConsoleW(native(console), units.data(), count, &count, nullptr));
  return length;
}

}  // namespace

Handle standard_input() { return std::bit_cast<Handle>(GetStdHandle(STD_INPUT_HANDLE)); }
Handle standard_output() { return std::bit_cast<Handle>(GetStdHandle(STD_OUTPUT_HANDLE)); }
Handle standard_error() { return std::bit_cast<Handle>(GetStdHandle(STD_ERROR_HANDLE)); }

bool File::close() noexcept {
  return !is_open() || CloseHandle(native(std::exchange(handle_, Handle::none))) != FALSE;
}

File open_to_read(const std::string& path) { return open_with(path, GENERIC_READ, OPEN_EXISTING); }

File open_to_write(const std::string& path) {
  return open_with(path, GENERIC_WRITE, OPEN_EXISTING);
}

// A handle that can only append cannot be cut, so this one is always left at the end.
File open_to_append(const std::string& path, bool must_be_new) {
  File file = open_with(path, GENERIC_READ | GENERIC_WRITE, must_be_new ? CREATE_NEW : OPEN_ALWAYS);
  seek(file.handle(), 0, FILE_END);
  return file;
}

File duplicate(Handle file) {
  HANDLE self = GetCurrentProcess();
  HANDLE copy = nullptr;
  require(DuplicateHandle(self, native(file), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS));
  return adopt(copy);
}

bool is_regular(Handle file) { return GetFileType(native(file)) == FILE_TYPE_DISK; }

std::size_t read_some(Handle file, std::span<char> buffer,
                      const std::function<void()>& while_waiting) {
  std::optional<std::size_t> count;
  while (!count) {
    count =
        can_be_read_now(file) ? read_bytes(file, buffer) : read_aside(file, buffer, while_waiting);
  }
  return *count;
}

std::size_t write_some(Handle file, std::string_view bytes) {
  if (is_terminal(file)) return write_console(file, bytes);
  DWORD count = 0;
  const auto most = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
  if (WriteFile(native(file), bytes.data(), most, &count, nullptr) != FALSE) return count;
  const DWORD error = GetLastError();
  if (error == ERROR_OPERATION_ABORTED) return 0;
  if (error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED) {
    throw std::system_error(std::make_error_code(std::errc::broken_pipe));
  }
  fail(error);
}

std::size_t read_at(Handle file, std::uint64_t offset, std::span<char> buffer) {
  seek(file, offset, FILE_BEGIN);
  const std::size_t count = read_bytes(file, buffer).value_or(0);
  seek(file, 0, FILE_END);
  return count;
}

std::uint64_t size_of(Handle file) { return seek(file, 0, FILE_END); }

void cut_to(Handle file, std::uint64_t size) {
  seek(file, size, FILE_BEGIN);
  require(SetEndOfFile(native(file)));
}

void write_to_disk(Handle file) { require(FlushFileBuffers(native(file))); }

bool try_to_lock(Handle file) {
  // No one else can read a locked byte, so it is one far past the end.
  constexpr DWORD high_offset = 1U << 30U;
  return LockFile(native(file), 0, high_offset, 1, 0) != FALSE ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

}  // namespace catmouse::system
