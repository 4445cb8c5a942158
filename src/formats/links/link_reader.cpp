#include "formats/links/link_reader.hpp"

#include <algorithm>
#include <string>

#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/links/link.hpp"
#include "formats/text/words.hpp"
#include "hunt/match.hpp"
#include "turns/match.hpp"

namespace catmouse::formats {
namespace {

void play_turns(turns::Match match, const NumberLists& moves, Board& board) {
  for (const auto& to : moves) match.move_piece(match.setup().place_at(to));
  if (!match.begun().empty()) throw InputError("they stop within the cats' turn");
  if (match.winner() && !match.ending()) throw InputError("they use up the turn limit");
  const auto place = [&](auto& pieces, const auto& spell) {
    pieces.mice = {spell(match.position().mouse)};
    std::ranges::transform(match.position().cats, pieces.cats.begin(), spell);
  };
  if (board.graph) place(board.graph->pieces, [&](int at) { return match.setup().name_of(at); });
  if (!board.graph) place(board.pieces, [&](int at) { return board.grid.size().cell_at(at); });
  const GameKind kind = stated_game(board.settings).value();
  board.settings.set(*setting_of(kind, "to-move"), to_text(match.position().to_move));
  if (const auto left = match.turns_left()) {
    board.settings.set(*setting_of(kind, "turn-limit"), std::max(*left, 1));
  }
}

void play_hunt(const NumberLists& moves, Board& board) {
  hunt::Match match(to_hunt(board));
  for (const auto& to : moves) match.move_cat({to[0], to[1]});
  if (match.winner()) throw InputError("they end the game");
  if (!match.moved_cats().empty()) throw InputError("they stop within the cats' move");
  if (!match.state().world.targets.empty()) throw InputError("the mice then have targets");
  const hunt::Game game = hunt::game_at(match.state());
  board.pieces = {game.mice, game.cats, game.cheeses};
  to_hunt(board);  // Refuses pieces that share a cell.
}

Board board_on_show(Link link) try {
  const auto game = stated_game(link.board.settings);
  // A hunt's other modes show its start.
  if (link.moves.empty() || (game == GameKind::hunt && link.mode != "play")) return link.board;
  Board& board = link.board;
  if (game == GameKind::duel) {
    play_turns(turns::Match(turns::rules_of(to_duel(board))), link.moves, board);
  } else if (game == GameKind::pursuit) {
    const NamedPursuit named = to_pursuit(board);
    play_turns(turns::Match(turns::rules_of(named.game, named.names)), link.moves, board);
  } else {
    play_hunt(link.moves, board);
  }
  return board;
} catch (const InputError& error) {
  throw InputError(std::string("the link's moves lead to no board: ") + error.what() +
                   "; for its starting board, delete its 'moves' field");
}

}  // namespace

bool is_link(std::string_view line) {
  line = trimmed(line);
  if (line.find("game=") == absent || line.starts_with("//")) return false;
  if (line.find_first_of(" \t\"") != absent) return false;
  take_until(line, '#');
  return (line.starts_with("v=") || line.find("&v=") != absent) && line.find("game=") != absent;
}

Board read_link(Input& input) {
  const Place place{.line = input.text.line()};
  const std::string link(input.text.peek_line(0, longest_link));
  input.text.skip_line();
  input.memory.require(link.size() * memory_a_link_byte);
  try {
    if (link.size() >= longest_link) throw InputError("the link is longer than 1 MiB");
    Board board = board_on_show(parse_link(trimmed(link)));
    board.line = place.line;
    return board;
  } catch (const InputError& error) {
    throw error.at(place);
  }
}

}  // namespace catmouse::formats
