#include "cli/duel_job.hpp"

#include "formats/results/duel_json.hpp"

namespace catmouse::cli {

Answer duel_gave_up(const duel::Arena& arena, Side to_move, const GaveUp& gave_up,
                    OutputStyle style, const std::string& id) {
  Answer answer{.gave_up = gave_up};
  if (style == OutputStyle::json) answer.text = formats::to_json(arena, to_move, gave_up, id);
  if (style == OutputStyle::verdict) answer.text = "unknown\n";
  return answer;
}

}  // namespace catmouse::cli
