#pragma once

/// Writing files. Everything here throws OutputError, with the file and the cause.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "cli/exit_code.hpp"

namespace catmouse::cli {

/// A file that takes the place of any older one only when it is complete.
/// A device or a pipe cannot be replaced, so it is written directly.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Discards what was written, unless it was committed.
  ~OutputFile();

  void write(std::string_view bytes);
  void commit();

 private:
  void open_draft();

  std::string path_;
  /// The path with its links followed, and the draft that is renamed to it.
  std::string target_;
  std::string draft_;
  int descriptor_ = -1;
  std::string unwritten_;
};

/// Writes a whole OutputFile.
void save_file(const std::string& path, std::string_view bytes);

/// Fails now, rather than after long work, if a file could not be made there.
void require_writable(const std::string& path);

/// Throws InputError if writing there would destroy one of the inputs, of which "-" is standard
/// input. Does nothing for an empty path.
void require_not_an_input(const std::string& path, std::span<const std::string> inputs);

/// The file of board `number` in a batch: "line.svg" for the first, then "line-2.svg" and so on.
std::string numbered_path(const std::string& path, std::uint64_t number);

/// Writes all the bytes to an open file, which errors call `name`.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// Throws the OutputError that `errno` describes.
[[noreturn]] void fail_to_write(std::string_view name);

}  // namespace catmouse::cli
