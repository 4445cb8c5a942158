#include "duel_maps.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <stdexcept>

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "formats/boards/board_reader.hpp"
#include "measure.hpp"

namespace catmouse::bench {
namespace {

template <typename IsWall>
Grid grid_with(Size size, IsWall is_wall) {
  Grid grid(size);
  for (int index = 0; index < size.cell_count(); ++index) {
    grid.set_wall(size.cell_at(index), is_wall(size.cell_at(index)));
  }
  return grid;
}

void fill(Grid& grid, Cell corner, Size extent, bool wall) {
  for (int index = 0; index < extent.cell_count(); ++index) {
    const Cell cell = corner + Offset{index / extent.cols, index % extent.cols};
    if (grid.size().contains(cell)) grid.set_wall(cell, wall);
  }
}

Grid rooms(Random& random) {
  Grid grid = grid_with({64, 64}, [](Cell cell) { return cell.row % 8 == 0 || cell.col % 8 == 0; });
  for (int room = 0; room < 64; ++room) {
    const Cell corner{room / 8 * 8, room % 8 * 8};
    grid.set_wall(corner + Offset{0, random.between(1, 7)}, false);
    grid.set_wall(corner + Offset{random.between(1, 7), 0}, false);
  }
  return grid;
}

/// Corridors two cells wide, carved depth first.
Grid maze(Random& random) {
  Grid grid = grid_with({128, 128}, [](Cell) { return true; });
  std::vector<Cell> trail{{1, 1}};
  fill(grid, trail.back(), {2, 2}, false);
  while (!trail.empty()) {
    const Cell from = trail.back();
    std::vector<Offset> ways;
    std::ranges::copy_if(compass, std::back_inserter(ways), [&](Offset way) {
      return grid.size().contains(from + way * 3) && !grid.is_floor(from + way * 3);
    });
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Offset way = ways[random.below(static_cast<int>(ways.size()))];
    for (const int steps : {2, 3}) fill(grid, from + way * steps, {2, 2}, false);
    trail.push_back(from + way * 3);
  }
  return grid;
}

Grid city(int side, Random& random) {
  Grid grid({side, side});
  for (int building = 0; building < 220; ++building) {
    const auto length = [&] { return random.between(side / 64, side / 16); };
    fill(grid, {random.below(side), random.below(side)}, {length(), length()}, true);
  }
  return grid;
}

Cell floor_near_middle(const Grid& grid) {
  const Size size = grid.size();
  const int middle = size.index_of({size.rows / 2, size.cols / 2});
  for (int tried = 0; tried < size.cell_count(); ++tried) {
    const Cell cell = size.cell_at((middle + tried) % size.cell_count());
    if (grid.is_floor(cell)) return cell;
  }
  throw std::runtime_error("the map has no floor");
}

Map map_of(std::string name, const Grid& grid, int cat_jump, int mouse_jump) {
  return {std::move(name), {grid, floor_near_middle(grid), cat_jump, mouse_jump, std::nullopt}};
}

}  // namespace

std::vector<Map> generated_maps() {
  Random random(1);
  const auto is_shelf = [](Cell cell) {
    return cell.row % 3 != 1 && cell.col > 25 && cell.col < 135 && cell.col % 11 != 3;
  };
  const Grid corridors = maze(random);
  return {map_of("rooms", rooms(random), 2, 3),
          map_of("scatter", grid_with({64, 64}, [&](Cell) { return random.below(10) == 0; }), 2, 2),
          map_of("warehouse", grid_with({63, 161}, is_shelf), 2, 4),
          map_of("maze", corridors, 1, 1),
          map_of("maze", corridors, 1, 2),
          map_of("city", city(256, random), 1, 2),
          map_of("city", city(1024, random), 3, 3)};
}

Map load_map(const std::string& argument) {
  const std::string path = argument.substr(0, argument.find(':'));
  const std::string text = read_file(path);
  const Grid grid =
      formats::BoardReader(formats::bytes_of(text), {.file = path}).next().value().grid;
  Map map = map_of(std::filesystem::path(path).stem(), grid, 1, 2);
  duel::Arena& arena = map.arena;
  if (path != argument &&
      std::sscanf(argument.c_str() + path.size(), ":%d:%d:%d,%d", &arena.cat_jump,
                  &arena.mouse_jump, &arena.food.row, &arena.food.col) != 4) {
    throw std::runtime_error(argument + " is not FILE:CAT_JUMP:MOUSE_JUMP:FOOD_ROW,FOOD_COL");
  }
  return map;
}

}  // namespace catmouse::bench
