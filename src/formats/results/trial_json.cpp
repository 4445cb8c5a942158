#include "formats/results/trial_json.hpp"

#include <array>

#include "formats/results/result_json.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {

std::string trial_json(GameKind game, const lab::Score& score, const lab::Exhibit& exhibit,
                       const std::function<void(JsonWriter&)>& add_fields) {
  constexpr std::array faults{"wrong",       "unreadable", "illegal",
                              "not-optimal", "ended",      "timed-out"};
  JsonWriter json = begin_result(game, "");
  json.field("passed", !score.failure).field("tried", score.tried).field("failed", score.failed);
  if (add_fields) add_fields(json);
  if (!score.failure) return json.field("failure", nullptr).end_object().take_line();
  const lab::Failure& failure = *score.failure;
  json.key("failure").begin_object().key("board").raw(trimmed(exhibit.board, "\n"));
  json.key("want").raw(exhibit.want).field("got", failure.got);
  json.field("fault", faults.at(static_cast<std::size_t>(failure.fault)));
  json.field("problem", failure.problem).field("errors", failure.errors);
  json.field("only_among_others", failure.only_among_others).field("hint", exhibit.hint);
  return json.end_object().end_object().take_line();
}

}  // namespace catmouse::formats
