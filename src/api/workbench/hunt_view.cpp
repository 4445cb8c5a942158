#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "api/request.hpp"
#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "core/budget.hpp"
#include "formats/boards/games.hpp"
#include "formats/plans/grades.hpp"
#include "formats/plans/plan_reader.hpp"
#include "formats/results/hunt_json.hpp"
#include "hunt/finish_move.hpp"
#include "hunt/match.hpp"
#include "hunt/rereading.hpp"
#include "hunt/solve.hpp"

namespace catmouse::api {
namespace {

using formats::JsonWriter;

/// One move: where the cats landed, and what each mouse did. A long game's frames are large, so
/// they are charged to the budget.
void write_frame(JsonWriter& json, const hunt::Move& move, Budget& budget) {
  constexpr std::uint64_t bytes_a_cell = 32;
  std::uint64_t cells = move.cats.size();
  for (const hunt::MouseMove& mouse : move.mice) cells += 8 + 2 * mouse.steps.size();
  budget.claim(cells * bytes_a_cell);

  std::vector<std::optional<int>> catchers(move.mice.size());
  for (const hunt::Capture& capture : hunt::captures_of(move)) {
    for (const int mouse : capture.mice) catchers[mouse - 1] = capture.cat - 1;
  }
  json.begin_object().field("cats", move.cats).key("mice").begin_array();
  for (std::size_t index = 0; const hunt::MouseMove& mouse : move.mice) {
    json.begin_object().field("cell", mouse.cell).field("steps", mouse.steps);
    json.field("eaten", mouse.eaten).field("caught", mouse.caught);
    json.field("by", catchers[index++]).end_object();
  }
  json.end_array().end_object();
}

/// The frames that follow if no mouse is caught, for as far ahead as is worth drawing.
void write_forecast(JsonWriter& json, hunt::State state, Budget& budget) {
  constexpr int most_steps = 5000;
  const int steps_a_move = state.rules.mouse_speed * static_cast<int>(state.world.mice.size());
  json.key("forecast").begin_array();
  for (int steps = 0; steps < most_steps && !hunt::ending(state.world); steps += steps_a_move) {
    write_frame(json, {.cats = state.cats, .mice = hunt::move_mice(state.world, state.rules)},
                budget);
  }
  json.end_array();
}

/// Solves while writing the first expansions, as many as a page can animate.
hunt::Solution solve_traced(JsonWriter& json, const hunt::State& state,
                            const hunt::Options& options, Budget& budget) {
  constexpr std::size_t most_cells = 100'000;
  std::size_t cells = 0;
  json.key("expansions").begin_array();
  hunt::Solution solution = hunt::solve(state, options, budget, [&](const hunt::Expansion& node) {
    if (cells >= most_cells) return;
    cells += node.cells.size();
    json.begin_array().value(node.move);
    for (const Cell cell : node.cells) json.value(state.size.index_of(cell));
    json.end_array();
  });
  json.end_array();
  return solution;
}

/// Leaves the clock alone: the best plan found by a time limit is still to be shown.
void write_plan(JsonWriter& json, hunt::Match& match, const hunt::Solution& solution,
                Budget& budget) {
  formats::write_solution(json.key("result").begin_object(), solution);
  json.end_object().key("planned").begin_array();
  if (solution.chase) {
    match.replay(solution.chase->plan,
                 [&](const hunt::Move& move) { write_frame(json, move, budget); });
  }
  json.end_array();
}

/// The moves that are legal, what follows them, and each cat's cell in the first that is not.
void write_own_plan(JsonWriter& json, const hunt::Game& game, const hunt::Plan& plan,
                    Budget& budget) {
  const auto moves = hunt::moves_meant(game, plan);
  hunt::Match match(game);
  json.key("played").begin_array();
  const auto refused = play_each(moves.size(), [&](std::size_t index) {
    write_frame(json, match.play(moves[index]), budget);
  });
  write_forecast(json.end_array(), match.state(), budget);
  std::optional<std::vector<Cell>> bad;
  if (refused) {
    bad = moves[refused->index];
    bad->resize(std::min(bad->size(), game.cats.size()));
  }
  json.field("bad", bad);
}

}  // namespace

Answer check_plan(std::string_view body, const Limits& limits) {
  const PageRequest request = read_page_request(body, formats::GameKind::hunt, limits);
  const formats::Board& board = request.board;
  Budget budget(request.limits);
  const hunt::Game game = formats::to_hunt(board);
  const std::string typed = text_at(board, "plan").value_or("");
  const std::string text = formats::read_answers_text(formats::bytes_of(typed), budget.room());
  const hunt::Notation notation{flag_at(board, "planxy"), flag_at(board, "planonebased")};
  const hunt::Answered answered{game, formats::read_answer(text, game, {.notation = notation})};
  const hunt::Solution best = hunt::solve(hunt::Match(game).state(), {}, budget);

  JsonWriter json;
  json.begin_object().key("grade").begin_object();
  formats::write_assessment(json, hunt::assess(answered, best, budget), best);
  write_own_plan(json.end_object(), game, answered.answer.plan.value_or(hunt::Plan()), budget);
  return finish(json);
}

Answer view_hunt(std::string_view body, const Limits& limits) {
  PageRequest request = read_page_request(body, formats::GameKind::hunt, limits);
  const bool traces = request.want == "trace";
  // Past this many nodes a comparison has made its point, and waiting adds nothing to it.
  constexpr std::uint64_t most_nodes = 5'000'000;
  if (traces) request.limits.nodes = std::min(limits.nodes.value_or(most_nodes), most_nodes);
  Budget budget(request.limits);
  hunt::Match match(formats::to_hunt(request.board));
  const std::vector<Cell> played = cells_at(request.board, "played");

  JsonWriter json;
  json.begin_object().key("played").begin_array();
  const auto refused = play_each(played.size(), [&](std::size_t index) {
    budget.check();
    if (match.move_cat(played[index])) write_frame(json, match.last_move(), budget);
  });
  const hunt::State& state = match.state();
  json.end_array().field("ended", match.winner()).key("legal").begin_array();
  for (const Cell cat : state.cats) {
    json.value(hunt::legal_moves(state.size, state.rules.readings, cat));
  }
  write_forecast(json.end_array(), state, budget);

  const hunt::Options options = search_options(request.board);
  if (traces) write_plan(json, match, solve_traced(json, state, options, budget), budget);
  if (request.want == "plan") {
    write_plan(json, match, hunt::finish_move(match, options, budget), budget);
  }
  return finish(json, refused);
}

}  // namespace catmouse::api
