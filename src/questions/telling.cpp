#include "questions/telling.hpp"

#include "duel/settings.hpp"
#include "formats/results/result_json.hpp"
#include "hunt/settings.hpp"
#include "pursuit/settings.hpp"
#include "questions/proving.hpp"

namespace catmouse::questions {
namespace {

using formats::GameKind;

struct Rules {
  GameKind game;
  Settings in_force;
};

Rules rules_of(const duel::Game& game) { return {GameKind::duel, duel::settings().in_force(game)}; }

Rules rules_of(const formats::SurveyInput& input) {
  return rules_of(duel::Game{input.arena, {.to_move = input.to_move}});
}

Rules rules_of(const hunt::State& state) {
  const hunt::Game game{.mouse_speed = state.rules.mouse_speed, .readings = state.rules.readings};
  return {GameKind::hunt, hunt::settings().in_force(game)};
}

Rules rules_of(const formats::NamedPursuit& named) {
  return {GameKind::pursuit, pursuit::settings().in_force(named.game)};
}

std::string json_of(const Asking& asking, const Telling& telling,
                    const std::optional<GaveUp>& gave_up) {
  const Rules rules = std::visit([](const auto& game) { return rules_of(game); }, asking.subject);
  formats::JsonWriter json = formats::begin_result(rules.game, asking.id);
  const auto* named = std::get_if<formats::NamedPursuit>(&asking.subject);
  if (named != nullptr && !named->graph6.empty()) json.field("graph6", named->graph6);
  telling.fields(json);
  if (gave_up) formats::write_gave_up(json, *gave_up);
  formats::write_warnings(json, asking.warnings);
  return formats::end_result(json, rules.in_force);
}

std::string sentence_of(const Telling& telling) {
  if (telling.sentence) return telling.sentence();
  const std::string text = telling.text ? telling.text({}) : "";
  return text.substr(0, text.find('\n'));
}

}  // namespace

Reply tell(const Asking& asking, const Telling& telling) {
  const Wants& wants = asking.manner.wants;
  Reply reply{.gave_up = telling.gave_up};
  if (wants.proof && !reply.gave_up) reply.gave_up = stream_proof(asking, telling.start);
  if (wants.json) reply.json = json_of(asking, telling, reply.gave_up);
  if (wants.sentence) reply.sentence = sentence_of(telling);
  if (wants.text && telling.text) reply.text = telling.text(asking.manner.terminal);
  if (wants.verdict) reply.verdict.append(telling.verdict) += '\n';
  if (wants.picture && telling.picture) reply.picture = telling.picture();
  return reply;
}

}  // namespace catmouse::questions
