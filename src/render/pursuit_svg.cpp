#include "render/pursuit_svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "pursuit/rules.hpp"
#include "render/graph_layout.hpp"
#include "render/svg_board.hpp"

namespace catmouse::render {
namespace {

constexpr int most_drawn_vertices = 200;

/// A board as it is drawn, before its pieces are.
struct Sheet {
  SvgBoard board;
  std::function<Cell(int place)> cell_of;
};

Sheet sheet_of(const pursuit::Board& board, std::span<const std::string> names) {
  if (const auto* grid = std::get_if<Grid>(&board)) {
    return {SvgBoard(*grid), [size = grid->size()](int place) { return size.cell_at(place); }};
  }
  if (!can_draw(board)) {
    throw InputError(fmt::format("a graph is drawn only up to {} vertices", most_drawn_vertices));
  }
  const auto& graph = std::get<Graph>(board);
  const GraphLayout layout = lay_out(graph);
  SvgBoard drawing(layout.size);
  for (int from = 0; from < graph.vertex_count(); ++from) {
    for (const int to : graph.neighbours(from)) {
      const bool one_way = !std::ranges::binary_search(graph.neighbours(to), from);
      if (one_way || from <= to) drawing.add_edge(layout.cells[from], layout.cells[to], one_way);
    }
  }
  for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    drawing.add_vertex(layout.cells[vertex],
                       names.empty() ? std::to_string(vertex) : names[vertex]);
  }
  return {std::move(drawing), [cells = layout.cells](int place) { return cells.at(place); }};
}

}  // namespace

bool can_draw(const pursuit::Board& board) {
  const auto* graph = std::get_if<Graph>(&board);
  return graph == nullptr || graph->vertex_count() <= most_drawn_vertices;
}

std::string cats_svg(const pursuit::Board& board, std::span<const int> cats,
                     std::string_view caption, std::span<const std::string> names) {
  Sheet sheet = sheet_of(board, names);
  for (const int cat : cats) sheet.board.add_figure(sheet.cell_of(cat), Figure::cat);
  return sheet.board.finish(caption);
}

std::string line_svg(const pursuit::Game& game, std::span<const pursuit::Move> line,
                     std::string_view caption, std::span<const std::string> names) {
  auto [board, cell] = sheet_of(game.arena.board, names);
  for (const Side side : {Side::cat, Side::mouse}) {
    const std::span<const int> pieces = pursuit::pieces_of(game.start, side);
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
      std::vector<Cell> route{cell(pieces[piece])};
      for (const pursuit::Move& move : line) {
        if (move.by == side) route.push_back(cell(move.to[piece]));
      }
      board.add_route(route, side);
    }
  }
  for (const int food : game.arena.food) board.add_figure(cell(food), Figure::food);
  board.add_figure(cell(game.start.mouse), Figure::mouse);
  std::vector<Cell> cats;
  for (const int cat : game.start.cats) board.add_figure(cats.emplace_back(cell(cat)), Figure::cat);

  pursuit::Position position = game.start;
  int turn = 0;
  for (const auto& [by, to] : line) {
    ++turn;
    for (std::size_t piece = 0; piece < to.size(); ++piece) {
      if (to[piece] != pursuit::pieces_of(position, by)[piece]) {
        board.add_stop(cell(to[piece]), by, turn);
      }
    }
    position = pursuit::after_move(position, to);
  }
  if (std::ranges::count(position.cats, position.mouse) > 0) {
    board.add_figure(cell(position.mouse), Figure::capture);
  }
  board.add_names(cats, Side::cat);
  return board.finish(caption);
}

}  // namespace catmouse::render
