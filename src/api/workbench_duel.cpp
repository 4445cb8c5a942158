#include "api/workbench_routes.hpp"
#include "core/budget.hpp"
#include "duel/match.hpp"
#include "duel/race.hpp"
#include "duel/rules.hpp"
#include "formats/boards/games.hpp"
#include "formats/results/duel_json.hpp"
#include "formats/text/json_writer.hpp"

namespace catmouse::api {
namespace {

using formats::JsonWriter;

/// How many jumps each player is from the food, which explains most verdicts.
void write_race(JsonWriter& json, const duel::Game& game, const Limits& limits) {
  Budget budget(limits);
  const duel::RaceBounds race = duel::Race(game, budget).bounds();
  const bool cat_has_way = race.cat_jumps != duel::Distances::unreached;
  json.key("race").begin_object().field("mouse", race.mouse_jumps);
  json.field("cat", cat_has_way ? std::optional(race.cat_jumps) : std::nullopt).end_object();
}

void write_result(JsonWriter& json, const duel::Game& game, const auto& result,
                  const Limits& limits) {
  json.key("result").raw(formats::to_json(game, result, {}));
  if (!result.reason || result.reason == duel::Reason::outrun) write_race(json, game, limits);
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
  const auto [board, extras] = read_workbench_task(body);
  duel::Match match(formats::to_duel(board));
  for (const Cell to : extras.moves) match.play(to);

  JsonWriter json;
  json.begin_object().field("ended", match.winner());
  if (!match.winner()) {
    const duel::Game game = match.remainder();
    json.field("turnsLeft", game.arena.turn_limit);
    json.field("legal", duel::legal_moves(game.arena, game.start));
    if (extras.want == "solution") write_result(json, game, duel::solve(game, limits), limits);
    if (extras.want == "analysis") {
      const duel::Analysis analysis = duel::analyse(game, limits);
      write_result(json, game, analysis, limits);
      json.field("spoiled", spoiled_moves(game.arena, analysis));
    }
  }
  return {.json = json.end_object().take_line()};
}

}  // namespace catmouse::api
