#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "lab/run.hpp"
#include "system/file.hpp"

namespace catmouse::cli {

/// The CSV file of a running experiment. Each row is one write, so however the program ends, the
/// file is whole rows and at most the start of one more, which a resumed run drops.
class RunFile {
 public:
  enum class IfExists : std::uint8_t { refuse, replace, resume };

  /// Opens and locks the file, and changes nothing in it. Throws OutputError if it cannot.
  RunFile(std::string path, IfExists if_exists);

  /// Gives `take` each run of a file that is being resumed. Throws InputError, with the place, for
  /// a file that cannot be continued, or if `take` does.
  void read_saved(const std::function<void(const lab::Run&)>& take);

  /// Drops whatever read_saved() did not give, and leaves the file ready for that setup's runs.
  void start(const lab::Setup& setup);
  void append(const lab::Run& run);
  /// Some file systems report a full disk only here.
  void finish();

 private:
  void open_file();
  [[noreturn]] void refuse_edited() const;
  std::string read_at(std::uint64_t offset, std::size_t most) const;
  std::uint64_t length_of_whole_rows() const;

  std::string path_;
  IfExists if_exists_;
  system::File file_;
  /// False for a pipe or a device.
  bool is_plain_ = true;
  std::uint64_t kept_length_ = 0;
};

}  // namespace catmouse::cli
