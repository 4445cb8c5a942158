#include <algorithm>
#include <any>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/request.hpp"
#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "core/budget.hpp"
#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "formats/plans/grades.hpp"
#include "formats/plans/plan_reader.hpp"
#include "hunt/finish_move.hpp"
#include "hunt/match.hpp"
#include "hunt/rereading.hpp"
#include "hunt/solve.hpp"
#include "questions/hunt.hpp"
#include "render/grade_text.hpp"
#include "render/hunt_story.hpp"
#include "render/play_text.hpp"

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
  std::vector<std::string> captures;
  for (const hunt::Capture& capture : hunt::captures_of(move)) {
    captures.push_back(render::describe_capture(capture, move));
    for (const int mouse : capture.mice) catchers[mouse - 1] = capture.cat - 1;
  }
  json.begin_object().field("cats", move.cats).key("mice").begin_array();
  for (std::size_t index = 0; const hunt::MouseMove& mouse : move.mice) {
    json.begin_object().field("cell", mouse.cell).field("steps", mouse.steps);
    json.field("eaten", mouse.eaten).field("caught", mouse.caught);
    json.field("by", catchers[index++]).end_object();
  }
  json.end_array();
  if (!captures.empty()) json.field("captures", captures);
  json.end_object();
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

const questions::Question& hunt_question() {
  return questions::find(formats::GameKind::hunt, "solve");
}

/// Leaves the clock alone: the best plan found by a time limit is still to be shown.
void write_plan(JsonWriter& json, hunt::Match& match, const questions::Reply& reply,
                Budget& budget) {
  const auto* solution = std::any_cast<hunt::Solution>(&reply.result);
  if (solution == nullptr) throw GaveUp(reply.gave_up.value());
  json.key("result").raw(reply.json).field("verdict", reply.sentence);
  json.field("best", render::describe_best(*solution)).key("planned").begin_array();
  if (solution->chase) {
    match.replay(solution->chase->plan,
                 [&](const hunt::Move& move) { write_frame(json, move, budget); });
  }
  json.end_array();
  if (solution->chase) json.field("cost", render::cost_text(match.cost()));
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

/// An error names the line, and the field of the page that would settle it.
hunt::Answer read_own_plan(std::string_view text, const hunt::Game& game,
                           const formats::PlanOptions& options) {
  try {
    return formats::read_answer(text, game, options);
  } catch (const InputError& error) {
    const bool needs_label = std::ranges::count(error.remedies(), "label") > 0;
    throw InputError(located(error.place(), error.what()) +
                     (needs_label ? ", or fill in Label" : ""));
  }
}

}  // namespace

Answer check_plan(std::string_view body, const Limits& limits) {
  const PageRequest request = read_page_request(body, formats::GameKind::hunt, limits);
  require_want(request, {"", "moves"});
  const formats::Board& board = request.board;
  Budget budget(request.limits);
  const hunt::Game game = formats::to_hunt(board);
  const std::string typed = text_at(board, "plan").value_or("");
  const std::string text = formats::read_answers_text(formats::bytes_of(typed), budget.room());
  std::vector<std::string> warnings;
  const formats::PlanOptions options{
      .warn =
          [&](const Warning& given) { warnings.push_back(located(given.place, given.message)); },
      .notation = {flag_at(board, "planxy"), flag_at(board, "planonebased"),
                   flag_at(board, "planreversed")},
      .label = text_at(board, "planlabel").value_or("")};
  const hunt::Answered answered{game, read_own_plan(text, game, options)};
  JsonWriter json;
  write_own_plan(json.begin_object(), game, answered.answer.plan.value_or(hunt::Plan()), budget);
  if (request.want == "moves") return finish(json);

  const questions::Reply reply = questions::ask(
      hunt_question(), {hunt::start_of(game), {.wants = {.sentence = true}}, request.limits});
  const auto* const best = std::any_cast<hunt::Solution>(&reply.result);
  if (best == nullptr) throw GaveUp(reply.gave_up.value());
  const hunt::Assessment assessment = hunt::assess(answered, *best, budget);
  const auto [verdict, detail] = render::word_grade(assessment, *best);

  json.field("verdict", verdict).field("detail", detail);
  json.field("best", render::describe_best(*best)).field("warnings", warnings);
  if (assessment.reading) json.field("changes", hunt::describe_changes(*assessment.reading));
  formats::write_assessment(json.key("grade").begin_object(), assessment, *best);
  return finish(json.end_object());
}

Answer view_hunt(std::string_view body, const Limits& limits) {
  PageRequest request = read_page_request(body, formats::GameKind::hunt, limits);
  require_want(request, {"", "plan", "trace"});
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

  if (match.winner()) json.field("ending", render::describe_result(match));
  if (request.want.empty()) return finish(json, refused);

  const questions::Subject subject = state;
  const questions::Manner manner{options_at(request.board, hunt_question()),
                                 {.json = true, .sentence = true}};
  const questions::Asking asking{subject, manner, request.limits};
  const hunt::Options search = questions::search_of(manner.options);
  // The table's own solve neither shows its nodes as cells nor finishes a move that was begun.
  const auto reply = [&] {
    if (traces) return questions::tell_hunt(asking, solve_traced(json, state, search, budget));
    if (match.moved_cats().empty()) return questions::ask(hunt_question(), asking);
    return questions::tell_hunt(asking, hunt::finish_move(match, search, budget));
  };
  write_plan(json, match, reply(), budget);
  return finish(json, refused);
}

}  // namespace catmouse::api
