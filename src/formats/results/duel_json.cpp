#include "formats/results/duel_json.hpp"

#include "duel/rules.hpp"
#include "duel/settings.hpp"
#include "formats/results/result_json.hpp"

namespace catmouse::formats {
namespace {

std::string finish(JsonWriter& json, const duel::Arena& arena, Side to_move) {
  const duel::Game rules{{{}, {}, arena.cat_jump, arena.mouse_jump, arena.turn_limit},
                         {.to_move = to_move}};
  return end_result(json, duel::settings().in_force(rules));
}

void write_reason(JsonWriter& json, std::optional<duel::Reason> reason) {
  json.field("reason", reason ? std::optional(duel::to_text(*reason)) : std::nullopt);
}

void write_forced(JsonWriter& json, std::optional<duel::Forced> forced) {
  json.key("forced");
  if (forced) {
    json.begin_object().field("by", forced->by).field("turns", forced->turns).end_object();
  } else {
    json.value(nullptr);
  }
}

void write_line(JsonWriter& json, const std::vector<duel::Move>& line) {
  json.key("line").begin_array();
  for (const duel::Move& move : line) {
    json.begin_object().field("by", move.by).field("to", move.to).end_object();
  }
  json.end_array();
}

void write_solution(JsonWriter& json, const duel::Solution& solution) {
  json.field("winner", solution.winner);
  if (solution.winner == Side::mouse) {
    json.field("turns", solution.line.size()).field("reason", nullptr);
    write_line(json, solution.line);
  } else {
    write_reason(json.field("turns", nullptr), solution.reason);
    json.field("line", nullptr);
  }
}

}  // namespace

std::string to_json(const duel::Game& game, const duel::Solution& solution, std::string_view id) {
  JsonWriter json = begin_result(GameKind::duel, id);
  write_solution(json, solution);
  if (solution.gave_up) write_gave_up(json, *solution.gave_up);
  return finish(json, game.arena, game.start.to_move);
}

std::string to_json(const duel::Game& game, const duel::Analysis& analysis, std::string_view id) {
  JsonWriter json = begin_result(GameKind::duel, id);
  write_reason(json.field("winner", analysis.winner), analysis.reason);
  write_forced(json, analysis.forced);
  json.key("legal_moves").begin_array();
  for (const duel::MoveValue& move : analysis.legal_moves) {
    write_forced(json.begin_object().field("to", move.to), move.forced);
    json.end_object();
  }
  json.end_array();
  if (analysis.forced) {
    write_line(json, analysis.line);
  } else {
    json.field("line", nullptr);
  }
  json.field("winning_mouse_starts", analysis.winning_mouse_starts);
  json.field("winning_cat_starts", analysis.winning_cat_starts);
  return finish(json, game.arena, game.start.to_move);
}

std::string to_json(const duel::Game& game, const duel::MinimaxResult& result,
                    std::string_view id) {
  JsonWriter json = begin_result(GameKind::duel, id);
  json.field("winner", result.winner).field("states", result.states);
  return finish(json, game.arena, game.start.to_move);
}

std::string to_json(const duel::Arena& arena, Side to_move, const duel::Survey& survey,
                    std::string_view id) {
  JsonWriter json = begin_result(GameKind::duel, id);
  json.field("starts", survey.starts).field("mouse_wins", survey.mouse_wins);
  json.field("past_limit", survey.past_limit).key("longest");
  if (const auto& longest = survey.longest) {
    json.begin_object().field("turns", longest->turns).field("mouse", longest->mouse);
    json.field("cat", longest->cat).end_object();
  } else {
    json.value(nullptr);
  }
  return finish(json, arena, to_move);
}

std::string to_json(const duel::Arena& arena, Side to_move, const GaveUp& gave_up,
                    std::string_view id) {
  JsonWriter json = begin_result(GameKind::duel, id);
  if (const auto* solved = dynamic_cast<const duel::AnalysisGaveUp*>(&gave_up)) {
    write_solution(json, solved->solution());
  } else {
    json.field("winner", nullptr);
  }
  write_gave_up(json, gave_up);
  return finish(json, arena, to_move);
}

}  // namespace catmouse::formats
