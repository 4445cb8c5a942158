#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "cli/board_input.hpp"
#include "cli/console.hpp"
#include "cli/limit_flags.hpp"
#include "cli/output_file.hpp"
#include "cli/signals.hpp"
#include "cli/test/built_program.hpp"
#include "cli/test/conversation.hpp"
#include "cli/values.hpp"
#include "core/parallel.hpp"
#include "core/printable.hpp"
#include "formats/boards/games.hpp"
#include "formats/marks/marks_writer.hpp"
#include "formats/marks/search_answers.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/words.hpp"
#include "lab/marking/marks.hpp"
#include "lab/marking/responses.hpp"
#include "render/marks_text.hpp"
#include "system/process.hpp"

namespace catmouse::cli {
namespace {

/// The words of --run, in which `{}` stands for each program's path.
class RunPattern {
 public:
  explicit RunPattern(std::string_view text) {
    std::vector<std::string_view> typed;
    if (!formats::split_cells(text, ' ', typed, formats::Grouping::names)) {
      throw InputError("has a quote that is never closed");
    }
    for (const std::string_view word : typed) {
      words_.push_back(formats::cell_text(word, formats::Grouping::names));
    }
    if (text.find(place) == formats::absent) {
      throw InputError("needs {} where each program's path goes, as in 'python3 {}/main.py'");
    }
  }

  /// Whether a command that cannot start is the fault of what was handed in.
  bool starts_with_path() const { return words_.front().find(place) != formats::absent; }

  std::vector<std::string> command_for(const std::string& path) const {
    std::vector<std::string> command = words_;
    for (std::string& word : command) {
      for (std::size_t at = word.find(place); at != formats::absent;
           at = word.find(place, at + path.size())) {
        word.replace(at, place.size(), path);
      }
    }
    // A bare name would be looked for among the system's programs.
    if (starts_with_path() && !std::filesystem::path(command.front()).has_parent_path()) {
      command.front().insert(0, "./");
    }
    return command;
  }

 private:
  static constexpr std::string_view place = "{}";

  std::vector<std::string> words_;
};

/// With the first line of the compiler's that names an error, or else its last.
std::string describe_build_error(const BuildError& error) {
  std::string_view said;
  for (const formats::NumberedLine& line : formats::lines_of(error.output())) {
    if (line.text.empty()) continue;
    said = formats::trimmed(line.text);
    if (formats::lower_case(said).find("error:") != formats::absent) break;
  }
  constexpr std::size_t most_shown = 300;
  return fmt::format("The program cannot be built: {}", printable(said.substr(0, most_shown)));
}

class HuntGrade : public Command {
 public:
  About about() const override {
    return {"hunt", "grade", "Mark programs, and whether their searches are what they claim",
            "catmouse hunt grade mine.py\n"
            "catmouse hunt grade class/* --seed 2718 --csv marks.csv\n"
            "catmouse hunt grade --run 'python3 {}/main.py' --search bfs,dfs,iddfs class/*/"};
  }

  void declare(Arguments& arguments) override {
    arguments.positional(
        "PROGRAM...", "Files of .py, .cpp, .java or .js, which are run with no sandbox", programs_);
    arguments.option("--run", "COMMAND", "Run this, with no shell and each PROGRAM in place of {}",
                     [this](std::string_view text) { pattern_.emplace(text); });
    arguments.option("--search", "NAME,...",
                     "What to ask for (default: bfs,dfs,astar:1,astar:2,astar:mean; also iddfs)",
                     [this](std::string_view text) {
                       const std::vector<std::string_view> names = split_list(text);
                       assignment_.searches =
                           lab::set_searches(std::vector<std::string>(names.begin(), names.end()));
                     });
    arguments.add({.name = "--boards",
                   .value_name = "FILE",
                   .help = "Boards of your own, each with one cat and one mouse",
                   .take = [this](std::string_view path) { boards_file_ = path; },
                   .use = FileUse::read});
    arguments.option("--count", "N", "How many boards to deal (default: 20)",
                     [this](std::string_view text) {
                       count_ = parse_unsigned(text, 1, lab::AssignmentDeal::max_count);
                     });
    arguments.option("--seed", "N", "Deal other boards (default: the same on every run)",
                     [this](std::string_view text) { seed_ = parse_unsigned(text); });
    board_.declare_only_settings(arguments);
    arguments.flag("--any-reading", "Mark each program under its own reading of the rules",
                   any_reading_);
    limit_flags_.declare(arguments, "A program's time for each answer (default: 10)");
    arguments.flag("--json", "Print one line of JSON for each program", json_);
    arguments.path("--csv", "FILE", "Save a row of marks for each program", csv_);
  }

  ExitCode run() override {
    if (programs_.empty()) throw InputError("give a program to mark: catmouse hunt grade mine.py");
    if (!csv_.empty()) require_writable(csv_);
    limits_ = limit_flags_.limits();
    limits_.seconds.reset();
    assignment_.boards = boards_file_ ? read_boards() : deal_boards();
    questions_ = formats::question_lines(assignment_);
    table_ = formats::marks_header(assignment_);
    system::set_up_python();
    mark_all();
    if (!csv_.empty()) save_file(csv_, table_);
    return exit_code_;
  }

