#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/boards/game_kind.hpp"

namespace catmouse::cli {

/// A bare LeetCode `Solution` class in Python or C++, made into a program.
class BareSolution {
 public:
  /// Throws InputError if the file cannot be read or does not compile.
  BareSolution(const std::string& path, formats::GameKind game);

  const std::vector<std::string>& command() const { return command_; }

 private:
  /// A private folder, which it removes.
  struct Scratch {
    Scratch() = default;
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::filesystem::path path;
  };

  void compile(const std::string& path, formats::GameKind game);

  Scratch scratch_;
  std::vector<std::string> command_;
};

}  // namespace catmouse::cli
