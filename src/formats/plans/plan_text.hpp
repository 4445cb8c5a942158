#pragma once

#include <span>

#include "formats/plans/plan_reader.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {

/// The answer in some text, as people type it or programs and spreadsheets print it. Where the text
/// leaves the plan in doubt, only one that wins is given, and any other is an InputError.
hunt::Answer read_listed_answer(std::span<const NumberedLine> lines, const hunt::Game& game,
                                const PlanOptions& options);

}  // namespace catmouse::formats
