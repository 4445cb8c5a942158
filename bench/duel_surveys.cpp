#include <fmt/format.h>

#include <cmath>
#include <optional>

#include "duel/distances.hpp"
#include "duel/rules.hpp"
#include "duel_parts.hpp"
#include "formats/boards/board_writer.hpp"
#include "measure.hpp"
#include "support/counter_solver.hpp"

namespace catmouse::bench {
namespace {

std::vector<Map> small_maps(const Maps& maps) {
  return {maps.get("room-64-64-8", 2, 3, {57, 9}), maps.get("random-64-64-10", 2, 2, {20, 58}),
          maps.get("warehouse-10-20-10-2-1", 2, 4, {2, 12}),
          maps.get("maze-128-128-2", 1, 1, {46, 8}), maps.get("maze-128-128-2", 1, 2, {9, 110})};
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
  const double baseline = best_seconds(2, [&] { expected = baseline_survey(map.arena); });
  const double fast = best_seconds(
      25, [&] { wins = duel::survey(map.arena, Side::mouse, {.threads = 2}).mouse_wins; });
  require(wins == expected, "the survey differs from the baseline's");
  print_ratio("Survey of " + map.title, baseline, fast);
  return baseline / fast;
}

/// Runs a command once on the game, and prints what it took.
ProcessCost measure_command(const std::string& command, const std::string& title,
                            const duel::Game& game, const std::string& memory) {
  const TemporaryFile file(formats::to_board_text(game));
  ProcessCost cost = run_program(
      1, {"duel", command, "--json", "--threads", "2", "--memory-limit", memory, file.path()});
  fmt::print("{:<68} {:>9}, {:>9}\n", fmt::format("duel {} under {}: {}", command, memory, title),
             duration_text(cost.seconds), byte_size(cost.peak_bytes));
  std::fflush(stdout);
  return cost;
}

/// A survey ignores the players, but board text needs a cell for each.
ProcessCost measure_large_survey(const Map& map, const std::string& memory) {
  const Limits limits;
  Budget budget(limits);
  const duel::Distances near(map.arena.grid, map.arena.food, 1, {}, budget);
  const auto cell = [&](int rank) {
    return map.arena.grid.size().cell_at(near.reached().at(rank));
  };
  return measure_command("survey", map.title, {map.arena, {cell(1), cell(2)}}, memory);
}

/// Of the starts where the cat just keeps up with a mouse on that cell, the first that it blocks.
std::optional<duel::Game> blocked_start(const duel::Arena& arena, Cell mouse) {
  const Limits limits;
  Budget budget(limits);
  const duel::Distances mice(arena.grid, arena.food, arena.mouse_jump, mouse, budget);
  const duel::Distances cats(arena.grid, arena.food, arena.cat_jump, {}, budget);
  for (const int index : cats.reached()) {
    const duel::Game game{arena, {mouse, arena.grid.size().cell_at(index)}};
    if (cats.at_index(index) != mice[mouse]) continue;
    if (duel::solve(game).reason == duel::Reason::blocked) return game;
  }
  return std::nullopt;
}

}  // namespace

double yardstick_seconds(const Maps& maps) {
  const Map rooms = small_maps(maps).front();
  const double seconds =
      best_seconds(3, [&] { require(baseline_survey(rooms.arena) > 0, "the mouse never wins"); });
  fmt::print("Yardstick, the baseline's survey of {}: {}\n", rooms.title, duration_text(seconds));
  return seconds;
}

void measure_surveys(const Maps& maps) {
  const std::vector<Map> small = small_maps(maps);
  double logarithms = 0;
  for (const Map& map : small) logarithms += std::log(measure_survey(map));
  fmt::print("{:<85}{:>6.0f}x\n", "Surveys, geometric mean", std::exp(logarithms / small.size()));
}

void measure_tiles(const Maps& maps) {
  const Map city = maps.get("Berlin_1_256", 1, 2, {163, 134});
  const ProcessCost plain = measure_large_survey(city, "1G");
  require(measure_large_survey(city, "128M").output == plain.output,
          "the survey on tiles differs from the plain one");
  measure_large_survey(maps.get("maze512-32-9", 1, 2, {91, 508}), "1G");
}

/// A start that the cat wins makes its sweep run longest.
void measure_analyses(const Maps& maps) {
  for (const Map& map : small_maps(maps)) {
    const duel::WinningStart longest = duel::survey(map.arena).longest.value();
    const duel::Game game = blocked_start(map.arena, longest.mouse)
                                .value_or(duel::Game{map.arena, {longest.mouse, longest.cat}});
    measure_command("analyse", map.title, game, "4G");
  }
}

}  // namespace catmouse::bench
