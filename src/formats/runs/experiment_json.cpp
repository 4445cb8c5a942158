#include "formats/runs/experiment_json.hpp"

#include "core/text.hpp"
#include "formats/results/result_json.hpp"
#include "hunt/settings.hpp"

namespace catmouse::formats {
namespace {

std::string to_json(const lab::Setup& setup, const lab::Combination& combination,
                    const lab::Tally& tally) {
  JsonWriter json = begin_result(GameKind::hunt, "");
  json.field("size", to_text(combination.size));
  json.field("cats", setup.cats).field("mice", setup.mice).field("cheeses", setup.cheeses);
  json.field("mouse_speed", combination.mouse_speed).field("seed", setup.seed);
  json.field("count", setup.count).field("search", combination.search);
  json.field("time_limit", setup.time_limit).field("memory_limit", setup.memory_limit);
  json.field("node_limit", setup.node_limit).field("tree", setup.tree);
  json.field("won", tally.won).field("lost", tally.lost).field("given_up", tally.gave_up);
  json.field("optimal_share", tally.optimal.mean());
  write_sample(json, "expanded", tally.expanded);
  write_sample(json, "generated", tally.generated);
  write_sample(json, "moves", tally.moves);
  write_sample(json, "cheese_eaten", tally.cheese_eaten);
  write_sample(json, "seconds", tally.seconds);
  return end_result(json, hunt::settings().in_force({.mouse_speed = combination.mouse_speed,
                                                     .readings = setup.readings}));
}

}  // namespace

void write_sample(JsonWriter& json, std::string_view name, const lab::Sample& sample) {
  json.key(name).begin_object().field("games", sample.count()).field("mean", sample.mean());
  json.field("deviation", sample.deviation()).end_object();
}

std::string to_json_lines(const lab::Results& results) {
  std::string lines;
  for (const auto& [setup, tallies] : results.by_setup()) {
    for (const auto& [combination, tally] : tallies) lines += to_json(setup, combination, tally);
  }
  return lines;
}

}  // namespace catmouse::formats
