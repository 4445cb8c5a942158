#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "cli/board_input.hpp"
#include "cli/console.hpp"
#include "cli/limit_flags.hpp"
#include "cli/output_file.hpp"
#include "cli/plan_flags.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "formats/plans/frame_reader.hpp"
#include "formats/plans/grades.hpp"
#include "formats/plans/plan_reader.hpp"
#include "formats/results/result_json.hpp"
#include "render/grade_text.hpp"

namespace catmouse::cli {
namespace {

/// A board that was set, and its solution; or why it was refused.
struct Exercise {
  hunt::Game game;
  std::string id;
  hunt::Solution best;
  /// Of the claim that no plan wins. It may take many searches, and is the same in every file.
  std::optional<hunt::Assessment> claim;
  std::optional<InputError> refusal;
  /// What a refusal does to the exit code.
  ExitCode severity = ExitCode::bad_input;
};

/// Roughly, and with room for the vector that holds it to grow.
std::uint64_t bytes_of(const Exercise& exercise) {
  return 4 * sizeof exercise + exercise.id.size() + 2 * sizeof(Cell) * exercise.game.cheeses.size();
}

class HuntCheck : public Command {
 public:
  About about() const override {
    return {"hunt", "check", "Grade plans, and name each one's first bad move",
            "catmouse hunt check boards.txt answers/*.txt --csv grades.csv\n"
            "echo '5,4 4,6 2,7 3,9' | catmouse hunt check board.txt -\n"
            "catmouse hunt check board.txt output.txt --label bfs\n"
            "catmouse hunt check --frames --symbols C,M,O,_ log.txt"};
  }

  void declare(Arguments& arguments) override {
    arguments.positional("FILE PLAN...",
                         "The boards, and then files of answers: one to a line, if there are "
                         "several boards; - is standard input",
                         files_);
    board_.declare(arguments);
    declare_plan_flags(arguments, plan_options_);
    arguments.flag("--frames", "Each file is a log that shows the board after each move", frames_);
    limit_flags_.declare(arguments);
    limit_flags_.declare_node_limit(arguments);
    arguments.flag("--json", "Print one line of JSON for each answer", json_);
    arguments.path("--csv", "FILE", "Save the grades as a table", csv_);
  }

  ExitCode run() override {
    const auto first_plan = files_.begin() + (frames_ || board_.size() || files_.empty() ? 0 : 1);
    require_usable_files(first_plan != files_.end());
    limits_ = limit_flags_.limits();
    if (!frames_ && !read_exercises({files_.begin(), first_plan})) return exit_code_;
    for (const std::string& path : std::span(first_plan, files_.end())) check_file(path);
    if (!csv_.empty()) save_file(csv_, table_);
    return exit_code_;
  }

 private:
  void require_usable_files(bool has_plan) const {
    if (frames_ && (board_.size() || !has_plan)) {
      throw InputError("give only logs, whose first frames are their boards: --frames LOG...");
    }
    if (!has_plan) {
      throw InputError("give a board and at least one plan: catmouse hunt check FILE PLAN...");
    }
    if (std::ranges::count(files_, "-") > 1) {
      throw InputError("standard input can be read only once, but - is given more often");
    }
  }

  std::optional<Exercise> read_exercise(BoardInput& input) {
    Exercise exercise;
    std::optional<Place> place;
    try {
      std::optional<formats::Board> board = input.next();
      if (!board) return std::nullopt;
      place = {input.file(), board->line};
      exercise.id = board->id;
      exercise.game = formats::to_hunt(*std::move(board), board_.overrides());
      solve(exercise, *place);
    } catch (const InputError& error) {
      exercise.refusal = place ? with_flags_named(error.at(*place)) : error;
    } catch (const GaveUp& gave_up) {
      exercise.refusal = InputError(explain(gave_up), {input.file(), input.line()});
      exercise.severity = ExitCode::gave_up;
    }
    return exercise;
  }

