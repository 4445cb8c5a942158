#include <optional>
#include <vector>

#include "api/request.hpp"
#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "core/budget.hpp"
#include "duel/match.hpp"
#include "duel/race.hpp"
#include "duel/rules.hpp"
#include "duel/solve.hpp"
#include "formats/boards/games.hpp"
#include "formats/results/duel_json.hpp"

namespace catmouse::api {
namespace {

using formats::JsonWriter;

/// How many jumps each player is from the food, which explains most verdicts.
void write_race(JsonWriter& json, const duel::Game& game, Budget& budget) {
  const duel::RaceBounds race = duel::Race(game, budget).bounds();
  const bool cat_has_way = race.cat_jumps != duel::Distances::unreached;
  json.key("race").begin_object().field("mouse", race.mouse_jumps);
  json.field("cat", cat_has_way ? std::optional(race.cat_jumps) : std::nullopt).end_object();
}

void write_result(JsonWriter& json, const duel::Game& game, const auto& result, Budget& budget) {
  json.key("result").raw(formats::to_json(game, result, {}));
  if (!result.reason || result.reason == duel::Reason::outrun) write_race(json, game, budget);
}

/// The moves that force a win for the mouse, but too late for the turn limit.
std::vector<Cell> spoiled_moves(const duel::Arena& arena, const duel::Analysis& analysis) {
  std::vector<Cell> cells;
  for (const auto& [to, forced] : analysis.legal_moves) {
    if (forced && forced->by == Side::mouse && !duel::within_limit(arena, forced->turns)) {
      cells.push_back(to);
    }
  }
  return cells;
}

}  // namespace

Answer view_duel(std::string_view body, const Limits& limits) {
  const PageRequest request = read_page_request(body, formats::GameKind::duel, limits);
  Budget budget(request.limits);
  duel::Match match(formats::to_duel(request.board));
  const std::vector<Cell> played = cells_at(request.board, "played");
  const auto refused = play_each(played.size(), [&](std::size_t index) {
    budget.check();
    match.play(played[index]);
  });

  JsonWriter json;
  json.begin_object().field("ended", match.winner());
  if (match.winner()) return finish(json, refused);
  const duel::Game game = match.remainder();
  json.field("turnsLeft", game.arena.turn_limit);
  json.field("legal", duel::legal_moves(game.arena, game.start));
  if (request.want == "solution") write_result(json, game, duel::solve(game, budget), budget);
  if (request.want == "analysis") {
    const duel::Analysis analysis = duel::analyse(game, budget);
    write_result(json, game, analysis, budget);
    json.field("spoiled", spoiled_moves(game.arena, analysis));
  }
  return finish(json, refused);
}

}  // namespace catmouse::api
