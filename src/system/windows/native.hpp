#pragma once

#include <windows.h>

#include <bit>
#include <filesystem>
#include <string>
#include <system_error>

#include "system/file.hpp"
#include "system/utf8_path.hpp"

namespace catmouse::system {

inline HANDLE native(Handle file) { return std::bit_cast<HANDLE>(file); }
inline HANDLE native(const File& file) { return native(file.handle()); }

[[noreturn]] inline void fail(DWORD error = GetLastError()) {
  throw std::system_error(static_cast<int>(error), std::system_category());
}

inline void require(BOOL succeeded) {
  if (succeeded == FALSE) fail();
}

/// Takes over the result of a call, which has failed if that is no handle.
inline File adopt(HANDLE handle) {
  require(handle != nullptr && handle != INVALID_HANDLE_VALUE);
  return File(std::bit_cast<Handle>(handle));
}

inline std::wstring wide(const std::string& utf8) { return path_from(utf8); }

/// What a call writes that, given no room, returns the room that it needs. Empty if it fails.
template <typename Call>
std::wstring text_from(Call call) {
  std::wstring text(call(nullptr, 0), L'\0');
  const DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
  return text.substr(0, length < text.size() ? length : 0);
}

/// As Windows will take it, which drops dots and spaces from the end.
inline std::wstring full_path(const std::filesystem::path& path) {
  return text_from([&](wchar_t* text, DWORD room) {
    return GetFullPathNameW(path.c_str(), room, text, nullptr);
  });
}

/// As on other systems, an open file does not stop others from using its name.
inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

}  // namespace catmouse::system
