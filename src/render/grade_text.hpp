#pragma once

/// The grades of `hunt check`, for people.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "hunt/rereading.hpp"
#include "render/text_board.hpp"

namespace catmouse::render {

/// "a cat may stay (--cat-pass yes)"
std::string describe_reading(const Settings& changes);

/// What the best plan costs, which heads a list of grades for one board.
std::string describe_best(const hunt::Solution& best);

struct GradeWords {
  /// "optimal", "wins", "fails", "illegal", or for a claim also "correct" or "unknown".
  std::string_view verdict;
  std::string detail;
};

GradeWords word_grade(const hunt::Assessment& assessment, const hunt::Solution& best);

/// The verdict on the answer that has this name, and the reading that would make it correct.
std::string describe(std::string_view name, const hunt::Assessment& assessment,
                     const hunt::Solution& best, const Terminal& terminal);

/// How one file's answers to many boards did.
struct Score {
  std::size_t boards = 0;
  std::size_t correct = 0;
  std::size_t optimal = 0;
  /// Those that were missing, or could not be read.
  std::size_t ungraded = 0;
  /// The fewest changes under which all that were graded are correct, if some are not.
  std::optional<Settings> reading;
};

std::string describe(std::string_view file, const Score& score, const Terminal& terminal);

}  // namespace catmouse::render
