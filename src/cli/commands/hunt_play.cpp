#include "cli/deal_flags.hpp"
#include "cli/play/hunt_table.hpp"
#include "cli/play/session.hpp"
#include "hunt/settings.hpp"
#include "hunt/solve.hpp"

namespace catmouse::cli {
namespace {

class HuntPlay : public Command {
 public:
  About about() const override {
    return {"hunt", "play", "Play the cats, or watch a search play them",
            "catmouse hunt play\ncatmouse hunt play --as watch --search astar --count 3"};
  }

  void declare(Arguments& arguments) override {
    flags_.declare(arguments);
    flags_.limits.declare_node_limit(arguments);
    arguments.option(
        "--search", "NAME", "The search to watch, or to take hints from (default: reach)",
        [this](std::string_view name) { options_.search = hunt::search_named(name).name; });
    declare_piece_counts(arguments, recipe_);
  }

  ExitCode run() override {
    recipe_.size = flags_.board.size().value_or(recipe_.size);
    recipe_.mouse_speed =
        hunt::settings().blank_game(flags_.board.overrides().settings).mouse_speed;
    HuntTable table(flags_, options_, recipe_);
    play_session(table, flags_);
    return ExitCode::answered;
  }

 private:
  PlayFlags flags_{formats::GameKind::hunt};
  hunt::Options options_;
  lab::HuntRecipe recipe_;
};

}  // namespace

std::unique_ptr<Command> hunt_play_command() { return std::make_unique<HuntPlay>(); }

}  // namespace catmouse::cli
