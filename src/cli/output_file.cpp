#include "cli/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <map>
#include <mutex>
#include <system_error>
#include <tuple>
#include <utility>

#include "catmouse/errors.hpp"
#include "cli/console.hpp"
#include "cli/signals.hpp"
#include "formats/text/words.hpp"

namespace catmouse::cli {
namespace {

namespace fs = std::filesystem;

/// The descriptor that a path such as /dev/fd/3 stands for.
std::optional<int> descriptor_named(const fs::path& path) {
  std::error_code ignored;
  if (!fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
  return formats::number_in<int>(path.filename().string());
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

/// The same for every name of one file: its device and inode, or its full path if it is not there.
using FileIdentity = std::tuple<dev_t, ino_t, fs::path>;

/// None for a terminal, a socket or /dev/null, where no use can spoil another.
std::optional<FileIdentity> identity_of(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) {
    std::error_code ignored;
    return FileIdentity{0, 0, fs::weakly_canonical(fs::absolute(followed(path), ignored), ignored)};
  }
  if (S_ISCHR(status.st_mode) || S_ISSOCK(status.st_mode)) return std::nullopt;
  return FileIdentity{status.st_dev, status.st_ino, {}};
}

/// What each file that the command names is, for messages. It is filled before any thread starts.
std::map<std::optional<FileIdentity>, std::string> named_files;

void require_unnamed(const std::string& path, const std::string& name) {
  const auto identity = identity_of(path);
  if (!identity || !named_files.contains(identity)) return;
  throw InputError("writing here would overwrite " + named_files.at(identity), {name});
}

}  // namespace

void keep_apart(std::span<const std::string> inputs, std::span<const std::string> outputs) {
  for (const std::string& input : inputs) {
    named_files.emplace(identity_of(input == "-" ? "/dev/stdin" : input), "an input");
  }
  require_unnamed("/dev/stdout", "standard output");
  for (const std::string& output : outputs) {
    require_unnamed(output, output);
    named_files.emplace(identity_of(output), "another output");
  }
  // A stream may share a place with what is printed, but a file would replace it.
  for (const char* printed : {"/dev/stdout", "/dev/stderr"}) {
    const auto identity = identity_of(printed);
    for (const std::string& output : outputs) {
      if (is_stream(output) || identity_of(output) != identity) continue;
      throw InputError("writing here would overwrite what is printed", {output});
    }
    named_files.emplace(identity, "what is printed");
  }
}

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored) || descriptor_named(followed(path));
}

std::optional<int> open_stream(const std::string& path) {
  if (!is_stream(path)) return std::nullopt;
  // It may lead to the same place as standard output.
  flush_output();
  if (const auto inherited = descriptor_named(followed(path))) return inherited;
  static std::mutex mutex;
  static std::map<std::string, int> opened;
  const std::scoped_lock lock(mutex);
  if (opened.contains(path)) return opened[path];
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY);
  stop_if_interrupted();
  if (descriptor < 0) fail_to_write(path);
  return opened[path] = descriptor;
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  if (const auto stream = open_stream(path_)) {
    file_.reset(fcntl(*stream, F_DUPFD_CLOEXEC, 0));
  } else {
    open_draft();
  }
  if (!file_.is_open()) fail_to_write(path_);
}

void OutputFile::open_draft() {
  target_ = followed(path_);
  struct stat older {};
  const bool replaces = stat(target_.c_str(), &older) == 0;
  // Renaming would get around what protects a read-only file, a folder or a loop of links.
  if ((replaces || errno != ENOENT) &&
      !Descriptor(open(target_.c_str(), O_WRONLY | O_CLOEXEC)).is_open())
    return;
  static std::atomic<int> drafts = 0;
  const fs::path folder = fs::path(target_).replace_filename(".");
  draft_ = folder / fmt::format(".catmouse-{}-{}.part", getpid(), ++drafts);
#ifdef O_TMPFILE
  file_.reset(open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
  nameless_ = file_.is_open();
#endif
  if (!nameless_) file_.reset(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file_.is_open() && replaces) fchmod(file_.number(), older.st_mode & 0777U);
}

OutputFile::~OutputFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t buffer_bytes = 1 << 18;
  unwritten_ += bytes;
  if (unwritten_.size() < buffer_bytes) return;
  write_all(file_.number(), unwritten_, path_);
  unwritten_.clear();
}

void OutputFile::commit() {
  write_all(file_.number(), std::exchange(unwritten_, {}), path_);
  const std::string open_file = fmt::format("/proc/self/fd/{}", file_.number());
  if (nameless_ &&
      linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
    fail_to_write(path_);
  }
  if (close(file_.release()) != 0) fail_to_write(path_);
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0) fail_to_write(path_);
  draft_.clear();
}

void save_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void require_writable(const std::string& path) { const OutputFile trial(path); }

std::string numbered_path(const std::string& path, std::uint64_t number) {
  if (number == 1 || is_stream(path)) return path;
  fs::path numbered(path);
  numbered.replace_filename(
      fmt::format("{}-{}{}", numbered.stem().string(), number, numbered.extension().string()));
  if (const auto identity = identity_of(numbered); identity && named_files.contains(identity)) {
    throw OutputError(
        fmt::format("cannot write {}: it is {}", numbered.string(), named_files.at(identity)));
  }
  return numbered;
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EPIPE && descriptor == STDOUT_FILENO) {
      throw OutputClosed();
    } else if (errno != EINTR) {
      fail_to_write(name);
    }
    if (!bytes.empty()) stop_if_interrupted();
  }
}

void fail_to_write(std::string_view name) {
  throw OutputError(
      fmt::format("cannot write {}: {}", name, std::generic_category().message(errno)));
}

}  // namespace catmouse::cli
