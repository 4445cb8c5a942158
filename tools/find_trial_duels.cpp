/// Prints src/lab/trials/stored_duels.cpp: boards on which one rule decides, and long wins.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "catmouse/read.hpp"
#include "core/random.hpp"
#include "duel/settings.hpp"
#include "formats/boards/board_writer.hpp"
#include "lab/long_wins.hpp"
#include "lab/trials/duel_mistakes.hpp"
#include "lab/trials/duel_trials.hpp"

namespace catmouse::lab {
namespace {

std::string line_of(const duel::Game& game) {
  return fmt::format("{} {} {}\n", game.arena.cat_jump, game.arena.mouse_jump,
                     fmt::join(formats::rows_of(game), " "));
}

bool exposes(const DuelMistake& mistake, const duel::Game& game) {
  return mouse_wins_under(mistake, game) != duel::mouse_wins(game);
}

duel::Game shrunk(duel::Game game, const DuelMistake& mistake) {
  for (const Simplification<duel::Game>& step : duel_simplifications(game)) {
    duel::Game simpler = game;
    if (step(simpler) && exposes(mistake, simpler)) return shrunk(simpler, mistake);
  }
  return game;
}

/// The smallest few of the boards that chance finds and shrinking leaves.
void print_deciding(const DuelMistake& mistake) {
  constexpr int most_tries = 200'000;
  constexpr std::size_t most_found = 24;
  constexpr std::size_t kept = 4;
  Random random(1);
  std::set<std::pair<int, std::string>> found;
  for (int tries = 0, hits = 0; tries < most_tries && hits < int{most_found}; ++tries) {
    const Size size{random.between(2, 5), random.between(3, 6)};
    duel::Game game = random_duel({.size = size, .walls = 0.25}, random.next());
    game.arena.cat_jump = random.between(1, 3);
    game.arena.mouse_jump = random.between(1, 4);
    if (!exposes(mistake, game)) continue;
    ++hits;
    game = shrunk(game, mistake);
    found.emplace(game.arena.grid.size().cell_count(), line_of(game));
  }
  while (found.size() > kept) found.erase(std::prev(found.end()));
  fmt::print("// Against the belief that {}\n", mistake.clause);
  for (const auto& [cells, line] : found) fmt::print("{}", line);
}

void print_long(const DuelRecipe& recipe) {
  const LongWin best = find_long_win(recipe, 1, 2000ULL * recipe.size.cell_count(), {});
  fmt::print("{}", line_of(best.game.value()));
}

void print_long_wins() {
  std::multimap<int, Size> sizes;
  for (int rows = 2; rows <= 8; ++rows) {
    for (int cols = std::max(rows, 3); cols <= 8; ++cols)
      sizes.emplace(rows * cols, Size{rows, cols});
  }
  for (const auto& [cells, size] : sizes) print_long({.size = size});
  for (const auto& [cat, mouse] : {std::pair(1, 2), {1, 8}, {2, 2}, {2, 3}, {3, 4}, {8, 8}}) {
    print_long({.settings = duel::settings().with({{"cat-jump", cat}, {"mouse-jump", mouse}})});
  }
  // The record took a far longer search.
  std::ifstream record(CATMOUSE_EXAMPLES "/longest-8x8.txt");
  const std::string text(std::istreambuf_iterator<char>(record), {});
  fmt::print("{}", line_of(read_duels(text).at(0)));
}

}  // namespace
}  // namespace catmouse::lab

int main() {  // NOLINT(bugprone-exception-escape)
  using namespace catmouse::lab;
  fmt::print(
      "// Printed by tools/find_trial_duels.cpp.\n\n#include \"lab/trials/stored.hpp\"\n\n"
      "namespace catmouse::lab::stored {{\n\nconst std::string_view deciding_duels = R\"(\n");
  for (const DuelMistake& mistake : duel_mistakes()) print_deciding(mistake);
  fmt::print(")\";\n\nconst std::string_view long_duels = R\"(\n");
  print_long_wins();
  fmt::print(")\";\n\n}}  // namespace catmouse::lab::stored\n");
}
