#include "cli/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>
#include <utility>

#include "catmouse/errors.hpp"
#include "cli/signals.hpp"

namespace catmouse::cli {
namespace {

/// A device, a pipe or a folder: anything that exists and is not a plain file.
bool is_special(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode);
}

}  // namespace

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  if (is_special(path_)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    open_draft();
  }
  if (descriptor_ < 0) fail_to_write(path_);
}

void OutputFile::open_draft() {
  std::error_code error;
  target_ = std::filesystem::weakly_canonical(path_, error);
  if (error) target_ = path_;
  struct stat older {};
  const bool replaces = stat(target_.c_str(), &older) == 0;
  // Renaming would get around a read-only file's protection.
  if (replaces && access(target_.c_str(), W_OK) != 0) return;
  static std::atomic<int> drafts = 0;
  draft_ = std::filesystem::path(target_).replace_filename(
      fmt::format(".catmouse-{}-{}.part", getpid(), ++drafts));
  descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ >= 0 && replaces) fchmod(descriptor_, older.st_mode & 0777U);
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t buffer_bytes = 1 << 18;
  unwritten_ += bytes;
  if (unwritten_.size() < buffer_bytes) return;
  write_all(descriptor_, unwritten_, path_);
  unwritten_.clear();
}

void OutputFile::commit() {
  write_all(descriptor_, std::exchange(unwritten_, {}), path_);
  if (close(std::exchange(descriptor_, -1)) != 0) fail_to_write(path_);
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0) fail_to_write(path_);
  draft_.clear();
}

void save_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void require_writable(const std::string& path) {
  // Opening and closing a named pipe would tell its reader that the output had ended.
  std::error_code ignored;
  if (!std::filesystem::is_fifo(path, ignored)) const OutputFile trial(path);
}

void require_not_an_input(const std::string& path, std::span<const std::string> inputs) {
  if (path.empty() || is_special(path)) return;
  const auto resolved = [](const std::string& name) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(name, ignored), ignored);
  };
  for (const std::string& input : inputs) {
    if (input.empty() || resolved(input == "-" ? "/dev/stdin" : input) != resolved(path)) continue;
    throw InputError("writing here would overwrite an input", {path});
  }
}

std::string numbered_path(const std::string& path, std::uint64_t number) {
  if (number == 1 || is_special(path)) return path;
  std::filesystem::path numbered(path);
  return numbered.replace_filename(
      fmt::format("{}-{}{}", numbered.stem().string(), number, numbered.extension().string()));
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
