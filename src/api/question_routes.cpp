#include "api/question_routes.hpp"

#include <string>
#include <utility>
#include <vector>

#include "api/request.hpp"
#include "core/budget.hpp"
#include "formats/results/result_json.hpp"

namespace catmouse::api {

Answer answer_question(const questions::Question& question, std::string_view body,
                       const Limits& limits) {
  std::vector<std::string_view> keys;
  keys.reserve(question.options.size());
  for (const questions::Option& option : question.options) keys.push_back(option.key);
  Request request = read_request(body, question.game, keys, limits);

  Budget whole_request(request.limits);
  Limits each = request.limits;
  std::string lines;
  for (std::size_t index = 0; index < request.boards.size(); ++index) {
    const formats::Board& board = request.boards[index];
    if (index > 0) whole_request.check();
    each.memory_bytes = whole_request.room();
    each.seconds_spent = board.reading_seconds;
    try {
      questions::Reply reply =
          questions::ask(question, {.subject = question.subject_of(board, {}),
                                    .manner = {options_at(board, question), {.json = true}},
                                    .limits = each,
                                    .id = board.id,
                                    .warnings = request.warnings[index]});
      if (reply.gave_up) return refusal(*reply.gave_up, std::move(reply.json));
      // The lines are copied as they grow, and once more to be sent.
      whole_request.claim(2 * std::uint64_t{reply.json.size()});
      lines += reply.json;
    } catch (const InputError& error) {
      return {Status::bad_request, formats::error_json(error.at({.line = board.line}), board.id)};
    }
  }
  return {Status::ok, std::move(lines)};
}

}  // namespace catmouse::api
