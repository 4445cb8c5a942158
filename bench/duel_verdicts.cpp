#include <algorithm>

#include "core/random.hpp"
#include "duel/rules.hpp"
#include "duel_parts.hpp"
#include "formats/boards/board_writer.hpp"
#include "measure.hpp"
#include "support/counter_solver.hpp"

namespace catmouse::bench {
namespace {

using duel::Game;

/// 0 to 30% walls, jumps of 1 to 8, and the pieces on three different cells.
Game random_small_game(Random& random) {
  constexpr Size size{8, 8};
  const auto any_cell = [&] { return size.cell_at(random.below(size.cell_count())); };
  Game game{{Grid(size), {}, random.between(1, 8), random.between(1, 8)}};
  const double walls = 0.3 * random.fraction();
  for (int index = 0; index < size.cell_count(); ++index) {
    game.arena.grid.set_wall(size.cell_at(index), random.fraction() < walls);
  }
  while (duel::ending(game.arena, game.start)) {
    game.arena.food = any_cell();
    game.start = {any_cell(), any_cell()};
  }
  for (const Cell cell : {game.arena.food, game.start.mouse, game.start.cat}) {
    game.arena.grid.set_wall(cell, false);
  }
  return game;
}

/// Looking only for the mouse's wins is all that a verdict or a survey needs, and twice as fast.
bool baseline_verdict(const Game& game) {
  duel::CounterSweep sweep(game.arena, Side::mouse);
  while (!sweep.is_won(game.start)) {
    if (!sweep.advance() || !duel::within_limit(game.arena, sweep.turns())) return false;
  }
  return true;
}

}  // namespace

void measure_verdicts(const Maps& /*unused*/) {
  constexpr int count = 200'000;
  Random random(1);
  std::vector<Game> games;
  std::string text;
  for (int number = 0; number < count; ++number) {
    text += formats::to_leetcode(games.emplace_back(random_small_game(random)));
  }
  std::vector<bool> expected(count);
  std::vector<bool> verdicts(count);
  const double baseline = best_seconds(
      1, [&] { std::transform(games.begin(), games.end(), expected.begin(), baseline_verdict); });
  const Limits one_thread{.threads = 1};
  const double fast = best_seconds(5, [&] {
    for (int index = 0; index < count; ++index)
      verdicts[index] = mouse_wins(games[index], one_thread);
  });
  require(verdicts == expected, "the verdicts differ from the baseline's");
  print_ratio("Verdict on a random 8x8 board, in process", baseline / count, fast / count);

  const TemporaryFile file(text);
  const ProcessCost cost =
      run_program(9, {"duel", "solve", "--verdict", "--threads", "1", file.path()});
  std::string printed;
  for (const bool wins : expected) printed += wins ? "true\n" : "false\n";
  require(cost.output == printed, "the program's verdicts differ from the baseline's");
  print_ratio("200,000 of them, whole process", baseline, cost.seconds);
}

}  // namespace catmouse::bench