 private:
  /// All that is told of one program.
  struct Report {
    std::string printed;
    std::string row;
    ExitCode code = ExitCode::answered;
    /// Why it has no score.
    std::optional<std::string> error;
  };

  std::vector<hunt::Game> deal_boards() const {
    lab::AssignmentDeal deal{.rules = board_.overrides().settings};
    deal.count = count_.value_or(deal.count);
    deal.seed = seed_.value_or(deal.seed);
    return lab::deal_assignment(deal, limits_);
  }

  /// One bad board stops everything, as marks on the others would be out of another total.
  std::vector<hunt::Game> read_boards() const {
    if (count_ || seed_) {
      throw InputError("--count and --seed deal boards, so they cannot be given with --boards");
    }
    const auto to_markable = [](formats::Board&& board, const formats::Overrides& overrides) {
      hunt::Game game = formats::to_hunt(std::move(board), overrides);
      lab::require_markable(game);
      return game;
    };
    std::vector<hunt::Game> boards;
    BoardInput input({*boards_file_}, board_, limits_);
    while (std::optional<formats::Board> board = input.next()) {
      boards.push_back(input.convert(*std::move(board), to_markable));
    }
    return boards;
  }

  /// Side by side, and told in the order given.
  void mark_all() {
    const auto workers = static_cast<int>(std::min<std::size_t>(limits_.threads, programs_.size()));
    const Limits share{
        .memory_bytes = *limits_.memory_bytes / workers, .threads = 1, .cancelled = interrupted};
    std::mutex mutex;
    std::map<std::size_t, Report> untold;
    std::size_t told = 0;
    parallel_for(programs_.size(), workers, [&](std::size_t index, int /*worker*/) {
      const auto on_waiting = [&] {
        const std::scoped_lock lock(mutex);
        show_progress({"programs", told + untold.size(), programs_.size()});
      };
      Report report = report_on(programs_[index], share, on_waiting);
      const std::scoped_lock lock(mutex);
      untold.emplace(index, std::move(report));
      for (; untold.contains(told); ++told) tell(told, untold.extract(told).mapped());
    });
  }

  Report report_on(const std::string& path, const Limits& share,
                   const std::function<void()>& on_waiting) const {
    const auto unmarked = [&](const std::string& why, ExitCode code) {
      return Report{json_ ? formats::unmarked_json(path, why) : "",
                    formats::unmarked_row(path, why, assignment_), code, why};
    };
    try {
      const lab::Marks marks =
          lab::mark(assignment_, responses_of(path, share, on_waiting), any_reading_, share);
      return {json_ ? formats::marks_json(path, marks, questions_)
                    : render::describe(path, marks, questions_, any_reading_, terminal()),
              formats::marks_row(path, marks),
              marks.score() == 100 ? ExitCode::answered : ExitCode::plan_failed};
    } catch (const InputError& error) {
      return unmarked(error.what(), ExitCode::bad_input);
    } catch (const GaveUp& gave_up) {
      return unmarked(explain(gave_up), ExitCode::gave_up);
    }
  }

  /// Throws InputError if the program cannot be run, and that is not its author's fault.
  std::vector<lab::Response> responses_of(const std::string& path, const Limits& share,
                                          const std::function<void()>& on_waiting) const {
    const auto ask = [&](const std::vector<std::string>& command) {
      const auto program = [&](std::span<const std::string> questions, const lab::LineSink& take) {
        on_waiting();
        return converse(command, limit_flags_.given().seconds.value_or(10), questions, take);
      };
      // Answers take up to three times their length once they are read.
      const std::uint64_t most_bytes = std::min<std::uint64_t>(256 << 20, *share.memory_bytes / 4);
      return lab::collect_responses(program, assignment_, questions_, formats::read_response,
                                    most_bytes);
    };
    const auto none = [&](std::string why) {
      return std::vector(questions_.size(), lab::Response{.problem = std::move(why)});
    };
    try {
      return pattern_ ? ask(pattern_->command_for(path)) : ask(BuiltProgram(path).command());
    } catch (const BuildError& error) {
      return none(describe_build_error(error));
    } catch (const InputError& error) {
      if (!pattern_ || !pattern_->starts_with_path()) throw;
      return none(fmt::format("The program does not start: {}.", error.what()));
    }
  }

  void tell(std::size_t index, const Report& report) {
    if (report.error) report_error("it has no mark: " + *report.error, {programs_[index]});
    if (index > 0 && !json_ && !report.error) print("\n");
    print(report.printed);
    flush_output();
    table_ += report.row;
    exit_code_ = worse(exit_code_, report.code);
  }

  std::vector<std::string> programs_;
  std::optional<RunPattern> pattern_;
  std::optional<std::string> boards_file_;
  std::optional<std::uint64_t> count_;
  std::optional<std::uint64_t> seed_;
  BoardFlags board_{formats::GameKind::hunt};
  bool any_reading_ = false;
  LimitFlags limit_flags_;
  bool json_ = false;
  std::string csv_;

  Limits limits_;
  lab::Assignment assignment_{.searches = lab::set_searches()};
  std::vector<std::string> questions_;
  std::string table_;
  ExitCode exit_code_ = ExitCode::answered;
};

}  // namespace

std::unique_ptr<Command> hunt_grade_command() { return std::make_unique<HuntGrade>(); }

}  // namespace catmouse::cli
