#include "questions/question.hpp"

#include <stdexcept>
#include <string>

#include "questions/duel.hpp"
#include "questions/explain.hpp"
#include "questions/hunt.hpp"
#include "questions/links.hpp"
#include "questions/pursuit.hpp"
#include "questions/telling.hpp"

namespace catmouse::questions {

std::span<const Question> all() {
  using enum formats::GameKind;
  static const std::vector<Question> table{
      duel_solve(),          duel_analyse(),      duel_explain(),    duel_survey(),
      duel_minimax(),        link_question(duel), hunt_solve(),      link_question(hunt),
      pursuit_solve(),       pursuit_analyse(),   pursuit_explain(), pursuit_number(),
      link_question(pursuit)};
  return table;
}

const Question& find(formats::GameKind game, std::string_view name) {
  for (const Question& question : all()) {
    if (question.game == game && question.name == name) return question;
  }
  throw std::out_of_range("there is no question " + std::string(name));
}

Reply ask(const Question& question, const Asking& asking) {
  try {
    return question.answer(asking);
  } catch (const GaveUp& gave_up) {
    return tell(asking, {.fields = [](formats::JsonWriter& json) { json.field("winner", nullptr); },
                         .gave_up = gave_up});
  }
}

}  // namespace catmouse::questions
