#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "formats/boards/games.hpp"
#include "formats/results/hunt_json.hpp"
#include "hunt/solve.hpp"
#include "render/hunt_svg.hpp"
#include "render/hunt_text.hpp"
#include "render/hunt_trace.hpp"

namespace catmouse::cli {
namespace {

std::string search_help() {
  std::vector<std::string_view> optimal;
  std::vector<std::string_view> others;
  for (const hunt::Search& search : hunt::searches()) {
    (search.optimal() ? optimal : others).push_back(search.name);
  }
  return fmt::format("Optimal: {}. Not optimal: {} (default: {})", fmt::join(optimal, ", "),
                     fmt::join(others, ", "), hunt::Options().search);
}

/// Why the search stopped, and what is likely to do better.
std::optional<GaveUp> with_advice(const hunt::Solution& solution) {
  const std::optional<GaveUp>& gave_up = solution.gave_up;
  if (!gave_up || hunt::search_named(solution.search).algorithm == hunt::Algorithm::reach) {
    return gave_up;
  }
  return GaveUp(
      gave_up->resource(),
      fmt::format("{}; try --search reach, which needs far fewer nodes", gave_up->what()));
}

class HuntSolve : public Command {
 public:
  About about() const override {
    return {"hunt", "solve", "Find a plan for the cats, or prove that the mice win",
            "catmouse hunt solve --size 12x12 --cat 6,2 --mouse 1,7 \\\n"
            "  --food 1,9 --food 6,9 --food 10,6 --search astar --image chase.svg\n"
            "catmouse hunt generate --size 50x50 --cats 6 --mice 10 --cheeses 40 |\n"
            "  catmouse hunt solve"};
  }

  void declare(Arguments& arguments) override {
    flags_.declare(arguments);
    arguments.option("--search", "NAME", search_help(), [this](std::string_view name) {
      options_.search = hunt::search_named(name).name;
    });
    arguments.flag("--tree", "Turn duplicate detection off", options_.tree);
    arguments.flag("--trace", "First print each node that a textbook search expands, with g and h",
                   trace_);
    flags_.limits.declare_node_limit(arguments);
    arguments.path("--image", "FILE.svg", "Draw the chase", image_);
  }

  ExitCode run() override {
    if (trace_ && hunt::search_named(options_.search).algorithm == hunt::Algorithm::reach) {
      throw InputError(
          "--trace follows a textbook search, and reach is not one; give --search bfs, dfs, iddfs "
          "or astar");
    }
    flags_.one_at_a_time = trace_;
    return run_batch(flags_, [this](formats::Board board, const formats::Overrides& overrides) {
      return [this, game = formats::to_hunt(std::move(board), overrides)](
                 const JobContext& context) { return answer(game, context); };
    });
  }

 private:
  hunt::Solution solve_with_trace(const hunt::Game& game, const JobContext& context) const {
    const render::TraceTable table(game, hunt::search_named(options_.search));
    if (!flags_.json) print((context.number > 1 ? "\n" : "") + table.heading());
    std::uint64_t number = 0;
    const auto show = [&](const hunt::Expansion& expansion) {
      ++number;
      print(flags_.json ? formats::to_json(number, expansion, context.id)
                        : table.line(number, expansion));
    };
    hunt::Solution solution = hunt::solve(hunt::start_of(game), options_, context.limits, show);
    if (!flags_.json && context.number == 1) print("\n");
    return solution;
  }

  Answer answer(const hunt::Game& game, const JobContext& context) const {
    hunt::Solution solution =
        trace_ ? solve_with_trace(game, context) : hunt::solve(game, options_, context.limits);
    solution.gave_up = with_advice(solution);
    Answer answer{.text = flags_.json ? formats::to_json(game, solution, context.id)
                                      : render::describe(game, solution, terminal()),
                  .gave_up = solution.gave_up};
    if (!image_.empty() && solution.winner) {
      answer.save_as(image_, context.number, render::to_svg(game, solution));
    }
    return answer;
  }

  BatchFlags flags_{formats::GameKind::hunt};
  hunt::Options options_;
  bool trace_ = false;
  std::string image_;
};

}  // namespace

std::unique_ptr<Command> hunt_solve_command() { return std::make_unique<HuntSolve>(); }

}  // namespace catmouse::cli
