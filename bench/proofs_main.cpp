/// How long proofs take to find and to check.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include "catmouse/proofs.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "measure.hpp"

namespace catmouse::bench {
namespace {

/// Half have short jumps, which make the longest games.
duel::Game random_duel(Random& random) {
  const Size size{8, 8};
  const int longest_jump = random.below(2) == 0 ? 2 : 8;
  const auto any_cell = [&] { return size.cell_at(random.below(size.cell_count())); };
  duel::Game game{
      {Grid(size), any_cell(), random.between(1, longest_jump), random.between(1, longest_jump)},
      {any_cell(), any_cell()}};
  for (int walls = random.below(24); walls > 0; --walls) game.arena.grid.set_wall(any_cell(), true);
  for (const Cell cell : {game.arena.food, game.start.mouse, game.start.cat}) {
    game.arena.grid.set_wall(cell, false);
  }
  return game;
}

void measure_duels() {
  constexpr int boards = 2000;
  Random random(1);
  std::vector<double> seconds;
  std::uint64_t most_positions = 0;
  for (int board = 0; board < boards; ++board) {
    const duel::Game game = random_duel(random);
    seconds.push_back(best_seconds(3, [&] {
      std::stringstream text;
      proofs::prove(game, text, {.threads = 1});
      const proofs::Verdict verdict = proofs::verify(text);
      require(verdict.valid(), "a duel's proof is not valid");
      most_positions = std::max(most_positions, verdict.positions);
    }));
  }
  std::ranges::sort(seconds);
  fmt::print("Proving and verifying {} duels of 8x8: median {}, slowest {}, at most {}\n",
             grouped(boards), duration_text(seconds[boards / 2]), duration_text(seconds.back()),
             counted(most_positions, "position"));
}

/// Times the whole program, which reads the file too.
void measure_checker(const std::string& name, const auto& prove) {
  std::ostringstream out;
  const double proving = best_seconds(1, [&] { prove(out); });
  const std::string text = out.str();
  const auto positions = static_cast<std::uint64_t>(std::ranges::count(text, '\n') - 1);
  const TemporaryFile file(text);
  const ProcessCost cost = run_program(3, {"verify", file.path()});
  fmt::print("{}: {}, proved in {}, verified in {} ({} a million) and {}\n", name,
             counted(positions, "position"), duration_text(proving), duration_text(cost.seconds),
             duration_text(cost.seconds * 1e6 / static_cast<double>(positions)),
             byte_size(cost.peak_bytes));
}

void measure_two_cats(int side) {
  const pursuit::Game game{{.board = Grid({side, side})}, {side + 1, {0, side * side - 1}}};
  measure_checker(fmt::format("Two cats on {0}x{0}", side),
                  [&](std::ostream& out) { proofs::prove(game, out); });
}

void measure_lazy_knights(int side) {
  const pursuit::Arena arena{.board = Grid({side, side}),
                             .cat_moves = Shape::knight(),
                             .mouse_moves = Shape::knight(),
                             .lazy = true};
  measure_checker(fmt::format("The number of lazy knights on {0}x{0}", side),
                  [&](std::ostream& out) { proofs::prove_number(arena, out); });
}

}  // namespace
}  // namespace catmouse::bench

int main() try {
  using namespace catmouse::bench;
  measure_duels();
  measure_two_cats(9);
  measure_two_cats(13);
  measure_lazy_knights(7);
} catch (const std::exception& error) {
  std::fprintf(stderr, "proofs_benchmark: %s\n", error.what());
  return 1;
}
