#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "questions/asking.hpp"

namespace catmouse::questions {

inline constexpr std::string_view proof_help = "Save both sides' strategies, for 'catmouse verify'";

/// Streams the proof of the subject's result, in the time that its answer left, or says what
/// stopped it. For a number, `start` is the cats' if the answer found one.
std::optional<GaveUp> stream_proof(const Asking& asking, std::span<const int> start);

}  // namespace catmouse::questions
