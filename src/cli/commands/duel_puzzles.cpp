#include "cli/console.hpp"
#include "cli/deal_flags.hpp"
#include "cli/limit_flags.hpp"
#include "cli/values.hpp"
#include "formats/boards/game_kind.hpp"
#include "formats/boards/puzzle_writer.hpp"

namespace catmouse::cli {
namespace {

class DuelPuzzles : public Command {
 public:
  About about() const override {
    return {"duel", "puzzles", "Print a pack of boards with one solution each",
            "catmouse duel puzzles --seed 1 > pack.txt\n"
            "catmouse duel puzzles --count 20 --size 6x6 --json"};
  }

  void declare(Arguments& arguments) override {
    deal_.declare(arguments);
    arguments.option("--size", "ROWSxCOLS", "The size of the boards (default: 8x8)",
                     [this](std::string_view text) { recipe_.size = parse_size(text); });
    arguments.option("--walls", "SHARE", "The chance that a cell is a wall (default: 0.2)",
                     [this](std::string_view text) { recipe_.walls = parse_real(text, 0, 1); });
    declare_jump(arguments, "cat-jump", "The cat's longest jump (default: 1 or 2)");
    declare_jump(arguments, "mouse-jump", "The mouse's (default: 1 or 2 more than the cat's)");
    arguments.flag("--json", "Print JSON boards, each with its solution", json_);
    limits_.declare(arguments);
  }

  ExitCode run() override {
    const auto pack =
        lab::make_puzzles(recipe_, deal_.seed_or_draw(), deal_.count, limits_.limits());
    for (std::size_t index = 0; index < pack.size(); ++index) {
      if (index > 0 && !json_) print("\n");
      print(json_ ? formats::to_puzzle_json(pack[index])
                  : formats::to_puzzle_text(pack[index], index + 1));
    }
    return ExitCode::answered;
  }

 private:
  void declare_jump(Arguments& arguments, const std::string& name, const std::string& help) {
    const Setting* const setting = formats::setting_of(formats::GameKind::duel, name);
    arguments.option("--" + name, "N", help, [this, setting](std::string_view text) {
      recipe_.settings.set(*setting, parse_int(text, 1));
    });
  }

  lab::DuelRecipe recipe_;
  DealFlags deal_{.count = 10};
  bool json_ = false;
  LimitFlags limits_;
};

}  // namespace

std::unique_ptr<Command> duel_puzzles_command() { return std::make_unique<DuelPuzzles>(); }

}  // namespace catmouse::cli
