#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lab/marking/assignment.hpp"
#include "lab/marking/search_answer.hpp"
#include "lab/trials/questioning.hpp"

namespace catmouse::lab {

using ResponseReader = std::function<Response(std::string_view line)>;

/// Gets a response to every question, whatever the program does.
///
/// They are all put to one run. If that crashes, hangs, or prints a line that is no answer, any of
/// its lines may be out of place, or held back. So they are put again, a search to a run, and those
/// of a run that fails again each alone. A fault then costs only its own question. No more than
/// `most_bytes` of answers are kept.
std::vector<Response> collect_responses(const Program& program, const Assignment& assignment,
                                        std::span<const std::string> questions,
                                        const ResponseReader& read, std::uint64_t most_bytes);

}  // namespace catmouse::lab
