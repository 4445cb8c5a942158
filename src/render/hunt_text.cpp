#include "render/hunt_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "hunt/match.hpp"
#include "render/hunt_story.hpp"

namespace catmouse::render {
namespace {

std::string draw_board(const hunt::Game& game, const hunt::Solution& solution,
                       const Terminal& terminal) {
  if (!solution.winner) return "";
  if (!TextBoard::fits(game.size, terminal)) {
    return "The board is too large to show here; --image FILE.svg draws it.\n\n";
  }
  const HuntStory story(game, solution);
  TextBoard board{Grid(game.size)};
  for (const auto& route : story.mouse_routes) {
    for (const Cell cell : route) board.put(cell, {"o", Ink::mouse});
  }
  for (const auto& route : story.cat_routes) {
    for (std::size_t move = 1; move < route.size(); ++move) {
      board.put(route[move], {std::to_string(move), Ink::cat, static_cast<char>('0' + move % 10)});
    }
  }
  for (const Cell cell : game.cheeses) board.put(cell, {"F", Ink::food});
  for (const Cell cell : story.eaten) board.put(cell, {"f", Ink::food});
  for (const Cell cell : game.mice) board.put(cell, {"M", Ink::mouse});
  for (const Cell cell : game.cats) board.put(cell, {"C", Ink::cat});
  for (const Cell cell : story.captures) board.put(cell, {"X", Ink::capture});
  const std::string_view legend =
      solution.chase ? "C cat, 1 2 3 its moves, M mouse, o its steps, F cheese, f eaten, X capture"
                     : "C cat, M mouse, o its steps if no mouse is caught, f cheese that is eaten";
  return fmt::format("{}{}\n\n", board.draw(terminal).value(), paint(legend, Ink::faint, terminal));
}

/// A table with a row for each move. The mice's columns are left out if they would not fit.
/// `hunt check` reads it back, with the headline above and the counts below.
std::string list_moves(const hunt::Game& game, const hunt::Plan& plan, const Terminal& terminal) {
  const std::size_t width = std::max<std::size_t>(
      game.mice.size() > 1 ? 10 : 7, to_text(Cell{game.size.rows, game.size.cols}).size() + 2);
  const bool with_mice = 6 + width * (game.cats.size() + game.mice.size()) <=
                         static_cast<std::size_t>(terminal.columns);
  std::string text;
  const auto add_column = [&](const std::string& entry) {
    text += fmt::format("{:<{}}", entry, width);
  };
  const auto add_headings = [&](std::string_view piece, std::size_t count) {
    for (std::size_t index = 1; index <= count; ++index) {
      add_column(count == 1 ? std::string(piece) : fmt::format("{} {}", piece, index));
    }
  };
  const auto end_row = [&] { text.erase(text.find_last_not_of(' ') + 1).push_back('\n'); };

  text += "Move  ";
  add_headings("Cat", game.cats.size());
  if (with_mice) add_headings("Mouse", game.mice.size());
  end_row();
  hunt::Match(game).replay(plan, [&](const hunt::Move& move) {
    text += fmt::format("{:>4}  ", move.number);
    for (const Cell cat : move.cats) add_column(to_text(cat));
    for (const hunt::MouseMove& mouse : move.mice) {
      if (with_mice) add_column(mouse.cell ? to_text(*mouse.cell) : "");
    }
    text += events_of(move);
    end_row();
  });
  return text + '\n';
}

}  // namespace

std::string describe(const hunt::Game& game, const hunt::Solution& solution,
                     const Terminal& terminal) {
  return fmt::format("{}\n{}\n{}{}{}: {} expanded, {} generated, in {:.3f} ms.\n",
                     paint(headline(game, solution), Ink::strong, terminal),
                     describe_readings(game.readings), draw_board(game, solution, terminal),
                     solution.chase ? list_moves(game, solution.chase->plan, terminal) : "",
                     solution.search, counted(solution.expanded, "node"),
                     grouped(solution.generated), solution.seconds * 1000);
}

}  // namespace catmouse::render
