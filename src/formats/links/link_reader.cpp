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

/// Several times what the page writes for its largest board.
constexpr std::size_t longest_link = std::size_t{1} << 20U;

void play_turns(const auto& game, const NumberLists& moves, Board& board) {
  turns::Match match(turns::rules_of(game));
  for (const auto& to : moves) match.move_piece(match.setup().place_at(to));
  if (!match.begun().empty()) throw InputError("they stop within the cats' turn");
  if (match.winner() && !match.ending()) throw InputError("they use up the turn limit");
  const auto place = [&](Side side, std::vector<Cell>& cells, std::vector<std::string>* typed) {
    for (std::size_t piece = 0; const int at : pieces_of(match.position(), side)) {
      if (typed != nullptr) typed->at(piece++) = typed_vertex(*board.graph, at);
      if (typed == nullptr) cells.at(piece++) = board.grid.size().cell_at(at);
    }
  };
  place(Side::mouse, board.pieces.mice, board.graph ? &board.graph->pieces.mice : nullptr);
  place(Side::cat, board.pieces.cats, board.graph ? &board.graph->pieces.cats : nullptr);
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
  to_hunt(board);
}

Board board_on_show(Link link) try {
  const auto game = stated_game(link.board.settings);
  // A hunt's other modes show its start.
  if (link.moves.empty() || (game == GameKind::hunt && link.mode != "play")) return link.board;
  if (game == GameKind::duel) play_turns(to_duel(link.board), link.moves, link.board);
  if (game == GameKind::pursuit) play_turns(to_pursuit(link.board).game, link.moves, link.board);
  if (game == GameKind::hunt) play_hunt(link.moves, link.board);
  return link.board;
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
