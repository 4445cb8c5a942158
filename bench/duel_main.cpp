// Measures the duel solver against the move-counter baseline. Arguments are maps; see load_map().

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "catmouse/version.hpp"
#include "core/random.hpp"
#include "duel/distances.hpp"
#include "duel/rules.hpp"
#include "duel_maps.hpp"
#include "formats/boards/board_writer.hpp"
#include "measure.hpp"
#include "support/counter_solver.hpp"

namespace catmouse::bench {
namespace {

using duel::Game;

std::string title(const Map& map) {
  return fmt::format("{} {}, jumps {} and {}", map.name, to_text(map.arena.grid.size()),
                     map.arena.cat_jump, map.arena.mouse_jump);
}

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

void measure_small_boards() {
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
      run_program(5, {"duel", "solve", "--verdict", "--threads", "1", file.path()});
  std::string printed;
  for (const bool wins : expected) printed += wins ? "true\n" : "false\n";
  require(cost.output == printed, "the program's verdicts differ from the baseline's");
  print_ratio("200,000 of them, whole process", baseline, cost.seconds);
}

std::uint64_t baseline_survey(const duel::Arena& arena) {
  duel::CounterSweep sweep(arena, Side::mouse);
  std::uint64_t wins = 0;
  while (sweep.advance()) wins += sweep.latest(Side::mouse).size();
  return wins;
}

double measure_survey(const Map& map) {
  std::uint64_t expected = 0;
  std::uint64_t wins = 0;
  const double baseline = best_seconds(1, [&] { expected = baseline_survey(map.arena); });
  const double fast = best_seconds(
      7, [&] { wins = duel::survey(map.arena, Side::mouse, {.threads = 2}).mouse_wins; });
  require(wins == expected, "the survey differs from the baseline's");
  print_ratio("Survey of " + title(map), baseline, fast);
  return baseline / fast;
}

ProcessCost run_on(const Game& game, const std::string& command) {
  const TemporaryFile file(formats::to_board_text(game));
  return run_program(3, {"duel", command, "--threads", "2", file.path()});
}

void print_cost(const std::string& work, const ProcessCost& cost, const std::string& note) {
  fmt::print("  {:<54} {:>9}, {:>9}{}\n", work, duration_text(cost.seconds),
             byte_size(cost.peak_bytes), note);
  std::fflush(stdout);
}

/// Of the starts where the cat just keeps up with a mouse on that cell, the first that it blocks.
/// Proving that takes the whole table, so no start is dearer.
std::optional<Game> blocked_start(const duel::Arena& arena, Cell mouse) {
  const Limits limits;
  Budget budget(limits);
  const duel::Distances mice(arena.grid, arena.food, arena.mouse_jump, mouse, budget);
  const duel::Distances cats(arena.grid, arena.food, arena.cat_jump, {}, budget);
  for (const int index : cats.reached()) {
    const Game game{arena, {mouse, arena.grid.size().cell_at(index)}};
    if (cats.at_index(index) != mice[mouse]) continue;
    if (duel::solve(game).reason == duel::Reason::blocked) return game;
  }
  return std::nullopt;
}

void measure_city(const Map& map) {
  const duel::Survey survey = duel::survey(map.arena);
  const Game longest{map.arena, {survey.longest.value().mouse, survey.longest->cat}};
  const ProcessCost whole = run_on(longest, "survey");
  fmt::print("{}, whole process:\n", title(map));
  print_cost("survey of " + counted(survey.starts, "start"), whole,
             fmt::format(", {:.2f} bits a start", 8.0 * whole.peak_bytes / survey.starts));
  const auto solve = [&](const std::string& work, const Game& game) {
    const ProcessCost cost = run_on(game, "solve");
    print_cost(work, cost, fmt::format(", {:.2f}x the survey", cost.seconds / whole.seconds));
  };
  solve("solve, the longest win", longest);
  if (const auto blocked = blocked_start(map.arena, longest.start.mouse)) {
    solve("solve, a blocked start", *blocked);
  }
}

/// A start that the cat wins makes its sweep run longest.
void measure_analysis(const Map& map) {
  const duel::WinningStart longest = duel::survey(map.arena).longest.value();
  const Game game = blocked_start(map.arena, longest.mouse)
                        .value_or(Game{map.arena, {longest.mouse, longest.cat}});
  print_cost(title(map), run_on(game, "analyse"), "");
}

/// The players start about as far from the food as can be, which makes the race dearest.
void measure_race(const Map& map) {
  const Limits limits;
  Budget budget(limits);
  const duel::Distances distances(map.arena.grid, map.arena.food, map.arena.cat_jump, {}, budget);
  const auto& cells = distances.reached();
  const Cell furthest = map.arena.grid.size().cell_at(cells.back());
  const Cell nearer = map.arena.grid.size().cell_at(cells[cells.size() * 99 / 100]);
  fmt::print("{}, whole process:\n", title(map));
  print_cost("solve, the mouse ahead", run_on({map.arena, {nearer, furthest}}, "solve"), "");
  print_cost("solve, the cat ahead", run_on({map.arena, {furthest, nearer}}, "solve"), "");
}

void measure_small_maps(const std::vector<Map>& maps) {
  if (maps.empty()) return;
  double logarithms = 0;
  for (const Map& map : maps) logarithms += std::log(measure_survey(map));
  fmt::print("{:<85}{:>6.0f}x\n", "Surveys, geometric mean", std::exp(logarithms / maps.size()));
  fmt::print("Analysis of a hard start, whole process:\n");
  std::ranges::for_each(maps, measure_analysis);
}

void measure(const std::vector<Map>& maps) {
  // The baseline needs gigabytes beyond the first of these, and so does a survey beyond the second.
  constexpr int most_baseline_cells = 15'000;
  constexpr int most_survey_cells = 100'000;
  fmt::print("catmouse {}, {}\n", version(), vector_instructions());
  measure_small_boards();
  std::vector<Map> small;
  std::ranges::copy_if(maps, std::back_inserter(small), [](const Map& map) {
    return floor_count(map.arena.grid) <= most_baseline_cells;
  });
  measure_small_maps(small);
  for (const Map& map : maps) {
    const int cells = floor_count(map.arena.grid);
    if (cells > most_survey_cells) {
      measure_race(map);
    } else if (cells > most_baseline_cells) {
      measure_city(map);
    }
  }
}

}  // namespace
}  // namespace catmouse::bench

int main(int count, char** words) {
  using namespace catmouse::bench;
  try {
    std::vector<Map> maps;
    for (int word = 1; word < count; ++word) maps.push_back(load_map(words[word]));
    measure(maps.empty() ? generated_maps() : maps);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "duel_benchmark: %s\n", error.what());
    return 1;
  }
}
