#include "render/trial_text.hpp"

#include <fmt/format.h>

#include <deque>
#include <sstream>

#include "core/printable.hpp"
#include "core/text.hpp"

namespace catmouse::render {
namespace {

std::string end_of_errors(const std::string& errors) {
  constexpr std::size_t most_lines = 15;
  std::deque<std::string> lines;
  std::istringstream stream(errors);
  for (std::string line; std::getline(stream, line);) {
    if (lines.size() == most_lines) lines.pop_front();
    lines.push_back(printable(line));
  }
  std::string text = lines.empty() ? "" : "\nThe end of its error output:\n\n";
  for (const std::string& line : lines) text += fmt::format("  {}\n", line);
  return text;
}

std::string what_came(const lab::Failure& failure, const std::string& size) {
  if (failure.fault == lab::Fault::timed_out) {
    return fmt::format("nothing\n{} The board's size is {}.\n", failure.problem, size);
  }
  std::string text = printable(failure.got);
  if (text.empty()) text = failure.has_answer() ? "an empty line" : "nothing";
  return fmt::format("{}\n{}{}", text, printable(failure.problem),
                     failure.problem.empty() ? "" : "\n");
}

std::string_view among_others(const lab::Failure& failure) {
  if (failure.fault == lab::Fault::ended) {
    return "It answers this board alone. Does it read until its input ends, and start each board "
           "afresh?";
  }
  return "It does not fail so on this board alone. Does it keep anything from one board to the "
         "next, or print more than one line for each?";
}

}  // namespace

std::string describe(const lab::Score& score, const lab::Exhibit& exhibit, const Terminal& terminal,
                     std::string_view counts) {
  const std::string tried = counted(score.tried, "board");
  if (!score.failure) {
    return fmt::format("{} on {}.{}\n", paint("Passed", Ink::mouse, terminal), tried, counts);
  }
  const lab::Failure& failure = *score.failure;
  std::string text = fmt::format("{} on {} of {} tried.{}\n", paint("Failed", Ink::cat, terminal),
                                 grouped(score.failed), tried, counts);
  text += fmt::format(
      "The {} ({}):\n\n{}\n",
      failure.only_among_others ? "first failing board" : "smallest failing board found",
      exhibit.size, exhibit.board);
  text += fmt::format("Expected: {}\nGot:      {}{}\n{}", exhibit.want,
                      what_came(failure, exhibit.size), end_of_errors(failure.errors),
                      failure.has_answer() ? exhibit.best_play : "");
  text.erase(text.find_last_not_of('\n') + 2);
  if (!failure.only_among_others && !exhibit.hint) return text;
  const std::string_view hint = failure.only_among_others ? among_others(failure) : *exhibit.hint;
  return fmt::format("{}\n{}\n", text, paint(hint, Ink::strong, terminal));
}

}  // namespace catmouse::render
