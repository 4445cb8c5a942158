#pragma once

#include <functional>
#include <span>
#include <string>
#include <system_error>

#include "formats/text/byte_source.hpp"
#include "system/file.hpp"

namespace catmouse::cli {

/// A file to read, or standard input for "-". Failures are InputErrors that name the file.
class InputFile {
 public:
  /// `before_waiting` is called whenever a pipe or a terminal has nothing to read yet.
  explicit InputFile(const std::string& path, std::function<void()> before_waiting = {});

  /// What messages call it.
  const std::string& name() const { return name_; }

  /// Its bytes, for as long as this object lives. Ctrl-C ends a wait by throwing Cancelled.
  formats::ByteSource source() {
    return [this](std::span<char> buffer) { return read(buffer); };
  }

 private:
  std::size_t read(std::span<char> buffer);
  [[noreturn]] void fail(const std::system_error& error) const;

  std::string name_;
  std::function<void()> before_waiting_;
  system::File file_;
  bool can_wait_ = false;
  bool ended_ = false;
};

}  // namespace catmouse::cli
