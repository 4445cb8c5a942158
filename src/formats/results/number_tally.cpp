#include "formats/results/number_tally.hpp"

#include "formats/text/json_writer.hpp"

namespace catmouse::formats {

std::uint64_t NumberTally::total() const {
  std::uint64_t sum = unknown;
  for (const auto& [number, count] : counts) sum += count;
  return sum;
}

std::string to_json(const NumberTally& tally) {
  JsonWriter json;
  json.begin_object().field("graphs", tally.total()).key("counts").begin_object();
  for (const auto& [number, count] : tally.counts) {
    const char* const verdict = number == 0 ? "false" : "true";
    json.field(tally.cats ? verdict : std::to_string(number), count);
  }
  json.end_object();
  if (tally.unknown > 0) json.field("unknown", tally.unknown);
  return json.end_object().take_line();
}

}  // namespace catmouse::formats
