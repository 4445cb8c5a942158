/// What sweep.py needs of the library.
///
/// With no arguments it lists the table of questions. With GAME QUESTION SECONDS FILE it prints the
/// processor time that the question takes on the file's boards, with no reading and no telling; or
/// exits with 3 if one of them needs more than those seconds.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <exception>
#include <string>
#include <vector>

#include "formats/boards/board_reader.hpp"
#include "measure.hpp"
#include "questions/question.hpp"

namespace catmouse::bench {
namespace {

void list_questions() {
  for (const questions::Question& question : questions::all()) {
    fmt::print("{} {} {}\n", name_of(question.game), question.name,
               question.uses_pieces ? "pieces" : "bare");
  }
}

int time_solver(const questions::Question& question, const Limits& limits,
                const std::string& text) {
  formats::BoardReader reader(formats::bytes_of(text), {.game = question.game});
  std::vector<questions::Subject> subjects;
  while (auto board = reader.next()) subjects.push_back(question.subject_of(*std::move(board), {}));
  const questions::Manner silent;
  const std::clock_t started = std::clock();
  for (const questions::Subject& subject : subjects) {
    if (questions::ask(question, {subject, silent, limits}).gave_up) return 3;
  }
  fmt::print("{}\n", static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC);
  return 0;
}

int run(const std::vector<std::string>& words) {
  if (words.empty()) {
    list_questions();
    return 0;
  }
  require(words.size() == 4, "usage: sweep_benchmark [GAME QUESTION SECONDS FILE]");
  const auto game = std::ranges::find(formats::game_kinds, words[0], formats::name_of);
  require(game != formats::game_kinds.end(), "there is no such game");
  Limits limits{.threads = 1};
  limits.seconds = std::stod(words[2]);
  return time_solver(questions::find(*game, words[1]), limits, read_file(words[3]));
}

}  // namespace
}  // namespace catmouse::bench

int main(int count, char** words) try {
  return catmouse::bench::run({words + 1, words + count});
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