  /// Results come file by file, so all the boards are kept. False if the only one is refused.
  bool read_exercises(std::vector<std::string> file) {
    BoardInput input(std::move(file), board_, limits_);
    while (std::optional<Exercise> exercise = read_exercise(input)) {
      Budget budget(limits_);
      budget.claim(bytes_of(*exercise));
      limits_.memory_bytes = budget.room();
      exercises_.push_back(*std::move(exercise));
      show_progress({"boards", exercises_.size()});
    }
    for (const Exercise& exercise : exercises_) {
      if (exercise.refusal) report(*exercise.refusal, exercise.severity);
    }
    if (exercises_.size() > 1) return true;
    const Exercise& only = exercises_.front();
    if (only.refusal && json_) print(formats::error_json(*only.refusal, only.id));
    if (!only.refusal && !json_) print(render::describe_best(only.best));
    return !only.refusal;
  }

  void solve(Exercise& exercise, const Place& place) {
    hunt::Solution& best = exercise.best = hunt::solve(exercise.game, {}, limits_);
    if (best.chase) best.chase = hunt::Chase{.cost = best.chase->cost};
    if (!best.gave_up) return;
    report_error(fmt::format("gave up on finding the best plan: {}", best.gave_up->what()), place);
    exit_code_ = worse(exit_code_, ExitCode::gave_up);
  }

  void check_file(const std::string& path) {
    formats::PlanOptions options = plan_options_;
    options.warn = pass_on_warning;
    options.text_is_xy = board_.xy();
    has_given_up_ = false;
    try {
      InputFile file(path);
      options.file = file.name();
      const std::string text = formats::read_answers_text(file.source(), *limits_.memory_bytes);
      if (frames_) return check_frames(path, text, options);
      if (exercises_.size() > 1) return check_lines(path, text, options);
      Exercise& only = exercises_.front();
      print(mark({path, 1, only.id}, only, formats::read_answer(text, only.game, options)).text);
    } catch (const InputError& error) {
      const InputError located = with_flags_named(
          options.file.empty() ? error : error.at({options.file, error.place().line}));
      report(located);
      if (frames_) record_ungraded({path}, located);
      for (std::size_t index = 0; index < exercises_.size(); ++index) {
        record_ungraded({path, index + 1, exercises_[index].id}, located);
      }
    }
  }

  void check_frames(const std::string& path, std::string_view text,
                    const formats::PlanOptions& options) {
    auto [game, answer] = formats::read_frames(text, board_.reading.symbols, board_.overrides());
    if (const auto stray = hunt::first_stray_mouse(game, answer.frames)) {
      report_warning(stray->message, {options.file, stray->place.line});
    }
    Exercise exercise{std::move(game)};
    solve(exercise, {options.file});
    print(mark({path}, exercise, std::move(answer)).text);
  }

  /// For people, only the answers that are not correct get a line, below the file's score.
  void check_lines(const std::string& path, std::string_view text, formats::PlanOptions options) {
    const auto lines = formats::answer_lines(text, exercises_.size(), options);
    const InputError missing(fmt::format("the file has {} for {}", counted(lines.size(), "answer"),
                                         counted(exercises_.size(), "board")),
                             {options.file});
    if (lines.size() < exercises_.size()) report(missing);
    render::Score score{.boards = exercises_.size()};
    std::vector<hunt::Answered> answers;
    std::string failures;
    for (std::size_t index = 0; index < exercises_.size(); ++index) {
      Exercise& exercise = exercises_[index];
      const formats::AnswerOrigin origin{path, index + 1, exercise.id};
      if (exercise.refusal || index >= lines.size()) {
        record_ungraded(origin, exercise.refusal.value_or(missing));
        continue;
      }
      try {
        options.line = lines[index].number;
        hunt::Answer answer = formats::read_answer(lines[index].text, exercise.game, options);
        if (may_be_misplaced(answer, index, exercises_.size() - lines.size())) {
          throw InputError(
              "this line is right for a later board, so one above may be missing; "
              "give a line for each board",
              {options.file, options.line});
        }
        answers.push_back({exercise.game, answer});
        const Mark given = mark(origin, exercise, std::move(answer));
        score.correct += given.correct ? 1 : 0;
        score.optimal += given.optimal ? 1 : 0;
        if (json_) print(given.text);
        if (!json_ && !given.correct) failures += given.text;
      } catch (const InputError& error) {
        const InputError refusal = with_flags_named(error);
        report(refusal);
        record_ungraded(origin, refusal);
      }
    }
    if (json_) return;
    score.ungraded = score.boards - answers.size();
    if (!failures.empty()) score.reading = reading_of(answers);
    print(render::describe(printable(path), score, terminal()) + failures);
  }

