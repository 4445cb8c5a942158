#include "duel_maps.hpp"

#include <fmt/format.h>

#include <algorithm>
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

/// Corridors of one width, carved depth first.
Grid maze(int side, int width, Random& random) {
  const int pitch = width + 1;
  Grid grid = grid_with({side, side}, [](Cell) { return true; });
  std::vector<Cell> trail{{1, 1}};
  fill(grid, trail.back(), {width, width}, false);
  while (!trail.empty()) {
    const Cell from = trail.back();
    std::vector<Offset> ways;
    std::ranges::copy_if(compass, std::back_inserter(ways), [&](Offset way) {
      return grid.size().contains(from + way * pitch) && !grid.is_floor(from + way * pitch);
    });
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Offset way = ways[random.below(static_cast<int>(ways.size()))];
    for (const int steps : {width, pitch}) fill(grid, from + way * steps, {width, width}, false);
    trail.push_back(from + way * pitch);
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

Grid stand_in(const std::string& name) {
  Random random(1);
  const auto is_shelf = [](Cell cell) {
    return cell.row % 3 != 1 && cell.col > 25 && cell.col < 135 && cell.col % 11 != 3;
  };
  if (name.starts_with("room")) return rooms(random);
  if (name.starts_with("warehouse")) return grid_with({63, 161}, is_shelf);
  if (name.starts_with("maze512")) return maze(512, 32, random);
  if (name.starts_with("maze")) return maze(128, 2, random);
  if (name.starts_with("Berlin")) return city(name.ends_with("1024") ? 1024 : 256, random);
  return grid_with({64, 64}, [&](Cell) { return random.below(10) == 0; });
}

Cell floor_from(const Grid& grid, Cell cell) {
  const Size size = grid.size();
  for (int tried = 0; tried < size.cell_count(); ++tried) {
    const Cell next = size.cell_at((size.index_of(cell) + tried) % size.cell_count());
    if (grid.is_floor(next)) return next;
  }
  throw std::runtime_error("the map has no floor");
}

Grid read_map(const std::string& path) {
  const std::string text = read_file(path);
  return formats::BoardReader(formats::bytes_of(text), {.file = path}).next().value().grid;
}

}  // namespace

Map Maps::get(const std::string& name, int cat_jump, int mouse_jump, Cell food) const {
  const Grid grid = are_public() ? read_map(folder_ + "/" + name + ".map") : stand_in(name);
  return {
      fmt::format("{}{}, jumps {} and {}", are_public() ? "" : "mock ", name, cat_jump, mouse_jump),
      {grid, floor_from(grid, food), cat_jump, mouse_jump, std::nullopt}};
}

}  // namespace catmouse::bench
