#include "cli/console.hpp"
#include "cli/duel_job.hpp"
#include "cli/output_file.hpp"
#include "duel/solve.hpp"
#include "formats/results/duel_json.hpp"
#include "render/duel_image.hpp"
#include "render/duel_text.hpp"

namespace catmouse::cli {
namespace {

class DuelSolve : public Command {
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
    return answer_duels(flags_, [this](const duel::Game& game, const JobContext& context) {
      if (!flags_.verdict || !image_.empty()) return answer_in_full(game, context);
      return Answer{verdict(duel::mouse_wins(game, context.limits))};
    });
  }

 private:
  static const char* verdict(bool mouse_wins) { return mouse_wins ? "true\n" : "false\n"; }

  Answer answer_in_full(const duel::Game& game, const JobContext& context) const {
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
    answer.save = [path = numbered_path(image_, context.number),
                   svg = render::line_svg(
                       game, explanation ? explanation->analysis.line : solution.line,
                       render::headline(game, solution, explanation))] { save_file(path, svg); };
    return answer;
  }

  BatchFlags flags_{formats::GameKind::duel};
  std::string image_;
};

}  // namespace

std::unique_ptr<Command> duel_solve_command() { return std::make_unique<DuelSolve>(); }

}  // namespace catmouse::cli
