#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "api/request.hpp"
#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "core/budget.hpp"
#include "core/geometry.hpp"
#include "formats/results/pursuit_json.hpp"
#include "pursuit/begun_turn.hpp"
#include "pursuit/match.hpp"

namespace catmouse::api {
namespace {

using formats::JsonWriter;
using formats::NamedPursuit;

/// A match, and the places to which the first pieces have gone in the turn that comes next.
struct PursuitInPlay {
  pursuit::Match match;
  std::vector<int> begun;

  void move_piece(int to) {
    if (match.winner()) throw InputError("the game is over");
    const pursuit::Position& position = match.position();
    pursuit::require_next_place(match.arena(), position, begun, to);
    begun.push_back(to);
    if (begun.size() < pursuit::pieces_of(position, position.to_move).size()) return;
    match.play(begun);
    begun.clear();
  }
};

std::optional<Refused> play_places(PursuitInPlay& play, const formats::Board& board,
                                   const Budget& budget) {
  const auto vertices = board.graph ? vertices_at(board, "played") : std::vector<int>();
  const auto cells = board.graph ? std::vector<Cell>() : cells_at(board, "played");
  return play_each(vertices.size() + cells.size(), [&](std::size_t index) {
    budget.check();
    if (board.graph) return play.move_piece(vertices[index]);
    require_inside(board.grid.size(), cells[index], "move");
    play.move_piece(board.grid.size().index_of(cells[index]));
  });
}

/// Each place for the next piece, with the value of the best move that takes it there.
void write_options(JsonWriter& json, const NamedPursuit& named, const pursuit::Analysis& analysis,
                   std::size_t piece) {
  std::vector<bool> listed(pursuit::place_limit(named.game.arena.board));
  json.key("options").begin_array();
  for (const auto& [to, forced] : analysis.legal_moves) {
    if (listed[to[piece]]) continue;
    listed[to[piece]] = true;
    formats::write_place(json.begin_object().key("to"), named, to[piece]);
    formats::write_value(json, forced);
    json.end_object();
  }
  json.end_array();
}

Answer view_number(const PageRequest& request) {
  const NamedPursuit named = formats::to_bare_pursuit(request.board);
  const pursuit::Capture capture = pursuit::capture(named.game.arena, request.limits);
  JsonWriter json;
  return finish(json.begin_object().key("number").raw(formats::number_json(named, {}, capture)));
}

}  // namespace

Answer view_pursuit(std::string_view body, const Limits& limits) {
  const PageRequest request = read_page_request(body, formats::GameKind::pursuit, limits);
  if (request.want == "number") return view_number(request);
  Budget budget(request.limits);
  NamedPursuit named = formats::to_pursuit(request.board);
  PursuitInPlay play{pursuit::Match(named.game)};
  const auto refused = play_places(play, request.board, budget);

  JsonWriter json;
  json.begin_object().field("ended", play.match.winner());
  if (play.match.winner()) return finish(json, refused);
  named.game.start = play.match.position();
  json.key("legal").begin_array();
  for (const int place : pursuit::next_places(named.game.arena, named.game.start, play.begun)) {
    formats::write_place(json, named, place);
  }
  json.end_array();
  if (request.want == "analysis") {
    const pursuit::Analysis analysis = pursuit::analyse(named.game, play.begun, budget);
    const pursuit::Solution& solution = analysis;
    write_options(json.key("result").raw(formats::to_json(named, solution)), named, analysis,
                  play.begun.size());
  }
  return finish(json, refused);
}

}  // namespace catmouse::api
