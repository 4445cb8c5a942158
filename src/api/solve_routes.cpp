#include "api/solve_routes.hpp"

#include <optional>
#include <string>
#include <utility>

#include "api/task.hpp"
#include "core/budget.hpp"
#include "formats/boards/games.hpp"
#include "formats/results/duel_json.hpp"
#include "formats/results/hunt_json.hpp"
#include "formats/results/result_json.hpp"

namespace catmouse::api {
namespace {

struct Result {
  std::string line;
  std::optional<GaveUp> gave_up;
};

/// A line that tells of giving up, with the `error` that every refusal has added to it.
Answer with_error(std::string line, const GaveUp& gave_up) {
  line.resize(line.rfind('}'));
  const Answer error = refusal(Status::gave_up, gave_up.what());
  return {error.status, line + ',' + error.json.substr(1)};
}

/// One line for each board, or else the first refusal.
Answer answer_each(std::string_view body, const Limits& limits, const auto& solve) {
  const Budget whole_request(limits);
  std::string lines;
  for (const Task& task : read_tasks(body)) {
    if (!lines.empty()) whole_request.check();
    try {
      const Result result = solve(task);
      if (result.gave_up) return with_error(result.line, *result.gave_up);
      lines += result.line;
    } catch (const InputError& error) {
      const InputError placed(error.what(), {.line = task.board.line});
      return {Status::bad_request, formats::error_json(placed, task.board.id)};
    }
  }
  return {Status::ok, std::move(lines)};
}

Answer answer_duels(std::string_view body, const Limits& limits, const auto& solve) {
  return answer_each(body, limits, [&](const Task& task) -> Result {
    const duel::Game game = formats::to_duel(task.board);
    try {
      return {formats::to_json(game, solve(game, limits), task.board.id)};
    } catch (const GaveUp& gave_up) {
      return {formats::to_json(game.arena, game.start.to_move, gave_up, task.board.id), gave_up};
    }
  });
}

}  // namespace

Answer solve_duels(std::string_view body, const Limits& limits) {
  return answer_duels(body, limits, duel::solve);
}

Answer analyse_duels(std::string_view body, const Limits& limits) {
  return answer_duels(body, limits, duel::analyse);
}

Answer solve_hunts(std::string_view body, const Limits& limits) {
  return answer_each(body, limits, [&](const Task& task) -> Result {
    const hunt::Game game = formats::to_hunt(task.board);
    const hunt::Solution solution = hunt::solve(game, task.extras.options, limits);
    return {formats::to_json(game, solution, task.board.id), solution.gave_up};
  });
}

}  // namespace catmouse::api
