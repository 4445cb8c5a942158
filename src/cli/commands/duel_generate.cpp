#include <fmt/format.h>

#include "cli/board_flags.hpp"
#include "cli/console.hpp"
#include "cli/deal_flags.hpp"
#include "cli/limit_flags.hpp"
#include "cli/values.hpp"
#include "core/text.hpp"
#include "duel/settings.hpp"
#include "formats/boards/board_writer.hpp"
#include "lab/duel_filter.hpp"
#include "lab/long_wins.hpp"

namespace catmouse::cli {
namespace {

enum class Format : std::uint8_t { text, json, leetcode };

class DuelGenerate : public Command {
 public:
  About about() const override {
    return {"duel", "generate", "Print random boards, or find the longest forced win",
            "catmouse duel generate --count 100 --winner mouse --seed 1 --format leetcode\n"
            "catmouse duel generate --longest --seed 1"};
  }

  void declare(Arguments& arguments) override {
    declare_boards(arguments);
    deal_.declare(arguments);
    declare_choice(arguments);
    arguments.option(
        "--format", "NAME", "text (the default), json or leetcode", [this](std::string_view text) {
          format_ = static_cast<Format>(parse_choice(text, {"text", "json", "leetcode"}));
        });
    arguments.flag("--json", "The same as --format json", json_);
    limits_.declare(arguments);
  }

  ExitCode run() override {
    lab::require_valid(recipe_);
    refuse_contradictions();
    if (json_) format_ = Format::json;
    const std::uint64_t seed = deal_.seed_or_draw();
    if (longest_) return print_longest(seed);
    lab::deal_duels(recipe_, seed, deal_.count, filter_, limits_.limits(),
                    [this](const duel::Game& game) { print_board(game); });
    return ExitCode::answered;
  }

 private:
  void declare_boards(Arguments& arguments) {
    arguments.option("--size", "ROWSxCOLS",
                     "The size of the boards (default: 8x8); jumps not given are drawn from 1 to 8",
                     [this](std::string_view text) { recipe_.size = parse_size(text); });
    arguments.option("--walls", "SHARE", "The chance that a cell is a wall (default: 0.2)",
                     [this](std::string_view text) { recipe_.walls = parse_real(text, 0, 1); });
    declare_settings(arguments, formats::GameKind::duel, recipe_.settings);
  }

  void declare_choice(Arguments& arguments) {
    arguments.option("--winner", "SIDE", "Keep only the boards that mouse, or cat, wins",
                     [this](std::string_view text) {
                       filter_.winner = static_cast<Side>(parse_choice(text, {"mouse", "cat"}));
                     });
    arguments.option("--min-turns", "N", "Keep only the mouse's wins of at least this many turns",
                     [this](std::string_view text) { filter_.min_turns = parse_int(text, 0); });
    arguments.option(
        "--max-tries", "N",
        "Give up after this many boards in a row fail (default: some seconds' worth)",
        [this](std::string_view text) { filter_.max_tries = parse_unsigned(text, 1); });
    arguments.flag("--longest", "Search for the board with the longest forced win", longest_);
    arguments.option("--iterations", "N", "Steps for --longest (default: about 10 seconds' worth)",
                     [this](std::string_view text) { iterations_ = parse_unsigned(text, 1); });
  }

  void refuse_contradictions() const {
    const auto refuse_if = [](bool wrong, const char* cause) {
      if (wrong) throw InputError(cause);
    };
    const duel::Game rules = duel::settings().blank_game(recipe_.settings);
    refuse_if(json_ && format_.value_or(Format::json) != Format::json,
              "--json and --format ask for different forms");
    refuse_if(format_ == Format::leetcode && (rules.start.to_move == Side::cat ||
                                              rules.arena.turn_limit != duel::Arena{}.turn_limit),
              "LeetCode's form has no place for --turn-limit or --to-move");
    refuse_if(filter_.winner == Side::cat && (filter_.min_turns || longest_),
              "--min-turns and --longest measure the mouse's wins, so no board has --winner cat");
    refuse_if(longest_ && (deal_.count > 1 || filter_.min_turns || filter_.max_tries),
              "--longest prints one board, and takes no --count, --min-turns or --max-tries");
    refuse_if(iterations_ && !longest_,
              "--iterations is for --longest; a filter takes --max-tries");
  }

  ExitCode print_longest(std::uint64_t seed) {
    const lab::LongWin best = lab::find_long_win(
        recipe_, seed, iterations_.value_or(lab::default_iterations(recipe_)), limits_.limits());
    if (best.game) {
      const std::string found = fmt::format("The mouse wins in {}.", counted(best.turns, "turn"));
      if (format_.value_or(Format::text) == Format::text) {
        print(fmt::format("// {}\n", found));
      } else {
        report_note(found);
      }
      print_board(*best.game);
    }
    if (best.gave_up) throw GaveUp(*best.gave_up);
    if (!best.game) throw GaveUp(Resource::nodes, "the mouse won on no board that was tried");
    return ExitCode::answered;
  }

  void print_board(const duel::Game& game) {
    if (format_ == Format::json) return print(formats::to_board_json(game, print));
    if (format_ == Format::leetcode) return print(formats::to_leetcode(game, print));
    if (std::exchange(printed_any_, true)) print("\n");
    print(formats::to_board_text(game, print));
  }

  lab::DuelRecipe recipe_;
  DealFlags deal_;
  lab::DuelFilter filter_;
  bool longest_ = false;
  std::optional<std::uint64_t> iterations_;
  std::optional<Format> format_;
  bool json_ = false;
  LimitFlags limits_;
  bool printed_any_ = false;
};

}  // namespace

std::unique_ptr<Command> duel_generate_command() { return std::make_unique<DuelGenerate>(); }

}  // namespace catmouse::cli
