#pragma once

/// What paths stand for, and making files under them. Failures are std::system_errors.

#include <compare>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "system/file.hpp"

namespace catmouse::system {

/// The same for every name of one file: its numbers, or its full path if it is not there.
struct FileIdentity {
  std::uint64_t device = 0;
  std::uint64_t number = 0;
  std::string path;

  auto operator<=>(const FileIdentity&) const = default;
};

/// None for a terminal, a socket or the null device, where no use can spoil another.
std::optional<FileIdentity> identity_of(const std::string& path);
std::optional<FileIdentity> identity_of(Handle file);

/// The open file that a path such as /dev/stdout stands for.
std::optional<Handle> handle_named(const std::string& path);

/// Whether it is a device or a named pipe.
bool is_special(const std::string& path);

/// A new file that takes the place of a path's, with its permissions, in one step or not at all.
/// Where the system allows, no way of dying leaves a draft behind.
class Draft {
 public:
  /// Follows links, and fails if an older file could not be written to.
  explicit Draft(const std::string& path);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  /// Discards it, unless it was committed.
  ~Draft();

  Handle handle() const { return file_.handle(); }
  void commit();

 private:
  std::filesystem::path target_;
  /// Empty while it has no name.
  std::filesystem::path own_path_;
  File file_;
};

/// A new folder among the user's temporary files. Throws std::filesystem::filesystem_error.
std::filesystem::path make_private_folder();

}  // namespace catmouse::system
