#pragma once

#include "questions/question.hpp"

namespace catmouse::questions {

/// The row that writes a board of that game as a link. Its result is the address, as a std::string.
Question link_question(formats::GameKind game);

}  // namespace catmouse::questions
