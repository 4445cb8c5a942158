#pragma once

#include <string_view>

#include "api/answer.hpp"
#include "questions/question.hpp"

namespace catmouse::api {

/// The route of a question: for each board, the line that its command prints with --json, and any
/// warnings. If a board is refused or given up on, the answer is that alone.
Answer answer_question(const questions::Question& question, std::string_view body,
                       const Limits& limits);

}  // namespace catmouse::api
