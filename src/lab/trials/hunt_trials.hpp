#pragma once

/// The hunt's part in a trial. An answer is a plan, or the claim that none wins.

#include <cstdint>
#include <optional>
#include <vector>

#include "hunt/check.hpp"
#include "lab/boards.hpp"
#include "lab/trials/trial.hpp"

namespace catmouse::lab {

/// Boards of the recipe: long chases, lost games, those on which one reading decides, and any.
/// The shortest chases come first.
std::vector<hunt::Game> trial_hunts(const HuntRecipe& recipe, std::size_t count, std::uint64_t seed,
                                    const Limits& limits);

/// More bytes than any way of writing a whole game on that board takes.
std::uint64_t longest_answer(const hunt::Game& game);

/// A plan that wins, but is not proved to cost the least, is Fault::not_optimal. Throws GaveUp if a
/// limit keeps it from telling whether the answer is correct, or, if that `must_be_optimal`, so.
std::optional<Failure> judge_hunt(const hunt::Game& game, const hunt::Answer& answer,
                                  bool must_be_optimal, const Limits& limits);

/// Dropping a piece. The size and the rules stay, as a program may assume them.
std::vector<Simplification<hunt::Game>> hunt_simplifications(const hunt::Game& game);

}  // namespace catmouse::lab
