#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"
#include "lab/results.hpp"

namespace catmouse::cli {

/// How `hunt compare` and `hunt report` give their statistics: --json and --html.
class ResultsOutput {
 public:
  void declare(Arguments& arguments);

  /// Fails before any work if the page cannot be written.
  void require_possible() const;

  /// The `warnings` go on the page too.
  void write(const lab::Results& results, std::span<const std::string> warnings = {}) const;

 private:
  bool json_ = false;
  std::string html_;
};

}  // namespace catmouse::cli
