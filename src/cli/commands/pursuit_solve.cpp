/// `pursuit solve` and `pursuit analyse`.

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "formats/results/pursuit_json.hpp"
#include "render/pursuit_svg.hpp"
#include "render/pursuit_text.hpp"

namespace catmouse::cli {
namespace {

class PursuitCommand : public BatchCommand<formats::NamedPursuit, formats::to_pursuit> {
 public:
  PursuitCommand() : BatchCommand(formats::GameKind::pursuit) {}

 protected:
  std::string gave_up_json(const formats::NamedPursuit& named, const GaveUp& gave_up,
                           const std::string& id) const override {
    return formats::to_json(named, gave_up, id);
  }

  std::string text_of(const formats::NamedPursuit& named, const auto& result,
                      const JobContext& context) const {
    return flags_.json ? formats::to_json(named, result, context.id)
                       : render::describe(named, result, terminal());
  }
};

class PursuitSolve : public PursuitCommand {
 public:
  About about() const override {
    return {"pursuit", "solve", "Say who wins, in how many turns, and how",
            "echo '[[1,3],[0],[3],[0,2]]' | catmouse pursuit solve\n"
            "catmouse pursuit solve --size 5x5 --mouse 2,2 --cat 0,0 --cat 4,4 --image line.svg"};
  }

  void declare(Arguments& arguments) override {
    PursuitCommand::declare(arguments);
    arguments.flag("--verdict", "Print only 1 (the mouse wins), 2 (the cats) or 0 (a standoff)",
                   flags_.verdict);
    arguments.path("--image", "FILE.svg", "Draw a grid and the line", image_);
  }

 private:
  /// As LeetCode 913 has it.
  static const char* verdict(std::optional<Side> winner) {
    return !winner ? "0\n" : winner == Side::mouse ? "1\n" : "2\n";
  }

  Answer answer(const formats::NamedPursuit& named, const JobContext& context) const override {
    const pursuit::Game& game = named.game;
    if (flags_.verdict && image_.empty()) return {verdict(pursuit::winner(game, context.limits))};
    if (!image_.empty() && std::holds_alternative<Graph>(game.arena.board)) {
      throw InputError("--image draws only grids; 'catmouse serve' draws graphs");
    }
    const pursuit::Solution solution = pursuit::solve(game, context.limits);
    const auto winner = solution.forced ? std::optional(solution.forced->by) : std::nullopt;
    Answer answer{flags_.verdict ? verdict(winner) : text_of(named, solution, context)};
    if (image_.empty()) return answer;
    answer.save_as(image_, context.number,
                   render::line_svg(game, solution.line, render::headline(game, solution)));
    return answer;
  }

  std::string image_;
};

class PursuitAnalyse : public PursuitCommand {
 public:
  About about() const override {
    return {"pursuit", "analyse", "Give the value of every legal move",
            "catmouse pursuit analyse --size 4x4 --mouse 1,1 --cat 0,3 --cat 3,0 --to-move cat",
            "analyze"};
  }

 private:
  Answer answer(const formats::NamedPursuit& named, const JobContext& context) const override {
    return {text_of(named, pursuit::analyse(named.game, context.limits), context)};
  }
};

}  // namespace

std::unique_ptr<Command> pursuit_solve_command() { return std::make_unique<PursuitSolve>(); }
std::unique_ptr<Command> pursuit_analyse_command() { return std::make_unique<PursuitAnalyse>(); }

}  // namespace catmouse::cli
