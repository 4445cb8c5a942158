#include "formats/results/pursuit_json.hpp"

#include <span>

#include "core/text.hpp"
#include "formats/results/result_json.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {
namespace {

std::string finish(JsonWriter& json, const NamedPursuit& named) {
  return end_result(json, pursuit::settings().in_force(named.game));
}

void write_places(JsonWriter& json, const NamedPursuit& named, std::span<const int> places) {
  json.begin_array();
  for (const int place : places) write_place(json, named, place);
  json.end_array();
}

JsonWriter begin_solution(const NamedPursuit& named, const pursuit::Solution& solution,
                          std::string_view id) {
  JsonWriter json = begin_result(GameKind::pursuit, id);
  write_value(json, solution.forced);
  json.key("line");
  if (!solution.forced) return json.value(nullptr);
  json.begin_array();
  for (const pursuit::Move& move : solution.line) {
    write_places(json.begin_object().field("by", move.by).key("to"), named, move.to);
    json.end_object();
  }
  return json.end_array();
}

}  // namespace

void write_place(JsonWriter& json, const NamedPursuit& named, int place) {
  if (const auto* grid = std::get_if<Grid>(&named.game.arena.board)) {
    json.value(grid->size().cell_at(place));
  } else if (named.names.empty()) {
    json.value(place);
  } else {
    json.value(named.names.at(place));
  }
}

void write_value(JsonWriter& json, std::optional<pursuit::Forced> forced) {
  json.field("winner", forced ? catmouse::to_text(forced->by) : "standoff");
  json.field("turns", forced ? std::optional(forced->turns) : std::nullopt);
}

std::string to_json(const NamedPursuit& named, const pursuit::Solution& solution,
                    std::string_view id) {
  JsonWriter json = begin_solution(named, solution, id);
  return finish(json, named);
}

std::string to_json(const NamedPursuit& named, const pursuit::Analysis& analysis,
                    std::string_view id) {
  JsonWriter json = begin_solution(named, analysis, id);
  json.key("legal_moves").begin_array();
  for (const pursuit::MoveValue& move : analysis.legal_moves) {
    write_places(json.begin_object().key("to"), named, move.to);
    write_value(json, move.forced);
    json.end_object();
  }
  return finish(json.end_array(), named);
}

std::string to_json(const NamedPursuit& named, const GaveUp& gave_up, std::string_view id) {
  JsonWriter json = begin_result(GameKind::pursuit, id);
  write_gave_up(json.field("winner", nullptr), gave_up);
  return finish(json, named);
}

std::string number_json(const NamedPursuit& named, std::optional<int> cats,
                        const std::optional<pursuit::Capture>& capture, std::string_view id) {
  JsonWriter json = begin_result(GameKind::pursuit, id);
  if (cats) json.field("cats", *cats);
  if (!cats) json.field("number", capture.value().start.size());
  json.field("caught", capture.has_value());
  if (capture) {
    write_places(json.field("rounds", capture->rounds).key("start"), named, capture->start);
  } else {
    json.field("rounds", nullptr).field("start", nullptr);
  }
  return finish(json, named);
}

std::string number_json(const NamedPursuit& named, std::optional<int> cats, const GaveUp& gave_up,
                        std::string_view id) {
  JsonWriter json = begin_result(GameKind::pursuit, id);
  const auto* proved = dynamic_cast<const pursuit::NumberGaveUp*>(&gave_up);
  const std::optional<int> number = proved && !cats ? proved->number() : std::nullopt;
  if (cats) json.field("cats", *cats);
  if (!cats) json.field("number", number).field("more_than", proved ? proved->more_than() : 0);
  json.field("caught", number ? std::optional(true) : std::nullopt);
  write_gave_up(json.field("rounds", nullptr).field("start", nullptr), gave_up);
  return finish(json, named);
}

std::uint64_t NumberTally::total() const {
  std::uint64_t sum = unknown;
  for (const auto& [number, count] : counts) sum += count;
  return sum;
}

std::string to_json(const NumberTally& tally) {
  JsonWriter json;
  json.begin_object().field("graphs", tally.total()).key("counts").begin_object();
  for (const auto& [number, count] : tally.counts) json.field(std::to_string(number), count);
  json.end_object();
  if (tally.unknown > 0) json.field("unknown", tally.unknown);
  return json.end_object().take_line();
}

}  // namespace catmouse::formats
