/// `duel solve`, `analyse`, `minimax` and `survey`.

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "duel/solve.hpp"
#include "formats/boards/games.hpp"
#include "formats/results/duel_json.hpp"
#include "formats/results/survey_csv.hpp"
#include "raster/survey_png.hpp"
#include "render/duel_image.hpp"
#include "render/duel_text.hpp"

namespace catmouse::cli {
namespace {

class DuelCommand : public BatchCommand<duel::Game, formats::to_duel> {
 public:
  DuelCommand() : BatchCommand(formats::GameKind::duel) {}

 private:
  std::string gave_up_json(const duel::Game& game, const GaveUp& gave_up,
                           const std::string& id) const override {
    return formats::to_json(game.arena, game.start.to_move, gave_up, id);
  }
};

class DuelSolve : public DuelCommand {
 public:
  About about() const override {
    return {"duel", "solve", "Say who wins, in how many turns, and how",
            R"(echo '["####F","#C...","M...."], 1, 2' | catmouse duel solve)"
            "\ncatmouse duel solve --size 9x9 --mouse 0,0 --cat 3,3 --food 8,8 \\\n"
            "  --cat-jump 1 --mouse-jump 2 --image line.svg"};
  }

  void declare(Arguments& arguments) override {
    flags_.declare(arguments);
    arguments.flag("--verdict", "Print only true (the mouse wins) or false", flags_.verdict);
    arguments.path("--image", "FILE.svg", "Draw the board and the line", image_);
  }

  ExitCode run() override {
    const auto [settings, pieces, typed] = flags_.board.overrides();
    flags_.board.bundles = flags_.verdict && image_.empty() && settings.empty() &&
                           pieces.mice.empty() && pieces.cats.empty() && pieces.food.empty();
    return DuelCommand::run();
  }

 private:
  static std::string_view verdict(bool mouse_wins) { return mouse_wins ? "true\n" : "false\n"; }

  Job make_job(formats::Board&& board, const formats::Overrides& overrides) const override {
    if (!board.bundle) return DuelCommand::make_job(std::move(board), overrides);
    // A small duel reaches no limit.
    return [games = std::move(board.bundle->small_duels)](const JobContext& context) {
      Answer answer;
      for (const duel::Game& game : games) answer.text += verdict(mouse_wins(game, context.limits));
      return answer;
    };
  }

  Answer answer(const duel::Game& game, const JobContext& context) const override {
    if (flags_.verdict && image_.empty()) {
      return {std::string(verdict(duel::mouse_wins(game, context.limits)))};
    }
    Budget budget(context.limits);
    const duel::Solution solution = duel::solve(game, budget);
    const bool shown = flags_.style() == OutputStyle::people || !image_.empty();
    std::optional<duel::Explanation> explanation;
    std::string footer;
    if (shown && solution.reason && !solution.gave_up) {
      try {
        explanation = duel::explain(game, budget);
        footer = "\n'catmouse duel analyse' gives the value of every move.\n";
      } catch (const GaveUp& gave_up) {
        // With all of the memory it may fit, and the text must not depend on the threads.
        if (context.shares_memory && gave_up.resource() == Resource::memory) throw;
        footer = std::string("\nHow the cat does it is left out: ") + gave_up.what() + ".\n";
      }
    }
    Answer answer{.gave_up = solution.gave_up};
    if (flags_.verdict) {
      answer.text = verdict(solution.winner == Side::mouse);
    } else if (flags_.json) {
      answer.text = formats::to_json(game, solution, context.id);
    } else {
      answer.text = render::describe(game, solution, explanation, terminal());
      if (solution.reason != duel::Reason::over) answer.text += footer;
    }
    if (image_.empty()) return answer;
    answer.save_as(image_, context.number,
                   render::line_svg(game, explanation ? explanation->analysis.line : solution.line,
                                    render::headline(game, solution, explanation)));
    return answer;
  }

