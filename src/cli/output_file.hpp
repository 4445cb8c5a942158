#pragma once

/// Writing files. Failures are OutputErrors, with the file and the cause.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

#include "cli/exit_code.hpp"
#include "system/paths.hpp"

namespace catmouse::cli {

/// Takes note of the files that a command names, of which the input "-" is standard input. Throws
/// InputError if an output, standard output included, is one file with any other of them.
void keep_apart(std::span<const std::string> inputs, std::span<const std::string> outputs);

/// Whether the path is a device, a pipe or a descriptor such as /dev/stdout. Those are never
/// replaced or emptied, only written to.
bool is_stream(const std::string& path);

/// The handle of a stream, or none for a file. It stays open until the program ends, as closing
/// a pipe would tell its reader that the output was over.
std::optional<system::Handle> open_stream(const std::string& path);

/// A stream, or a file that takes the place of any older one only when it is committed.
class OutputFile {
 public:
  explicit OutputFile(std::string path);

  void write(std::string_view bytes);
  void commit();

 private:
  void flush();

  std::string path_;
  /// It has one or the other.
  system::File stream_;
  std::optional<system::Draft> draft_;
  std::string unwritten_;
};

/// Writes a whole OutputFile.
void save_file(const std::string& path, std::string_view bytes);

/// Fails now, rather than after long work, if a file could not be made there.
void require_writable(const std::string& path);

/// The file of board `number` in a batch: "line.svg" for the first, then "line-2.svg" and so on.
/// It is never one of the other files that the command names.
std::string numbered_path(const std::string& path, std::uint64_t number);

/// Writes all the bytes to an open file, which errors call `name`.
void write_all(system::Handle file, std::string_view bytes, std::string_view name);

/// Throws the OutputError for a failure of the system.
[[noreturn]] void fail_to_write(std::string_view name, const std::system_error& error);

}  // namespace catmouse::cli
