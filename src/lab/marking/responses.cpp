#include "lab/marking/responses.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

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

class Collector {
 public:
  Collector(const Program& program, std::span<const std::string> questions,
            const ResponseReader& read, std::uint64_t most_bytes)
      : program_(program),
        questions_(questions),
        read_(read),
        bytes_left_(most_bytes),
        responses_(questions.size()) {}

  /// Puts every `stride`th question from the `first` to one run. Unless it answers them all, this
  /// keeps only the fault, as the first's response, and returns false.
  bool put(std::size_t first, std::size_t stride) {
    std::vector<std::string> batch;
    for (std::size_t next = first; next < questions_.size(); next += stride) {
      batch.push_back(questions_[next]);
    }
    std::vector<Response> heard;
    std::uint64_t bytes = 0;
    const std::optional<Failure> failure = program_(batch, [&](std::string_view line) {
      bytes += line.size();
      heard.push_back(bytes <= bytes_left_ ? read_(line) : Response{.problem = too_long(line)});
      return heard.back().answer.has_value();
    });
    if (failure) heard.push_back({.problem = describe_failure(*failure)});
    if (!heard.back().answer) {
      responses_[first] = std::move(heard.back());
      return false;
    }
    for (std::size_t index = 0; index < heard.size(); ++index) {
      responses_[first + index * stride] = std::move(heard[index]);
    }
    bytes_left_ -= bytes;
    return true;
  }

  std::vector<Response> take() { return std::move(responses_); }

 private:
  static std::string too_long(std::string_view line) {
    return fmt::format("The answer has {}, and there is no room for it beside the others.",
                       byte_size(line.size()));
  }

  const Program& program_;
  std::span<const std::string> questions_;
  const ResponseReader& read_;
  std::uint64_t bytes_left_;
  std::vector<Response> responses_;
};

}  // namespace

std::vector<Response> collect_responses(const Program& program, const Assignment& assignment,
                                        std::span<const std::string> questions,
                                        const ResponseReader& read, std::uint64_t most_bytes) {
  Collector collector(program, questions, read, most_bytes);
  const std::size_t searches = assignment.searches.size();
  if (searches > 1 && collector.put(0, 1)) return collector.take();
  for (std::size_t search = 0; search < searches; ++search) {
    if (assignment.boards.size() > 1 && collector.put(search, searches)) continue;
    for (std::size_t question = search; question < questions.size(); question += searches) {
      collector.put(question, questions.size());
    }
  }
  return collector.take();
}

}  // namespace catmouse::lab
