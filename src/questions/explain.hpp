#pragma once

#include "questions/question.hpp"

namespace catmouse::questions {

/// Their result is a turns::StrategyTree.
Question duel_explain();
Question pursuit_explain();

}  // namespace catmouse::questions
