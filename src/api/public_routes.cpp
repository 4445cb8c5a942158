#include "api/public_routes.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "api/request.hpp"
#include "core/budget.hpp"
#include "formats/boards/games.hpp"
#include "formats/results/duel_json.hpp"
#include "formats/results/hunt_json.hpp"
#include "formats/results/pursuit_json.hpp"
#include "formats/results/result_json.hpp"

namespace catmouse::api {
namespace {

using formats::Board;
using formats::GameKind;

struct Result {
  std::string line;
  std::optional<GaveUp> gave_up;
};

using Solver = std::function<Result(const Board&, const Limits&)>;

/// One line for each board, or else the first refusal.
Answer answer_each(const Request& request, const Solver& solve) {
  Budget whole_request(request.limits);
  Limits limits = request.limits;
  std::string lines;
  for (const Board& board : request.boards) {
    if (!lines.empty()) whole_request.check();
    limits.memory_bytes = whole_request.room();
    try {
      Result result = solve(board, limits);
      if (result.gave_up) return refusal(*result.gave_up, std::move(result.line));
      // The lines are copied as they grow, and once more to be sent.
      whole_request.claim(2 * std::uint64_t{result.line.size()});
      lines += result.line;
    } catch (const InputError& error) {
      return {Status::bad_request, formats::error_json(error.at({.line = board.line}), board.id)};
    }
  }
  return {Status::ok, std::move(lines)};
}

Result solve_duel(const Board& board, const Limits& limits) {
  const duel::Game game = formats::to_duel(board);
  try {
    const duel::Solution solution = duel::solve(game, limits);
    return {formats::to_json(game, solution, board.id), solution.gave_up};
  } catch (const GaveUp& gave_up) {
    return {formats::to_json(game.arena, game.start.to_move, gave_up, board.id), gave_up};
  }
}

Result analyse_duel(const Board& board, const Limits& limits) {
  const duel::Game game = formats::to_duel(board);
  try {
    return {formats::to_json(game, duel::analyse(game, limits), board.id)};
  } catch (const GaveUp& gave_up) {
    return {formats::to_json(game.arena, game.start.to_move, gave_up, board.id), gave_up};
  }
}

Result solve_hunt(const Board& board, const Limits& limits) {
  const hunt::Game game = formats::to_hunt(board);
  const hunt::Solution solution = hunt::solve(game, search_options(board), limits);
  return {formats::to_json(game, solution, board.id), solution.gave_up};
}

Result solve_pursuit(const Board& board, const Limits& limits) {
  const formats::NamedPursuit named = formats::to_pursuit(board);
  try {
    return {formats::to_json(named, pursuit::solve(named.game, limits), board.id)};
  } catch (const GaveUp& gave_up) {
    return {formats::to_json(named, gave_up, board.id), gave_up};
  }
}

Result analyse_pursuit(const Board& board, const Limits& limits) {
  const formats::NamedPursuit named = formats::to_pursuit(board);
  try {
    return {formats::to_json(named, pursuit::analyse(named.game, limits), board.id)};
  } catch (const GaveUp& gave_up) {
    return {formats::to_json(named, gave_up, board.id), gave_up};
  }
}

Result number_pursuit(const Board& board, const Limits& limits) {
  const formats::NamedPursuit named = formats::to_bare_pursuit(board);
  const pursuit::Arena& arena = named.game.arena;
  const std::optional<int> cats = number_at(board, "catcount");
  try {
    const std::optional<pursuit::Capture> capture =
        cats ? pursuit::capture_with(arena, *cats, limits) : pursuit::capture(arena, limits);
    return {formats::number_json(named, cats, capture, board.id)};
  } catch (const GaveUp& gave_up) {
    return {formats::number_json(named, cats, gave_up, board.id), gave_up};
  }
}

}  // namespace

Answer solve_duels(std::string_view body, const Limits& limits) {
  return answer_each(read_request(body, GameKind::duel, {}, limits), solve_duel);
}

Answer analyse_duels(std::string_view body, const Limits& limits) {
  return answer_each(read_request(body, GameKind::duel, {}, limits), analyse_duel);
}

Answer solve_hunts(std::string_view body, const Limits& limits) {
  static constexpr auto keys = std::to_array<std::string_view>({"search", "tree"});
  return answer_each(read_request(body, GameKind::hunt, keys, limits), solve_hunt);
}

Answer solve_pursuits(std::string_view body, const Limits& limits) {
  return answer_each(read_request(body, GameKind::pursuit, {}, limits), solve_pursuit);
}

Answer analyse_pursuits(std::string_view body, const Limits& limits) {
  return answer_each(read_request(body, GameKind::pursuit, {}, limits), analyse_pursuit);
}

Answer number_pursuits(std::string_view body, const Limits& limits) {
  static constexpr auto keys = std::to_array<std::string_view>({"catcount"});
  return answer_each(read_request(body, GameKind::pursuit, keys, limits), number_pursuit);
}

}  // namespace catmouse::api
