#include "formats/marks/marks_writer.hpp"
#include "formats/marks/search_answers.hpp"
#include "games.hpp"
#include "hunt/rereading.hpp"
#include "hunt/settings.hpp"
#include "keywords.hpp"
#include "lab/marking/marks.hpp"
#include "leaving.hpp"
#include "render/marks_text.hpp"
#include "running.hpp"

namespace catmouse::python {
namespace {

/// Those of the starts, or with none those that `count` and `seed` deal, under the settings.
std::vector<hunt::Game> take_boards(const std::vector<hunt::State>& starts, Keywords& keywords) {
  lab::AssignmentDeal deal{.rules = keywords.take_settings(hunt::settings().all())};
  const nb::handle count = keywords.take("count");
  const nb::handle seed = keywords.take("seed");
  keywords.finish();
  if (starts.empty()) {
    if (count) deal.count = count_of(count, "count", 1);
    if (seed) deal.seed = count_of(seed, "seed");
    return lab::deal_assignment(deal, on_this_thread({}));
  }
  if (count || seed) throw InputError("count and seed deal boards, so they do not go with games");
  std::vector<hunt::Game> boards;
  for (const hunt::State& start : starts) {
    lab::require_markable(boards.emplace_back(hunt::changed(hunt::game_at(start), deal.rules)));
  }
  return boards;
}

/// `ask` takes a start and its question's line. It gives the answer's line and None, or None and
/// why there is none. The marks come as JSON, and as text.
nb::tuple grade_searches(const nb::callable& ask, const std::string& name,
                         const std::vector<std::string>& searches,
                         const std::vector<hunt::State>& starts, nb::handle any_reading,
                         const nb::dict& given) {
  const bool is_lenient = truth_of(any_reading, "any_reading");
  Keywords keywords(given);
  const lab::Assignment assignment{take_boards(starts, keywords), lab::set_searches(searches)};
  const std::vector<std::string> questions = formats::question_lines(assignment);
  std::vector<lab::Response> responses;
  for (std::size_t question = 0; question < questions.size(); ++question) {
    const hunt::Game& board = assignment.boards[assignment.board_of(question)];
    const nb::object said =
        call(ask, nb::cast(hunt::start_of(board)), to_python(questions[question]));
    const nb::object line = said[0];
    const nb::object problem = said[1];
    responses.push_back(line.is_none()
                            ? lab::Response{.problem = std::string(text_of(problem, "why"))}
                            : formats::read_response(text_of(line, "an answer")));
  }
  const lab::Marks marks = lab::mark(assignment, responses, is_lenient, on_this_thread({}));
  return nb::make_tuple(formats::marks_json(name, marks, questions),
                        render::describe(name, marks, questions, is_lenient, {}));
}

}  // namespace

void bind_hunt_marks(nb::module_& module) { module.def("grade", grade_searches); }

}  // namespace catmouse::python
