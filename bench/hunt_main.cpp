// Measures the hunt's searches against plain ones. Arguments are files of packs, which take the
// place of the generated boards of 6 cats and 10 mice.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <iterator>
#include <stdexcept>

#include "../tests/support/plain_hunt.hpp"
#include "../tests/support/plain_reach.hpp"
#include "catmouse/read.hpp"
#include "core/machine.hpp"
#include "formats/boards/board_writer.hpp"
#include "hunt/settings.hpp"
#include "lab/boards.hpp"
#include "measure.hpp"

namespace catmouse::bench {
namespace {

using hunt::Game;
using Costs = std::vector<std::optional<hunt::Cost>>;

/// The boards that `hunt generate` prints.
std::vector<Game> deal(const lab::HuntRecipe& recipe, int count, std::uint64_t seed = 1) {
  std::vector<Game> games;
  for (int number = 1; number <= count; ++number) {
    games.push_back(lab::random_hunt(recipe, seed, number));
  }
  return games;
}

std::string text_of(const std::vector<Game>& games) {
  std::string text;
  for (const Game& game : games) text += formats::to_board_text(game) + '\n';
  return text;
}

struct Measurement {
  double seconds = 0;
  std::uint64_t expanded = 0;
  Costs costs;
};

Measurement solve_all(const std::vector<Game>& games, const char* search, int runs,
                      int threads = 1) {
  Measurement measured;
  const double seconds = best_seconds(runs, [&] {
    measured = {};
    for (const Game& game : games) {
      const hunt::Solution solution = hunt::solve(game, {search}, {.threads = threads});
      require(!solution.gave_up, "a search gave up");
      measured.expanded += solution.expanded;
      measured.costs.push_back(solution.chase ? std::optional(solution.chase->cost) : std::nullopt);
    }
  });
  measured.seconds = seconds;
  return measured;
}

void measure_breadth_first() {
  const std::vector<Game> games = deal({.size = {50, 50}}, 100);
  std::uint64_t expanded = 0;
  const double baseline = best_seconds(1, [&] {
    for (const Game& game : games) {
      expanded += testing::plain_breadth_first(hunt::start_of(game)).expanded;
    }
  });
  const Measurement fast = solve_all(games, "bfs", 10);
  require(fast.expanded == expanded, "bfs expands other nodes than the plain search");
  print_ratio("bfs, 1 cat, 1 mouse, 50x50, 100 boards", baseline, fast.seconds);
  const TemporaryFile file(text_of(games));
  const ProcessCost process =
      run_program(10, {"hunt", "solve", "--search", "bfs", "--json", "--threads=1", file.path()});
  fmt::print("  {:.1f} million expansions a second, and {:.1f} for the whole process\n",
             expanded / fast.seconds / 1e6, expanded / process.seconds / 1e6);
}

std::string line_of(std::span<const std::vector<Cell>> plan) {
  std::string text;
  for (const std::vector<Cell>& cats : plan) {
    for (const Cell cat : cats) text += fmt::format("{},{} ", cat.row, cat.col);
  }
  return text + '\n';
}

void measure_check(const char* work, const std::vector<Game>& games, const std::string& answers,
                   int files, int exit_code) {
  const TemporaryFile boards(text_of(games));
  const TemporaryFile file(answers);
  std::vector<std::string> arguments{"hunt", "check", "--json", boards.path()};
  arguments.insert(arguments.end(), files, file.path());
  fmt::print("  {:<40}{}\n", work, duration_text(run_program(3, arguments, exit_code).seconds));
}

void measure_checks() {
  std::vector<Game> games = deal({{30, 30}, 2, 3, 8}, 100);
  std::string right;
  std::string cut_short;
  std::string claims;
  for (const Game& game : games) {
    const hunt::Plan plan = hunt::solve(game).chase.value().plan;
    right += line_of(plan);
    cut_short += line_of(std::span(plan).first(std::max<std::size_t>(plan.size() - 1, 1)));
    claims += "none\n";
  }
  fmt::print("hunt check, whole process, 2 cats, 3 mice, 30x30, 100 boards, 10 files:\n");
  measure_check("right plans", games, right, 10, 0);
  measure_check("plans that stop a move short", games, cut_short, 10, 1);
  measure_check("false claims that no plan wins", games, claims, 10, 1);

  games.resize(1);
  hunt::Plan to_and_fro{hunt::solve(games[0]).chase.value().plan.front(), games[0].cats};
  while (to_and_fro.size() < 1'000'000) to_and_fro.push_back(to_and_fro[to_and_fro.size() - 2]);
  measure_check("one wrong plan of a million moves", games, line_of(to_and_fro), 1, 1);
}

void measure_pairs() {
  const std::vector<Game> games = deal({{30, 30}, 2, 2, 8}, 10);
  const Measurement baseline = solve_all(games, "bfs", 1);
  const Measurement fast = solve_all(games, "reach", 20);
  require(fast.costs == baseline.costs, "reach and bfs disagree");
  print_ratio("reach, 2 cats, 2 mice, 30x30, 10 boards", baseline.seconds, fast.seconds);
}

void measure_packs(const std::vector<Game>& games) {
  for (const Game& game : games) {
    require(std::max(game.size.rows, game.size.cols) <= testing::PlainReach::max_side,
            "the plain search takes boards of at most 64x64");
  }
  Costs expected;
  const double baseline = best_seconds(1, [&] {
    for (const Game& game : games) expected.push_back(testing::PlainReach::best_cost(game));
  });
  const Measurement fast = solve_all(games, "reach", 10);
  require(fast.costs == expected, "reach and the plain reach sets disagree");
  print_ratio(fmt::format("reach, packs, {} boards", games.size()), baseline, fast.seconds);
}

void measure_large_board() {
  ProcessCost worst;
  for (const Game& game : deal({.size = {1000, 1000}}, 10)) {
    const TemporaryFile file(formats::to_board_text(game));
    const ProcessCost cost = run_program(3, {"hunt", "solve", "--json", file.path()});
    worst.seconds = std::max(worst.seconds, cost.seconds);
    worst.peak_bytes = std::max(worst.peak_bytes, cost.peak_bytes);
  }
  fmt::print("reach, 1 cat, 1 mouse, 1000x1000, whole process, worst of 10 boards: {}, {:.1f} MB\n",
             duration_text(worst.seconds), worst.peak_bytes / 1e6);
}

/// Prints how many of the games are proved in time, and how long they take.
void measure_proofs(const std::vector<Game>& games, double time_limit) {
  std::vector<double> seconds;
  int proved = 0;
  for (const Game& game : games) {
    const hunt::Solution solution = hunt::solve(game, {}, {.seconds = time_limit});
    seconds.push_back(solution.seconds);
    proved += solution.gave_up ? 0 : 1;
  }
  std::ranges::sort(seconds);
  const Game& game = games.front();
  fmt::print("  {:>2} cats, {} mice, {:>3} cheeses: {} of {} proved, median {}, slowest {}\n",
             game.cats.size(), game.mice.size(), game.cheeses.size(), proved, games.size(),
             duration_text(seconds[seconds.size() / 2]), duration_text(seconds.back()));
  std::fflush(stdout);
}

void measure_largest_packs() {
  fmt::print("reach on 50x50, with 10 s a board:\n");
  for (const auto& [cats, mice] : {std::pair(8, 14), {12, 24}, {Game::max_cats, Game::max_mice}}) {
    measure_proofs(deal({{50, 50}, cats, mice, 4 * mice}, 10), 10);
  }
}

void measure_hardest_packs() {
  fmt::print("reach on 50x50, seeds 1 to 4, with 2 s a board:\n");
  constexpr Size size{50, 50};
  for (const lab::HuntRecipe& recipe : {lab::HuntRecipe{size, 4, 32, 128},
                                        {size, 1, 20, 100},
                                        {size, 2, 24, 96},
                                        {size, 16, 32, 3}}) {
    std::vector<Game> games;
    for (int seed = 1; seed <= 4; ++seed) {
      std::ranges::move(deal(recipe, 10, seed), std::back_inserter(games));
    }
    measure_proofs(games, 2);
  }
}

void measure_readings(std::vector<Game> games) {
  const double usual = solve_all(games, "reach", 20).seconds;
  fmt::print("reach on the same packs under other readings, against {}:\n", duration_text(usual));
  for (const hunt::Readings& readings :
       std::initializer_list<hunt::Readings>{{.cheese_ties = hunt::CheeseTies::first},
                                             {.mouse_target = hunt::MouseTarget::keep},
                                             {.mouse_step = hunt::MouseStep::bearing},
                                             {.after_meal = hunt::AfterMeal::stop},
                                             {.capture = hunt::CaptureTime::either},
                                             {.caught_on_cheese = hunt::CaughtOnCheese::eaten},
                                             {.cat_pass = true},
                                             {.cat_moves = Shape::king()}}) {
    for (Game& game : games) game.readings = readings;
    fmt::print("  {:<28}{:.2f}x the time\n", hunt::spell_readings(readings),
               solve_all(games, "reach", 20).seconds / usual);
  }
}

void measure_threads() {
  const std::vector<Game> games = deal({{50, 50}, 3, 28, 112}, 10);
  const Measurement alone = solve_all(games, "reach", 1);
  const Measurement shared = solve_all(games, "reach", 1, core_count());
  require(shared.expanded == alone.expanded, "the threads changed the search");
  fmt::print("reach, 3 cats, 28 mice, 10 boards: {} on 1 thread, {} on {}\n",
             duration_text(alone.seconds), duration_text(shared.seconds), core_count());
}

}  // namespace
}  // namespace catmouse::bench

int main(int count, char** words) {
  using namespace catmouse::bench;
  try {
    std::vector<Game> packs;
    for (int word = 1; word < count; ++word) {
      const std::vector<Game> games = catmouse::read_hunts(read_file(words[word]));
      packs.insert(packs.end(), games.begin(), games.end());
    }
    if (packs.empty()) packs = deal({{50, 50}, 6, 10, 40}, 20);
    measure_breadth_first();
    measure_pairs();
    measure_packs(packs);
    measure_readings(packs);
    measure_checks();
    measure_large_board();
    measure_largest_packs();
    measure_hardest_packs();
    measure_threads();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "hunt_benchmark: %s\n", error.what());
    return 1;
  }
}
