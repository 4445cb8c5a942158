#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/text_reader.hpp"
#include "hunt/check.hpp"

namespace catmouse::formats {

struct PlanOptions {
  /// Names the text in errors and warnings.
  std::string file;
  WarningSink warn;
  hunt::Notation notation;
  /// Whether cells are column,row in text alone, and not in the JSON that `hunt solve` writes.
  bool text_is_xy = false;
  /// The line of its file on which the text stands, if it is only that line.
  std::int64_t line = 0;
  /// If not empty, the plan is on the last line whose label holds this, in any case.
  std::string label;
};

/// All of a file of answers, as UTF-8. Throws InputError, with no place, if reading them would take
/// more than `memory_bytes`.
std::string read_answers_text(ByteSource source, std::uint64_t memory_bytes);

/// Reads what `hunt solve` prints, a bare `plan` array, text that lists cells in order, or a claim
/// that no plan wins. Throws InputError if it is none of those, or if the text leaves the plan in
/// doubt and what was read does not win: so any answer that it gives is fair to grade.
hunt::Answer read_answer(std::string_view text, const hunt::Game& game,
                         const PlanOptions& options = {});

struct AnswerLine {
  std::int64_t number = 0;
  std::string text;
};

/// The lines that answer `boards` boards in turn. There may be too few. If there are too many,
/// blank lines are left out, and then lines of prose; throws InputError if that is not enough.
std::vector<AnswerLine> answer_lines(std::string_view text, std::size_t boards,
                                     const PlanOptions& options);

}  // namespace catmouse::formats