  /// Whether an answer is wrong for its board, but right for one that missing lines would give it.
  bool may_be_misplaced(const hunt::Answer& answer, std::size_t index, std::size_t missing) const {
    const auto is_right = [&](const Exercise& other) {
      return !other.refusal && hunt::grade(other.game, answer, other.best).correct == true;
    };
    constexpr std::size_t most_tried = 50;
    const auto later = std::span(exercises_).subspan(index + 1, std::min(missing, most_tried));
    return !later.empty() && !is_right(exercises_[index]) && std::ranges::any_of(later, is_right);
  }

  std::optional<Settings> reading_of(std::span<const hunt::Answered> answers) const {
    try {
      Budget budget(limits_);
      return hunt::fewest_changes(answers, budget);
    } catch (const GaveUp&) {
      return std::nullopt;  // It is only a hint.
    }
  }

  struct Mark {
    std::string text;
    bool correct = false;
    bool optimal = false;
  };

  hunt::Assessment assess(Exercise& exercise, hunt::Answer answer) const {
    const bool is_claim = answer.is_claim();
    if (is_claim && exercise.claim) return *exercise.claim;
    Budget budget(limits_);
    hunt::Assessment assessed =
        hunt::assess({exercise.game, std::move(answer)}, exercise.best, budget);
    if (is_claim) exercise.claim = assessed;
    return assessed;
  }

  /// Grades an answer, and adds it to the table and the exit code.
  Mark mark(const formats::AnswerOrigin& origin, Exercise& exercise, hunt::Answer answer) {
    const hunt::Solution& best = exercise.best;
    const hunt::Assessment assessed = assess(exercise, std::move(answer));
    const std::string name =
        exercises_.size() > 1 ? fmt::format("board {}", origin.board) : printable(origin.file);
    if (assessed.gave_up && !std::exchange(has_given_up_, true)) {
      report_warning(fmt::format("gave up on finding a reading under which board {} is correct: {}",
                                 origin.board, assessed.gave_up->what()),
                     {std::string(origin.file)});
    }
    if (assessed.grade.correct == false) exit_code_ = worse(exit_code_, ExitCode::plan_failed);
    if (!csv_.empty()) table_ += formats::grade_row(origin, assessed, best);
    return {json_ ? formats::grade_json(origin, exercise.game, assessed, best)
                  : render::describe(name, assessed, best, terminal()),
            assessed.grade.correct == true, hunt::is_optimal(assessed.grade, best) == true};
  }

  void record_ungraded(const formats::AnswerOrigin& origin, const InputError& error) {
    if (json_) print(formats::ungraded_json(origin, error));
    if (!csv_.empty()) table_ += formats::ungraded_row(origin, error);
  }

  void report(const InputError& error, ExitCode severity = ExitCode::bad_input) {
    report_error(error.what(), error.place());
    exit_code_ = worse(exit_code_, severity);
  }

  std::vector<std::string> files_;
  BoardFlags board_{formats::GameKind::hunt};
  formats::PlanOptions plan_options_;
  bool frames_ = false;
  LimitFlags limit_flags_;
  bool json_ = false;
  std::string csv_;

  Limits limits_;
  std::vector<Exercise> exercises_;
  std::string table_{formats::grades_header};
  /// Whether the search for a reading has reached a limit in this file, which is told only once.
  bool has_given_up_ = false;
  ExitCode exit_code_ = ExitCode::answered;
};

}  // namespace

std::unique_ptr<Command> hunt_check_command() { return std::make_unique<HuntCheck>(); }

}  // namespace catmouse::cli
