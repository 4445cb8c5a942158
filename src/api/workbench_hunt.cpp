#include <algorithm>
#include <span>

#include "api/workbench_routes.hpp"
#include "core/budget.hpp"
#include "formats/boards/games.hpp"
#include "formats/results/hunt_json.hpp"
#include "formats/text/json_writer.hpp"
#include "hunt/solve.hpp"

namespace catmouse::api {
namespace {

using formats::JsonWriter;

/// One move: where the cats landed, and what each mouse did.
void write_frame(JsonWriter& json, const std::vector<Cell>& cats,
                 const std::vector<hunt::MouseMove>& mice) {
  json.begin_object().field("cats", cats).key("mice").begin_array();
  for (const hunt::MouseMove& mouse : mice) {
    json.begin_object().field("cell", mouse.cell).field("steps", mouse.steps);
    json.field("eaten", mouse.eaten).field("caught", mouse.caught).end_object();
  }
  json.end_array().end_object();
}

/// Plays the moves, and writes a frame for each.
void write_frames(JsonWriter& json, hunt::State& state, const hunt::Plan& plan,
                  const Budget& budget) {
  json.begin_array();
  for (const std::vector<Cell>& cats : plan) {
    budget.check();
    write_frame(json, cats, hunt::play_move(state, cats));
  }
  json.end_array();
}

/// The frames that follow if no mouse is caught, for as far ahead as is worth drawing.
void write_forecast(JsonWriter& json, hunt::State state) {
  constexpr int most_steps = 5000;
  const int steps_a_move = state.rules.mouse_speed * static_cast<int>(state.world.mice.size());
  json.begin_array();
  for (int steps = 0; steps < most_steps && !hunt::ending(state.world); steps += steps_a_move) {
    write_frame(json, state.cats, hunt::move_mice(state.world, state.rules));
  }
  json.end_array();
}

/// Every cat's cell in turn makes one move. Cells left over are a move not yet finished.
hunt::Plan to_plan(std::span<const Cell> cells, std::size_t cats) {
  hunt::Plan plan;
  for (; cells.size() >= cats; cells = cells.subspan(cats)) {
    plan.emplace_back(cells.begin(), cells.begin() + cats);
  }
  return plan;
}

/// Solves while writing the first expansions, as many as a page can animate.
hunt::Solution solve_traced(JsonWriter& json, const hunt::State& state,
                            const hunt::Options& options, Limits limits) {
  // Past this many nodes a comparison has made its point, and waiting adds nothing to it.
  constexpr std::uint64_t most_nodes = 5'000'000;
  constexpr std::size_t most_cells = 100'000;
  limits.nodes = std::min(limits.nodes.value_or(most_nodes), most_nodes);
  std::size_t cells = 0;
  json.key("expansions").begin_array();
  hunt::Solution solution = hunt::solve(state, options, limits, [&](const hunt::Expansion& node) {
    if (cells >= most_cells) return;
    cells += node.cells.size();
    json.begin_array().value(node.move);
    for (const Cell cell : node.cells) json.value(state.size.index_of(cell));
    json.end_array();
  });
  json.end_array();
  return solution;
}

}  // namespace

Answer view_hunt(std::string_view body, const Limits& limits) {
  const auto [board, extras] = read_workbench_task(body);
  hunt::State state = hunt::start_of(formats::to_hunt(board));
  JsonWriter json;
  json.begin_object().key("played");
  write_frames(json, state, to_plan(extras.moves, state.cats.size()), Budget(limits));
  json.field("ended", hunt::ending(state.world)).key("legal").begin_array();
  for (const Cell cat : state.cats)
    json.value(hunt::legal_moves(state.size, state.rules.readings, cat));
  write_forecast(json.end_array().key("forecast"), state);

  if (extras.want == "plan" || extras.want == "trace") {
    const hunt::Solution solution = extras.want == "trace"
                                        ? solve_traced(json, state, extras.options, limits)
                                        : hunt::solve(state, extras.options, limits);
    formats::write_solution(json.key("result").begin_object(), solution);
    json.end_object().key("planned");
    write_frames(json, state, solution.chase ? solution.chase->plan : hunt::Plan{}, Budget(limits));
  }
  return {.json = json.end_object().take_line()};
}

Answer list_searches(std::string_view /*body*/, const Limits& /*limits*/) {
  JsonWriter json;
  json.begin_array();
  for (const hunt::Search& search : hunt::searches()) {
    json.begin_object().field("name", search.name).field("description", search.description);
    json.end_object();
  }
  return {.json = json.end_array().take_line()};
}

}  // namespace catmouse::api
