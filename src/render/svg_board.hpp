#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "catmouse/grid.hpp"

namespace catmouse::render {

enum class Figure : std::uint8_t { mouse, cat, food, eaten_food, capture };

/// A board as an SVG picture. Later additions are drawn over earlier ones.
class SvgBoard {
 public:
  explicit SvgBoard(const Grid& grid);
  /// A blank sheet of that many cells, for a graph.
  explicit SvgBoard(Size size) : size_(size) {}

  /// Fills the chosen cells with a CSS colour.
  void paint(std::string_view colour, const std::function<bool(Cell)>& chosen);
  void add_edge(Cell from, Cell to, bool one_way);
  void add_vertex(Cell cell, std::string_view name);

  /// A path through the cells: solid for a mouse, dashed for a cat.
  void add_route(std::span<const Cell> cells, Side side);
  /// A small numbered stop on a route. Left out on a board too large to read it.
  void add_stop(Cell cell, Side side, int number);
  void add_figure(Cell cell, Figure figure);
  /// Tags the figures on these cells "C1", "C2"... or "M1"..., if there are several.
  void add_names(std::span<const Cell> pieces, Side side);

  /// The whole document, with a caption under the board.
  std::string finish(std::string_view caption) const;

 private:
  void add_coordinates();
  bool is_detailed() const;
  /// How much larger than a cell the figures and routes are, so that they show on a large map.
  double magnification() const;

  Size size_;
  /// In units of one cell, with the top left corner of the board at 0,0.
  std::string body_;
};

}  // namespace catmouse::render
