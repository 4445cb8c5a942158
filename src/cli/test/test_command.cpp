#include "cli/test/test_command.hpp"

#include "cli/test/conversation.hpp"
#include "cli/test/drivers.hpp"
#include "cli/values.hpp"
#include "system/process.hpp"

namespace catmouse::cli {

void TestFlags::declare(Arguments& arguments) {
  arguments.positional("[FILE...]", "Boards to try, in place of the chosen ones", files);
  arguments.add({.name = "-- COMMAND [ARG...]",
                 .help = "The program, which reads boards and prints a line for each",
                 .take = [this](std::string_view word) { command_.emplace_back(word); },
                 .repeats = true});
  if (board.game() != formats::GameKind::hunt) {
    arguments.add({.name = "--solution",
                   .value_name = "FILE",
                   .help = "A LeetCode solution (.py, .cpp, .java or .js), in place of a command",
                   .take = [this](std::string_view path) { solution_path_ = path; },
                   .use = FileUse::read});
  }
  arguments.option(
      "--count", "N", "How many boards to choose (default: 300)",
      [this](std::string_view text) { count_ = parse_unsigned(text, 1, most_boards); });
  arguments.option("--seed", "N", "Choose other boards (default: the same on every run)",
                   [this](std::string_view text) { seed_ = parse_unsigned(text); });
  limits.declare(arguments, "The program's time for each board (default: 10)");
  arguments.flag("--json", "Print the result as one line of JSON", json);
}

lab::Program TestFlags::program() {
  if (command_.empty() == solution_path_.empty()) {
    throw InputError(board.game() == formats::GameKind::hunt
                         ? "give the program after --, as in: -- python3 mine.py"
                         : "give either --solution FILE, or a program after --, as in: -- ./mine");
  }
  if (!files.empty() && (count_ || seed_)) {
    throw InputError("--count and --seed choose boards, so they cannot be given with a file");
  }
  system::set_up_python();
  if (command_.empty()) build_solution();
  return [this](std::span<const std::string> questions, const lab::LineSink& take) {
    const auto unless_refused = [&](std::string_view line) {
      if (!solution_ || !line.starts_with(refusal_mark)) return take(line);
      throw InputError(std::string(line.substr(refusal_mark.size())), {solution_path_});
    };
    return converse(command_, limits.given().seconds.value_or(10), questions, unless_refused);
  };
}

void TestFlags::build_solution() {
  const bool is_duel = board.game() == formats::GameKind::duel;
  try {
    command_ =
        solution_.emplace(solution_path_, is_duel ? "canMouseWin" : "catMouseGame").command();
  } catch (const BuildError& error) {
    report_notes(error.output());
    throw;
  }
}

Limits TestFlags::solver_limits() const {
  Limits untimed = limits.limits();
  untimed.seconds.reset();
  return untimed;
}

}  // namespace catmouse::cli
