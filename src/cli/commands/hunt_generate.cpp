#include "cli/board_flags.hpp"
#include "cli/console.hpp"
#include "cli/deal_flags.hpp"
#include "cli/limit_flags.hpp"
#include "cli/signals.hpp"
#include "formats/boards/board_writer.hpp"

namespace catmouse::cli {
namespace {

class HuntGenerate : public Command {
 public:
  About about() const override {
    return {"hunt", "generate", "Print random boards",
            "catmouse hunt generate --size 30x30 --cats 2 --mice 3 --seed 1 | catmouse hunt solve"};
  }

  void declare(Arguments& arguments) override {
    declare_hunt_recipe(arguments, recipe_);
    declare_settings(arguments, formats::GameKind::hunt, settings_);
    deal_.declare(arguments);
    arguments.flag("--json", "Print one JSON object for each board", json_);
    // Dealing a board takes one thread, no time and little memory, so any limits are kept.
    limits_.declare(arguments);
  }

  ExitCode run() override {
    recipe_.apply(settings_);
    lab::require_valid(recipe_);
    const std::uint64_t seed = deal_.seed_or_draw();
    for (std::uint64_t number = 1; number <= deal_.count; ++number) {
      stop_if_interrupted();
      const hunt::Game game = lab::random_hunt(recipe_, seed, number);
      if (number > 1 && !json_) print("\n");
      print(json_ ? formats::to_board_json(game, print) : formats::to_board_text(game, print));
    }
    return ExitCode::answered;
  }

 private:
  lab::HuntRecipe recipe_;
  Settings settings_;
  DealFlags deal_;
  LimitFlags limits_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> hunt_generate_command() { return std::make_unique<HuntGenerate>(); }

}  // namespace catmouse::cli
