#include "system/paths.hpp"

#include <random>
#include <vector>

#include "system/windows/native.hpp"

namespace catmouse::system {
namespace {

namespace fs = std::filesystem;

/// Opens a file or a folder only to ask about it. None if it is not there.
File open_to_ask(const fs::path& path) {
  return File(std::bit_cast<Handle>(CreateFileW(path.c_str(), 0, share_all, nullptr, OPEN_EXISTING,
                                                FILE_FLAG_BACKUP_SEMANTICS, nullptr)));
}

/// With every link followed. Empty if the drive cannot say.
fs::path final_path(Handle file) {
  return text_from([&](wchar_t* text, DWORD room) {
    return GetFinalPathNameByHandleW(native(file), text, room, 0);
  });
}

/// The full path, with its links followed, or its folder's if nothing is there yet.
fs::path followed(const fs::path& path) {
  const fs::path full = full_path(path);
  if (const File file = open_to_ask(full); file.is_open()) {
    const fs::path real = final_path(file.handle());
    return real.empty() ? full : real;
  }
  const File folder = open_to_ask(full.parent_path());
  const fs::path real = folder.is_open() ? final_path(folder.handle()) : fs::path();
  return real.empty() ? full : real / full.filename();
}

std::string new_name() { return "catmouse-" + std::to_string(std::random_device()()); }

/// Who may use the file, as a security descriptor. Empty if that is not known.
std::vector<std::byte> permissions_of(const fs::path& path) {
  DWORD size = 0;
  GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<std::byte> bytes(size);
  if (!GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, bytes.data(), size, &size)) {
    bytes.clear();
  }
  return bytes;
}

/// Windows closes a process's files however it ends.
BOOL delete_when_closed(const File& file, bool deletes) {
  FILE_DISPOSITION_INFO disposition{deletes};
  return SetFileInformationByHandle(native(file), FileDispositionInfo, &disposition,
                                    sizeof disposition);
}

}  // namespace

std::optional<FileIdentity> identity_of(const std::string& path) {
  if (const std::optional<Handle> named = handle_named(path)) return identity_of(*named);
  if (is_special(path)) return std::nullopt;
  if (const File file = open_to_ask(path_from(path)); file.is_open())
    return identity_of(file.handle());
  std::wstring name = followed(path_from(path));
  CharUpperW(name.data());
  return FileIdentity{.path = utf8_of(name)};
}

std::optional<FileIdentity> identity_of(Handle file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (!is_regular(file) || !GetFileInformationByHandle(native(file), &about)) return std::nullopt;
  const std::uint64_t number = std::uint64_t{about.nFileIndexHigh} << 32U | about.nFileIndexLow;
  if (number != 0) return FileIdentity{about.dwVolumeSerialNumber, number};
  // Some network drives do not number their files.
  return FileIdentity{.path = utf8_of(final_path(file))};
}

// Windows has no names for these, so they have the ones that other systems give them.
std::optional<Handle> handle_named(const std::string& path) {
  if (path == "/dev/stdout") return standard_output();
  if (path == "/dev/stderr") return standard_error();
  return std::nullopt;
}

// It goes by the name, such as NUL, since opening a pipe would use up its one connection.
bool is_special(const std::string& path) {
  const std::wstring full = full_path(path_from(path));
  const bool is_on_drive = full.size() > 5 && full[5] == L':';
  return full.starts_with(LR"(\\.\)") && !is_on_drive;
}

Draft::Draft(const std::string& path) : target_(followed(path_from(path))) {
  // Renaming would get around what protects a read-only file, and fail late if a program holds it.
  if (GetFileAttributesW(target_.c_str()) != INVALID_FILE_ATTRIBUTES) {
    open_to_write(utf8_of(target_));
  } else if (GetLastError() != ERROR_FILE_NOT_FOUND) {
    fail();
  }
  std::vector<std::byte> older = permissions_of(target_);
  SECURITY_ATTRIBUTES security{sizeof security, older.empty() ? nullptr : older.data()};
  const fs::path own_path = fs::path(target_).replace_filename("." + new_name() + ".part");
  file_ = adopt(CreateFileW(own_path.c_str(), GENERIC_WRITE | DELETE, share_all, &security,
                            CREATE_NEW, 0, nullptr));
  own_path_ = own_path;
  delete_when_closed(file_, true);
}

Draft::~Draft() {
  if (!own_path_.empty()) DeleteFileW(own_path_.c_str());
}

void Draft::commit() {
  require(delete_when_closed(file_, false));
  require(file_.close());
  // A virus scanner or an indexer may hold either file for a moment.
  for (int tries = 1; !MoveFileExW(own_path_.c_str(), target_.c_str(), MOVEFILE_REPLACE_EXISTING);
       ++tries) {
    const DWORD error = GetLastError();
    if (tries == 20 || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) {
      fail(error);
    }
    Sleep(50);
  }
  own_path_.clear();
}

// Each user has a temporary folder of their own.
fs::path make_private_folder() {
  const fs::path temporary = fs::temp_directory_path();
  while (true) {
    fs::path folder = temporary / new_name();
    if (fs::create_directory(folder)) return folder;
  }
}

}  // namespace catmouse::system
