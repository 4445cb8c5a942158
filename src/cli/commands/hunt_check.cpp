#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "cli/board_input.hpp"
#include "cli/console.hpp"
#include "cli/limit_flags.hpp"
#include "cli/output_file.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "formats/plans/grades_csv.hpp"
#include "formats/plans/plan_reader.hpp"
#include "formats/results/hunt_json.hpp"
#include "formats/results/result_json.hpp"
#include "render/hunt_text.hpp"

namespace catmouse::cli {
namespace {

std::string_view swap_hint(bool is_json, bool xy) {
  if (is_json) return "a cell in JSON is always [row, col], and --xy applies only to text plans";
  return xy ? "try it without --xy" : "try --xy";
}

hunt::Grade grade_with_hints(const hunt::Game& game, const formats::WrittenPlan& written, bool xy) {
  const bool swapped = xy && !written.is_json;
  const hunt::Plan plan = swapped ? hunt::transposed(written.moves) : written.moves;
  hunt::Grade grade = hunt::grade(game, plan);
  if (grade.wins) return grade;
  if (swapped) *grade.problem += " (Cells are shown as row,column.)";
  if (hunt::grade(game, hunt::transposed(plan)).wins) {
    *grade.problem +=
        fmt::format(" It wins with row and column swapped: {}.", swap_hint(written.is_json, xy));
  }
  return grade;
}

class HuntCheck : public Command {
 public:
  About about() const override {
    return {"hunt", "check", "Grade plans, and name each one's first bad move",
            "catmouse hunt check board.txt plans/*.txt --csv grades.csv\n"
            "echo '5,4 4,6 2,7 3,9' | catmouse hunt check board.txt -"};
  }

  void declare(Arguments& arguments) override {
    arguments.positional("FILE PLAN...",
                         "One board, and then plans as JSON or lists of cells; - is standard input",
                         files_);
    board_.declare(arguments);
    limits_.declare(arguments);
    limits_.declare_node_limit(arguments);
    arguments.flag("--json", "Print one line of JSON for each plan", json_);
    arguments.path("--csv", "FILE", "Save the grades as a table", csv_);
  }

  ExitCode run() override {
    const auto first_plan = files_.begin() + (board_.size() || files_.empty() ? 0 : 1);
    require_usable_files(first_plan != files_.end());
    read_board({files_.begin(), first_plan});
    best_ = hunt::solve(game_, {}, limits_.limits());
    if (!json_) print(render::describe_best(best_));

    ExitCode code = ExitCode::answered;
    for (const std::string& path : std::span(first_plan, files_.end())) {
      code = worse(code, check(path));
    }
    if (!csv_.empty()) save_file(csv_, table_);
    if (!best_.gave_up) return code;
    report_error(fmt::format("gave up on finding the best plan: {}", best_.gave_up->what()));
    return worse(code, ExitCode::gave_up);
  }

 private:
  void require_usable_files(bool has_plan) const {
    if (!has_plan) {
      throw InputError("give a board and at least one plan: catmouse hunt check FILE PLAN...");
    }
    if (std::ranges::count(files_, "-") > 1) {
      throw InputError("standard input can be read only once, but - is given more often");
    }
  }

  void read_board(std::vector<std::string> file) {
    try {
      game_ = read_one_game(std::move(file), board_,
                            [this](formats::Board board, const formats::Overrides& overrides) {
                              id_ = board.id;
                              return formats::to_hunt(std::move(board), overrides);
                            });
    } catch (const InputError& error) {
      if (json_) print(formats::error_json(error, id_));
      throw;
    }
  }

  /// One runaway plan must not take the memory that the rest of the class needs.
  formats::ByteSource within_memory(formats::ByteSource source) const {
    constexpr std::uint64_t memory_per_byte = 50;
    const std::uint64_t most = *limits_.limits().memory_bytes / memory_per_byte;
    return [source = std::move(source), most,
            taken = std::uint64_t{0}](std::span<char> buffer) mutable {
      const std::size_t count = source(buffer);
      taken += count;
      if (taken <= most) return count;
      throw InputError(fmt::format("the plan is longer than the {} that the memory limit allows",
                                   byte_size(most)));
    };
  }

  ExitCode check(const std::string& path) {
    try {
      InputFile file(path);
      const formats::WrittenPlan plan = formats::read_plan(
          within_memory(file.source()), file.name(), game_.cats.size(),
          [](const formats::Warning& warning) { report_warning(warning.message, warning.place); });
      const hunt::Grade grade = grade_with_hints(game_, plan, board_.xy());
      print(json_ ? formats::to_json(game_, path, grade, best_, id_)
                  : render::describe(printable(path), grade, best_, terminal()));
      table_ += formats::grade_row(path, grade, best_);
      return grade.wins ? ExitCode::answered : ExitCode::plan_failed;
    } catch (const InputError& error) {
      if (json_) print(formats::error_json(error, id_));
      report_error(error.what(), error.place());
      table_ += formats::unread_row(path, located(error.place(), error.what()));
      return ExitCode::bad_input;
    }
  }

  std::vector<std::string> files_;
  BoardFlags board_{formats::GameKind::hunt};
  LimitFlags limits_;
  bool json_ = false;
  std::string csv_;

  hunt::Game game_;
  std::string id_;
  hunt::Solution best_;
  std::string table_{formats::grades_header};
};

}  // namespace

std::unique_ptr<Command> hunt_check_command() { return std::make_unique<HuntCheck>(); }

}  // namespace catmouse::cli
