#include <fmt/format.h>

#include "cli/deal_flags.hpp"
#include "cli/plan_flags.hpp"
#include "cli/test/test_command.hpp"
#include "core/text.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/plans/plan_reader.hpp"
#include "formats/results/trial_json.hpp"
#include "hunt/rereading.hpp"
#include "hunt/settings.hpp"
#include "lab/trials/hunt_trials.hpp"
#include "render/grade_text.hpp"
#include "render/hunt_text.hpp"
#include "render/trial_text.hpp"

namespace catmouse::cli {
namespace {

class HuntTest : public TestCommand<hunt::Game> {
 public:
  HuntTest() : TestCommand(formats::GameKind::hunt) {}

  About about() const override {
    return {"hunt", "test", "Find a board on which a program's plan is wrong",
            "catmouse hunt test --optimal -- python3 mine.py\n"
            "catmouse hunt test --size 30x30 --cats 2 --mouse-step bearing -- ./mine"};
  }

  void declare(Arguments& arguments) override {
    flags_.declare(arguments);
    flags_.limits.declare_node_limit(arguments);
    arguments.flag("--optimal", "Also fail a plan that wins, but is not the best", optimal_);
    declare_plan_flags(arguments, plan_options_);
    declare_hunt_recipe(arguments, recipe_);
    flags_.board.declare_only_settings(arguments);
  }

 private:
  static std::string question(const hunt::Game& game) {
    return formats::to_listed_json(game, hunt::settings().changed(game));
  }

  hunt::Game to_game(formats::Board board, const formats::Overrides& overrides) const override {
    if (recipe_ != lab::HuntRecipe()) {
      throw InputError("a board from a file takes no --size, --cats, --mice or --cheeses");
    }
    return formats::to_hunt(std::move(board), overrides);
  }

  std::vector<hunt::Game> choose_boards(const Limits& limits) const override {
    lab::HuntRecipe recipe = recipe_;
    recipe.apply(flags_.board.overrides().settings);
    return lab::trial_hunts(recipe, flags_.count(), flags_.seed(), limits);
  }

  /// Throws InputError for a line that is no answer.
  hunt::Answer answer_in(std::string_view line, const hunt::Game& game) const {
    // Reading a flood, and grading it under each reading, would take minutes.
    if (line.size() > lab::longest_answer(game)) throw InputError("it is far longer than any game");
    return formats::read_answer(line, game, plan_options_);
  }

  lab::Exam<hunt::Game> make_exam(const Limits& limits) const override {
    const auto judge = [this, limits](const hunt::Game& game, std::string_view line) {
      try {
        return lab::judge_hunt(game, answer_in(line, game), optimal_, limits);
      } catch (const InputError& error) {
        return std::optional(lab::Failure{
            lab::Fault::unreadable,
            fmt::format("That is not a plan, or none: {}.", with_flags_named(error).what())});
      }
    };
    return {.question = question,
            .judge = judge,
            .simplifications = lab::hunt_simplifications,
            .excused = optimal_ ? std::nullopt : std::optional(lab::Fault::not_optimal),
            // The counts are a grade, so they cover every board.
            .patience = std::nullopt};
  }

  /// The answers that can be read, each with its board.
  std::vector<hunt::Answered> readable_answers(std::span<const hunt::Game> boards,
                                               std::span<const std::string> lines) const {
    std::vector<hunt::Answered> answered;
    for (std::size_t index = 0; index < lines.size(); ++index) {
      try {
        answered.push_back({boards[index], answer_in(lines[index], boards[index])});
      } catch (const InputError&) {
        continue;  // The trial has failed it, and it says nothing of the rules.
      }
    }
    return answered;
  }

  /// The fewest changes under which every one is correct, if there are any.
  static std::optional<Settings> reading(std::span<const hunt::Answered> answered,
                                         const Limits& limits) {
    try {
      Budget budget(limits);
      std::optional<Settings> changes = hunt::fewest_changes(answered, budget);
      if (changes && !changes->empty()) return changes;
    } catch (const GaveUp& gave_up) {
      report_warning(fmt::format("other readings were not all tried: {}", gave_up.what()));
    }
    return std::nullopt;
  }

  lab::Exhibit exhibit_of(const hunt::Game& game, const Limits& limits) const {
    const hunt::Solution best = hunt::solve(game, {}, limits);
    std::string want = best.winner ? "none" : "unknown";
    if (best.chase) {
      want = formats::JsonWriter().value(best.chase->plan).take_line();
      want.pop_back();
    } else if (flags_.json) {
      want = '"' + want + '"';
    }
    return {.size = to_text(game.size),
            .board = question(game),
            .want = want,
            .best_play = render::describe(game, best, terminal())};
  }

  std::string report(std::span<const hunt::Game> boards, const lab::Findings<hunt::Game>& found,
                     const Limits& limits) const override {
    lab::Exhibit exhibit = found.failure ? exhibit_of(found.board, limits) : lab::Exhibit();
    std::vector<hunt::Answered> answered;
    if (found.failure && found.answers.size() == found.tried) {
      answered = readable_answers(boards, found.answers);
    }
    const std::optional<Settings> changes = reading(answered, limits);
    if (changes) {
      exhibit.hint = fmt::format("Every answer {}is correct if {}.",
                                 answered.size() < found.tried ? "that could be read " : "",
                                 render::describe_reading(*changes));
    }
    const std::size_t correct = found.tried - found.failed + (optimal_ ? found.not_optimal : 0);
    const std::size_t optimal = correct - found.not_optimal;
    if (!flags_.json) {
      return render::describe(
          found, exhibit, terminal(),
          fmt::format(" {} correct, {} optimal.", grouped(correct), grouped(optimal)));
    }
    return formats::trial_json(flags_.board.game(), found, exhibit, [&](formats::JsonWriter& json) {
      json.field("correct", correct).field("optimal", optimal).key("reading");
      changes ? formats::write_settings(json.begin_object(), *changes).end_object()
              : json.value(nullptr);
    });
  }

  lab::HuntRecipe recipe_;
  formats::PlanOptions plan_options_{.line = 1};
  bool optimal_ = false;
};

}  // namespace

std::unique_ptr<Command> hunt_test_command() { return std::make_unique<HuntTest>(); }

}  // namespace catmouse::cli
