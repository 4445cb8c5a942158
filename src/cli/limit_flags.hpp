#pragma once

#include <string>

#include "catmouse/errors.hpp"
#include "catmouse/limits.hpp"
#include "cli/command.hpp"

namespace catmouse::cli {

/// --threads, --time-limit and --memory-limit, and for the hunt --node-limit.
class LimitFlags {
 public:
  void declare(Arguments& arguments, std::string time_help = "Give up on a board after this long");
  void declare_node_limit(Arguments& arguments);

  /// The values as typed.
  const Limits& given() const { return given_; }

  /// The limits for a solver: with the defaults filled in, less the memory that the program
  /// itself takes, stopping at Ctrl-C, and showing progress.
  Limits limits() const;

 private:
  Limits given_;
};

/// The message for giving up, with the --memory-limit that should be enough if that is known.
std::string explain(const GaveUp& gave_up);

}  // namespace catmouse::cli
