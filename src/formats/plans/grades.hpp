#pragma once

/// The results of `hunt check`, as lines of JSON and rows of a table.

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/text/json_writer.hpp"
#include "hunt/rereading.hpp"

namespace catmouse::formats {

/// Whose answer it is, and to which board.
struct AnswerOrigin {
  std::string_view file;
  /// From 1.
  std::size_t board = 1;
  /// The board's `id` as JSON text, or empty.
  std::string_view id;
};

/// The fields from `legal` to `reading`, for an object that is open. `best` is from an optimal
/// search.
void write_assessment(JsonWriter& json, const hunt::Assessment& assessment,
                      const hunt::Solution& best);

std::string grade_json(const AnswerOrigin& origin, const hunt::Game& game,
                       const hunt::Assessment& assessment, const hunt::Solution& best);

inline constexpr std::string_view grades_header =
    "file,legal,wins,moves,cheese_eaten,optimal,best_moves,best_cheese_eaten,problem,"
    "board,correct,reading\n";

/// A value that is not known is left empty.
std::string grade_row(const AnswerOrigin& origin, const hunt::Assessment& assessment,
                      const hunt::Solution& best);

/// For an answer that could not be graded.
std::string ungraded_json(const AnswerOrigin& origin, const InputError& error);
std::string ungraded_row(const AnswerOrigin& origin, const InputError& error);

}  // namespace catmouse::formats
