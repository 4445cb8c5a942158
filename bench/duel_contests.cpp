#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <sstream>

#include "core/random.hpp"
#include "duel/race.hpp"
#include "duel/rules.hpp"
#include "duel_parts.hpp"
#include "formats/boards/board_writer.hpp"
#include "measure.hpp"

namespace catmouse::bench {
namespace {

/// A refusal stops the benchmark, as any exit code but 0 does.
ProcessCost solve_once(const duel::Game& game, const std::string& memory) {
  const TemporaryFile file(formats::to_board_text(game));
  return run_program(
      1, {"duel", "solve", "--json", "--threads", "2", "--memory-limit", memory, file.path()});
}

void print_spread(const std::string& work, std::vector<ProcessCost> costs, double yardstick) {
  std::ranges::sort(costs, {}, &ProcessCost::seconds);
  const auto shown = [&](double seconds) {
    return fmt::format("{} ({:.2f} yardsticks)", duration_text(seconds), seconds / yardstick);
  };
  const double median =
      (costs[(costs.size() - 1) / 2].seconds + costs[costs.size() / 2].seconds) / 2;
  fmt::print("{}: {} starts, median {}, worst {}, at most {}\n", work, costs.size(), shown(median),
             shown(costs.back().seconds),
             byte_size(std::ranges::max(costs, {}, &ProcessCost::peak_bytes).peak_bytes));
  std::fflush(stdout);
}

std::istream& operator>>(std::istream& in, Cell& cell) {
  return (in >> cell.row).ignore() >> cell.col;
}

void deal_pieces(duel::Game& game, Random& random) {
  const Grid& grid = game.arena.grid;
  do {
    for (Cell* cell : {&game.arena.food, &game.start.mouse, &game.start.cat}) {
      do {
        *cell = grid.size().cell_at(random.below(grid.size().cell_count()));
      } while (!grid.is_floor(*cell));
    }
  } while (duel::ending(game.arena, game.start));
}

bool has_long_jumps(const duel::Arena& arena) { return arena.cat_jump > 3; }

bool is_contested(const duel::Game& game) {
  const Limits limits;
  Budget budget(limits);
  const duel::Race race(game, budget);
  return !race.bounds().loss() && !race.safe_line();
}

}  // namespace

void measure_contests(const Maps& maps) {
  if (!maps.are_public()) return fmt::print("The listed contests need a folder of the maps.\n");
  const double yardstick = yardstick_seconds(maps);
  std::istringstream lines(read_file(CATMOUSE_DUEL_STARTS));
  std::string name;
  std::getline(lines, name);
  std::map<std::string, std::vector<ProcessCost>> costs;
  duel::Arena arena;
  duel::Position start;
  std::string turns;
  while (lines >> name >> arena.cat_jump >> arena.mouse_jump >> arena.food >> start.mouse >>
         start.cat >> turns) {
    const Map map = maps.get(name, arena.cat_jump, arena.mouse_jump, arena.food);
    const bool delayed = has_long_jumps(arena) && turns != "null";
    const std::string memory = delayed ? "2G" : "512M";
    const std::string kind = delayed ? "Long jumps, delayed wins" : "Long jumps, blocked";
    const ProcessCost& cost =
        costs[fmt::format("{} under {}", has_long_jumps(arena) ? kind : name, memory)].emplace_back(
            solve_once({map.arena, start}, memory));
    require(cost.output.find("\"turns\":" + turns + ",") != std::string::npos,
            "a contest's length is not the one listed");
  }
  for (const auto& [group, of_group] : costs) print_spread(group, of_group, yardstick);
  std::vector<ProcessCost> large = costs["maze512-32-9 under 512M"];
  std::ranges::copy(costs["Berlin_0_1024 under 512M"], std::back_inserter(large));
  print_spread("The two large maps", large, yardstick);
}

void measure_starts(const Maps& maps) {
  const double yardstick = yardstick_seconds(maps);
  for (const int cat_jump : {1, 2, 3, 7, 9}) {
    const Map map = maps.get("Berlin_0_1024", cat_jump, cat_jump + 1, {});
    Random random(cat_jump);
    duel::Game game{map.arena};
    const std::string memory = has_long_jumps(map.arena) ? "2G" : "1G";
    std::vector<ProcessCost> all;
    std::vector<ProcessCost> contested;
    while (all.size() < 200) {
      deal_pieces(game, random);
      all.push_back(solve_once(game, memory));
      if (is_contested(game)) contested.push_back(all.back());
    }
    print_spread(map.title + ", under " + memory, all, yardstick);
    if (!contested.empty()) print_spread("  those that the race leaves open", contested, yardstick);
  }
}

}  // namespace catmouse::bench
