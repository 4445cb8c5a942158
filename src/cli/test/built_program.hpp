#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "catmouse/errors.hpp"

namespace catmouse::cli {

/// A file that cannot be built or loaded, through a fault of its own.
class BuildError : public InputError {
 public:
  BuildError(const std::string& cause, const std::string& path, std::string output)
      : InputError(cause, {path}), output_(std::move(output)) {}

  /// The end of what the compiler or the interpreter said.
  const std::string& output() const { return output_; }

 private:
  std::string output_;
};

/// A .py, .cpp, .java or .js file, made ready to run. Several threads may each build one.
class BuiltProgram {
 public:
  /// Builds a whole program or, given the name of a LeetCode problem's `function`, a solution and
  /// its driver. Throws BuildError if the fault is in the file's text, and a plain InputError if
  /// the file cannot be read, is of another kind, or needs a compiler that is missing.
  explicit BuiltProgram(const std::string& path, std::string_view function = {});

  /// Good for as long as this object lives.
  const std::vector<std::string>& command() const { return command_; }

 private:
  /// A private folder, which it removes.
  struct Scratch {
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::filesystem::path path;
  };

  Scratch scratch_;
  std::vector<std::string> command_;
};

}  // namespace catmouse::cli
