#pragma once

/// The winner's strategy for people.

#include <span>
#include <string>

#include "render/text_board.hpp"
#include "turns/match.hpp"
#include "turns/step_facts.hpp"

namespace catmouse::render {

/// What a step's answer does, in a sentence that names no place. Here and below, the match stands
/// where the tree begins.
std::string describe_step(const turns::Match& match, const turns::StrategyTree& tree,
                          const turns::Step& step, const turns::StepFacts& facts);

/// A step that stands by itself: the replies, the answer, and its sentence from describe_step().
std::string describe_branch(const turns::Match& match, const turns::StrategyTree& tree,
                            const turns::Step& step, const std::string& sentence);

/// The worst that a step can come to: "The mouse wins by turn 7."
std::string describe_prospect(const turns::Match& match, const turns::StrategyTree& tree,
                              const turns::Step& step);

/// The board and the numbered steps, each with its sentence from describe_step().
std::string describe(const turns::Match& match, const turns::StrategyTree& tree,
                     std::span<const std::string> sentences, const Terminal& terminal);

}  // namespace catmouse::render
