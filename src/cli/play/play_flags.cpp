#include "cli/play/play_flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/values.hpp"
#include "lab/boards.hpp"

namespace catmouse::cli {

PlayFlags::PlayFlags(formats::GameKind game)
    : board(game),
      player(game == formats::GameKind::hunt ? Side::cat : Side::mouse),
      seed(lab::draw_seed()) {}

void PlayFlags::declare(Arguments& arguments) {
  arguments.positional("[FILE]", "The first board; without one, a random board is dealt", files);
  std::vector<std::string_view> roles{"mouse", "cat", "watch"};
  if (board.game() == formats::GameKind::hunt) roles.erase(roles.begin());
  arguments.option("--as", fmt::to_string(fmt::join(roles, "|")),
                   fmt::format("The side to play (default: {})", roles.front()),
                   [this, roles](std::string_view text) {
                     const std::string_view role = roles[parse_choice(text, roles)];
                     player = role == "mouse" ? Side::mouse : Side::cat;
                     if (role == "watch") player.reset();
                   });
  arguments.option("--seed", "S", "The seed of the random boards (default: a new one, shown)",
                   [this](std::string_view text) { seed = parse_unsigned(text); });
  arguments.option("--count", "N", "Stop after this many games",
                   [this](std::string_view text) { count = parse_unsigned(text, 1); });
  arguments.option("--delay", "SECONDS",
                   "The pause between moves when watching (default: 0.6 on a terminal, else 0)",
                   [this](std::string_view text) { delay = parse_real(text, 0, 3600); });
  board.declare(arguments);
  limits.declare(arguments);
}

bool PlayFlags::has_board() const {
  const auto has_any = [](const auto& pieces) {
    return !pieces.mice.empty() || !pieces.cats.empty() || !pieces.food.empty();
  };
  const bool placed = has_any(board.overrides().pieces) || has_any(board.overrides().typed);
  if (placed && files.empty() && !board.size()) {
    throw InputError("--mouse, --cat and --food need a board: a FILE, or --size for an empty one");
  }
  return placed || !files.empty();
}

}  // namespace catmouse::cli