  std::string image_;
};

class DuelAnalyse : public DuelCommand {
 public:
  About about() const override {
    return {"duel", "analyse", "Give the value of every legal move",
            R"(echo '["####F","#C...","M...."], 1, 2' | catmouse duel analyse)", "analyze"};
  }

 private:
  Answer answer(const duel::Game& game, const JobContext& context) const override {
    try {
      const duel::Analysis analysis = duel::analyse(game, context.limits);
      return Answer{flags_.json ? formats::to_json(game, analysis, context.id)
                                : render::describe(game, analysis, terminal())};
    } catch (const duel::AnalysisGaveUp& gave_up) {
      if (flags_.json) throw;
      return Answer{render::describe(game, gave_up.solution(), {}, terminal()) +
                        "\nThe values of the moves are not known.\n",
                    gave_up};
    }
  }
};

class DuelMinimax : public DuelCommand {
 public:
  About about() const override {
    return {"duel", "minimax", "Solve a small board by the textbook method",
            R"(echo '["####F","#C...","M...."], 1, 2' | catmouse duel minimax --turn-limit 20)"};
  }

 private:
  Answer answer(const duel::Game& game, const JobContext& context) const override {
    const duel::MinimaxResult result = duel::minimax(game, context.limits);
    return Answer{flags_.json ? formats::to_json(game, result, context.id)
                              : render::describe(game, result)};
  }
};

class DuelSurvey : public BatchCommand<formats::SurveyInput, formats::to_survey_input> {
 public:
  DuelSurvey() : BatchCommand(formats::GameKind::duel) {}

  About about() const override {
    return {"duel", "survey", "Solve every pair of starting cells on one map",
            "catmouse duel survey --size 32x32 --food 8,8 --cat-jump 1 --mouse-jump 2 \\\n"
            "  --image share.png"};
  }

  void declare(Arguments& arguments) override {
    flags_.declare(arguments);
    arguments.path("--csv", "FILE", "Save a row for each start", csv_);
    arguments.path("--image", "FILE.png",
                   "Colour each cell by the share of cat starts that a mouse there beats", image_);
  }

  ExitCode run() override {
    flags_.one_at_a_time = !csv_.empty() && is_stream(csv_);
    return BatchCommand::run();
  }

 private:
  std::string gave_up_json(const formats::SurveyInput& input, const GaveUp& gave_up,
                           const std::string& id) const override {
    return formats::to_json(input.arena, input.to_move, gave_up, id);
  }

  Answer answer(const formats::SurveyInput& input, const JobContext& context) const override {
    const duel::Survey survey = csv_.empty()
                                    ? duel::survey(input.arena, input.to_move, context.limits)
                                    : survey_to_csv(input, context);
    Answer answer{flags_.json ? formats::to_json(input.arena, input.to_move, survey, context.id)
                              : render::describe(input.arena, survey)};
    if (!image_.empty())
      answer.save_as(image_, context.number, render::survey_png(input.arena, survey));
    return answer;
  }

  duel::Survey survey_to_csv(const formats::SurveyInput& input, const JobContext& context) const {
    OutputFile file(numbered_path(csv_, context.number));
    file.write(formats::survey_csv_header);
    Budget budget(context.limits);
    duel::Survey survey = duel::survey(
        input.arena, input.to_move, budget, [&](Cell mouse, std::span<const int> turns) {
          file.write(formats::survey_csv_rows(input.arena, mouse, turns));
        });
    file.commit();
    return survey;
  }

  std::string csv_;
  std::string image_;
};

}  // namespace

std::unique_ptr<Command> duel_solve_command() { return std::make_unique<DuelSolve>(); }
std::unique_ptr<Command> duel_analyse_command() { return std::make_unique<DuelAnalyse>(); }
std::unique_ptr<Command> duel_minimax_command() { return std::make_unique<DuelMinimax>(); }
std::unique_ptr<Command> duel_survey_command() { return std::make_unique<DuelSurvey>(); }

}  // namespace catmouse::cli
