#include "lab/marking/responses.hpp"

#include <fmt/format.h>

#include <optional>

#include "core/printable.hpp"
#include "core/text.hpp"

namespace catmouse::lab {
namespace {

/// The line that names an exception. It comes last in Python, and above its stack elsewhere.
std::string_view last_unindented_line(std::string_view text) {
  while (true) {
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    const std::size_t start = text.rfind('\n') + 1;
    const std::string_view line = text.substr(start);
    const bool is_aside =
        line.starts_with(' ') || line.starts_with('\t') || line.starts_with("Node.js v");
    if (start == 0 || !is_aside) return line;
    text = text.substr(0, start);
  }
}

std::string describe_failure(const Failure& failure) {
  constexpr std::size_t most_shown = 200;
  const std::string_view said = last_unindented_line(failure.errors).substr(0, most_shown);
  if (said.empty()) return failure.problem;
  return fmt::format("{} It said: {}", failure.problem, printable(said));
}

}  // namespace

std::vector<Response> collect_responses(const Program& program,
                                        std::span<const std::string> questions,
                                        const std::function<Response(std::string_view line)>& read,
                                        std::uint64_t most_bytes) {
  std::vector<Response> responses;
  std::uint64_t bytes = 0;
  const auto take = [&](std::string_view line) {
    if (bytes + line.size() > most_bytes) {
      responses.push_back({.problem = fmt::format("The answers so far pass {}, which is too much.",
                                                  byte_size(most_bytes))});
      return false;
    }
    if (!responses.emplace_back(read(line)).answer) return false;
    bytes += line.size();
    return true;
  };
  const bool failed = program(questions, take).has_value();
  if (!failed && (responses.empty() || responses.back().answer)) return responses;

  responses.clear();
  bytes = 0;
  for (const std::string& question : questions) {
    const std::optional<Failure> failure = program({&question, 1}, take);
    if (failure) responses.push_back({.problem = describe_failure(*failure)});
  }
  return responses;
}

}  // namespace catmouse::lab
