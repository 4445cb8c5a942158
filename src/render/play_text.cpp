#include "render/play_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <vector>

#include "core/text.hpp"
#include "render/hunt_story.hpp"

namespace catmouse::render {
namespace {

using Marks = std::map<Cell, Mark>;

/// A board that does not fit is told in words.
std::string draw(const Grid& grid, const Marks& pieces, std::span<const Cell> moves,
                 const Terminal& terminal) {
  TextBoard board(grid);
  std::vector<std::string> places;
  for (const auto& [cell, mark] : pieces) {
    board.put(cell, mark);
    places.push_back(fmt::format("{} on {}", mark.text, to_text(cell)));
  }
  for (const Cell cell : moves) {
    const auto piece = pieces.find(cell);
    Mark mark = piece == pieces.end() ? Mark{"", Ink::move} : piece->second;
    mark.text.insert(0, 1, '*');
    board.put(cell, mark);
  }
  if (const auto drawn = board.draw(terminal)) return '\n' + *drawn + '\n';
  return fmt::format("\n{}.\n{}{}\n", fmt::join(places, ", "),
                     moves.empty() ? "" : "Legal moves: ", list_cells(moves));
}

Mark piece(char letter, Ink ink, std::size_t index = 0, std::size_t count = 1) {
  return {count == 1 ? std::string(1, letter) : fmt::format("{}{}", letter, index + 1), ink,
          letter};
}

}  // namespace

std::string picture(const hunt::State& state, std::span<const Cell> moves,
                    const Terminal& terminal) {
  Marks pieces;
  for (const Cell cheese : state.world.cheeses) pieces[cheese] = piece('F', Ink::food);
  const auto& mice = state.world.mice;
  for (std::size_t mouse = 0; mouse < mice.size(); ++mouse) {
    if (mice[mouse]) pieces[*mice[mouse]] = piece('M', Ink::mouse, mouse, mice.size());
  }
  for (std::size_t cat = 0; cat < state.cats.size(); ++cat) {
    Mark mark = piece('C', Ink::cat, cat, state.cats.size());
    Mark& there = pieces[state.cats[cat]];
    // A cat can stand on cheese, which the player must not lose sight of.
    if (there.brief == 'F') mark.text += 'F';
    there = mark;
  }
  return draw(Grid(state.size), pieces, moves, terminal);
}

std::string describe_result(const hunt::Match& match) {
  const hunt::State& state = match.state();
  const Side winner = match.winner().value();
  const std::string wins = name_winner(winner, state.cats.size(), state.world.mice.size());
  if (winner == Side::cat) return fmt::format("{} in {}.", wins, cost_text(match.cost()));
  return fmt::format("{}: the last cheese is gone after {}.", wins,
                     counted(match.cost().moves, "move"));
}

std::string list_cells(std::span<const Cell> cells) {
  std::string text;
  for (const Cell cell : cells) text += (text.empty() ? "" : " ") + to_text(cell);
  return text;
}

}  // namespace catmouse::render
