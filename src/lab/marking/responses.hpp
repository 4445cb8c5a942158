#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lab/marking/search_answer.hpp"
#include "lab/trials/questioning.hpp"

namespace catmouse::lab {

/// Gets a response to every question, whatever the program does.
///
/// They are all put to one run. If that crashes, hangs, or prints a line that is no answer, any of
/// its lines may be out of place, or held back. So each question is then put to a run of its own,
/// and a fault costs that question alone. No more than `most_bytes` of answers are taken.
std::vector<Response> collect_responses(const Program& program,
                                        std::span<const std::string> questions,
                                        const std::function<Response(std::string_view line)>& read,
                                        std::uint64_t most_bytes);

}  // namespace catmouse::lab
