#include "formats/results/hunt_json.hpp"

#include "formats/results/result_json.hpp"
#include "hunt/settings.hpp"

namespace catmouse::formats {
namespace {

std::string finish(JsonWriter& json, const hunt::Game& game) {
  return end_result(json, hunt::settings().in_force(game));
}

void write_cost(JsonWriter& json, hunt::Cost cost) {
  json.field("moves", cost.moves).field("cheese_eaten", cost.cheese_eaten);
}

void write_capture(JsonWriter& json, const hunt::Capture& capture) {
  json.begin_object().field("move", capture.move).field("cat", capture.cat);
  json.field("mice", capture.mice).field("cell", capture.cell).end_object();
}

}  // namespace

void write_solution(JsonWriter& json, const hunt::Solution& solution) {
  json.field("search", solution.search).field("winner", solution.winner);
  if (const auto& chase = solution.chase) {
    write_cost(json.field("optimal", chase->optimal), chase->cost);
    json.field("plan", chase->plan).field("mice", chase->mice);
    json.key("captures").begin_array();
    for (const hunt::Capture& capture : chase->captures) write_capture(json, capture);
    json.end_array();
  } else {
    for (const char* name : {"optimal", "moves", "cheese_eaten", "plan", "mice", "captures"}) {
      json.field(name, nullptr);
    }
  }
  json.field("expanded", solution.expanded).field("generated", solution.generated);
  json.field("seconds", solution.seconds);
  if (solution.gave_up) write_gave_up(json, *solution.gave_up);
}

std::string to_json(std::uint64_t number, const hunt::Expansion& expansion, std::string_view id) {
  JsonWriter json = begin_result(GameKind::hunt, id);
  json.field("expansion", number).field("g", expansion.move);
  json.field("g_cheese", expansion.cheese_eaten);
  if (const auto& h = expansion.estimate) {
    json.field("h", h->moves).field("h_cheese", h->cheese_eaten);
  } else {
    json.field("h", nullptr).field("h_cheese", nullptr);
  }
  const auto& [mice, cheeses, targets] = expansion.state->world;
  json.field("cats", expansion.state->cats).field("mice", mice).field("cheeses", cheeses);
  if (!targets.empty()) json.field("targets", targets);
  return json.end_object().take_line();
}

std::string to_json(const hunt::Game& game, const hunt::Solution& solution, std::string_view id) {
  JsonWriter json = begin_result(GameKind::hunt, id);
  write_solution(json, solution);
  return finish(json, game);
}

}  // namespace catmouse::formats
