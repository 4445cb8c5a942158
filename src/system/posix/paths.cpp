#include "system/paths.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

#include "system/posix/native.hpp"

namespace catmouse::system {
namespace {

namespace fs = std::filesystem;

/// The descriptor that a path such as /dev/fd/3 stands for.
std::optional<Handle> descriptor_named(const fs::path& path) {
  std::error_code ignored;
  if (!fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
  const std::optional<int> number = number_named(path);
  return number ? std::optional(Handle{*number}) : std::nullopt;
}

/// Where the path's links lead, even if nothing is there yet, but no further than a descriptor.
fs::path followed(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links; ++links) {
    if (!fs::is_symlink(path, ignored) || descriptor_named(path)) break;
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

std::optional<FileIdentity> identity_in(const struct stat& status) {
  if (S_ISCHR(status.st_mode) || S_ISSOCK(status.st_mode)) return std::nullopt;
  return FileIdentity{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

fs::path draft_path_beside(fs::path target) {
  static std::atomic<int> drafts = 0;
  return target.replace_filename(".catmouse-" + std::to_string(getpid()) + "-" +
                                 std::to_string(++drafts) + ".part");
}

}  // namespace

std::optional<FileIdentity> identity_of(const std::string& path) {
  if (struct stat status{}; stat(path.c_str(), &status) == 0) return identity_in(status);
  std::error_code ignored;
  return FileIdentity{.path = fs::weakly_canonical(fs::absolute(followed(path), ignored), ignored)};
}

std::optional<FileIdentity> identity_of(Handle file) {
  struct stat status {};
  return fstat(native(file), &status) == 0 ? identity_in(status) : std::nullopt;
}

std::optional<Handle> handle_named(const std::string& path) {
  return descriptor_named(followed(path));
}

bool is_special(const std::string& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

Draft::Draft(const std::string& path) : target_(followed(path)) {
  struct stat older {};
  const bool replaces = stat(target_.c_str(), &older) == 0;
  // Renaming would get around what protects a read-only file, a folder or a loop of links.
  if (replaces || errno != ENOENT) open_to_write(target_);
#ifdef O_TMPFILE
  const fs::path folder = fs::path(target_).replace_filename(".");
  file_ = adopt(open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
#endif
  if (!file_.is_open()) {
    own_path_ = draft_path_beside(target_);
    file_ = adopt(checked(open(own_path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)));
  }
  if (replaces) fchmod(native(file_), older.st_mode & 0777U);
}

Draft::~Draft() {
  if (!own_path_.empty()) unlink(own_path_.c_str());
}

void Draft::commit() {
  if (own_path_.empty()) {
    own_path_ = draft_path_beside(target_);
    const std::string open_file = "/proc/self/fd/" + std::to_string(native(file_));
    checked(linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, own_path_.c_str(), AT_SYMLINK_FOLLOW));
  }
  if (!file_.close()) fail();
  fs::rename(own_path_, target_);
  own_path_.clear();
}

fs::path make_private_folder() {
  const char* temporary = std::getenv("TMPDIR");
  std::string folder = std::string(temporary == nullptr ? "/tmp" : temporary) + "/catmouse-XXXXXX";
  if (mkdtemp(folder.data()) != nullptr) return folder;
  const std::error_code error(errno, std::generic_category());
  throw fs::filesystem_error("mkdtemp", folder, error);
}

}  // namespace catmouse::system
