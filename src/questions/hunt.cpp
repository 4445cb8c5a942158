#include "questions/hunt.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/results/result_json.hpp"
#include "hunt/solve.hpp"
#include "questions/telling.hpp"
#include "render/hunt_svg.hpp"
#include "render/hunt_text.hpp"
#include "render/hunt_trace.hpp"

namespace catmouse::questions {
namespace {

using formats::JsonWriter;

void write_fields(JsonWriter& json, const hunt::Chase& chase) {
  json.field("optimal", chase.optimal).field("moves", chase.cost.moves);
  json.field("cheese_eaten", chase.cost.cheese_eaten);
  json.field("plan", chase.plan).field("mice", chase.mice).key("captures").begin_array();
  for (const hunt::Capture& capture : chase.captures) {
    json.begin_object().field("move", capture.move).field("cat", capture.cat);
    json.field("mice", capture.mice).field("cell", capture.cell).end_object();
  }
  json.end_array();
}

void write_fields(JsonWriter& json, const hunt::Solution& solution) {
  json.field("search", solution.search).field("winner", solution.winner);
  if (solution.chase) {
    write_fields(json, *solution.chase);
  } else {
    for (const char* name : {"optimal", "moves", "cheese_eaten", "plan", "mice", "captures"}) {
      json.field(name, nullptr);
    }
  }
  json.field("expanded", solution.expanded).field("generated", solution.generated);
  json.field("seconds", solution.seconds);
}

std::string expansion_json(std::uint64_t number, const hunt::Expansion& expansion,
                           std::string_view id) {
  JsonWriter json = formats::begin_result(formats::GameKind::hunt, id);
  json.field("expansion", number).field("g", expansion.move);
  json.field("g_cheese", expansion.cheese_eaten);
  if (const auto& estimate = expansion.estimate) {
    json.field("h", estimate->moves).field("h_cheese", estimate->cheese_eaten);
  } else {
    json.field("h", nullptr).field("h_cheese", nullptr);
  }
  const auto& [mice, cheeses, targets] = expansion.state->world;
  json.field("cats", expansion.state->cats).field("mice", mice).field("cheeses", cheeses);
  if (!targets.empty()) json.field("targets", targets);
  return json.end_object().take_line();
}

/// Streams each expansion, under a heading if it is text.
hunt::Observer start_trace(const Asking& asking, const hunt::Search& search) {
  const render::TraceTable table(hunt::game_at(std::get<hunt::State>(asking.subject)), search);
  const bool as_json = asking.manner.wants.json;
  if (!as_json) asking.stream(table.heading());
  return [&asking, table, as_json, number = std::uint64_t{0}](const hunt::Expansion& node) mutable {
    ++number;
    asking.stream(as_json ? expansion_json(number, node, asking.id) : table.line(number, node));
  };
}

void require_traceable(const Manner& manner) {
  const hunt::Search& search = hunt::search_named(search_of(manner.options).search);
  if (!manner.wants.trace || search.algorithm != hunt::Algorithm::reach) return;
  throw InputError(
      "a trace follows a textbook search, and reach is not one; give --search bfs, "
      "dfs, iddfs or astar");
}

Reply solve_hunt(const Asking& asking) {
  const hunt::Options options = search_of(asking.manner.options);
  const hunt::Search& search = hunt::search_named(options.search);
  Budget budget(asking.limits);
  hunt::Solution solution =
      hunt::solve(std::get<hunt::State>(asking.subject), search, options.tree, budget,
                  asking.manner.wants.trace ? start_trace(asking, search) : nullptr);
  if (auto& gave_up = solution.gave_up; gave_up && search.algorithm != hunt::Algorithm::reach) {
    gave_up = GaveUp(gave_up->resource(),
                     fmt::format("{}; the search reach needs far fewer nodes", gave_up->what()));
  }
  return tell_hunt(asking, std::move(solution));
}

Option search_option() {
  std::vector<std::string_view> optimal;
  std::vector<std::string_view> others;
  for (const hunt::Search& search : hunt::searches()) {
    (search.optimal() ? optimal : others).push_back(search.name);
  }
  return {
      .name = "search",
      .key = "search",
      .type = Option::Type::word,
      .placeholder = "NAME",
      .help = fmt::format("Optimal: {}. Not optimal: {} (default: {})", fmt::join(optimal, ", "),
                          fmt::join(others, ", "), hunt::Options().search),
      .spell = [](std::string_view typed) { return hunt::search_named(typed).name; }};
}

Subject hunt_at_start(formats::Board board, const formats::Overrides& overrides) {
  return hunt::start_of(formats::to_hunt(std::move(board), overrides));
}

}  // namespace

hunt::Options search_of(const Options& options) {
  hunt::Options search{.tree = options.flag("tree")};
  if (const auto name = options.word("search")) search.search = *name;
  return search;
}

Reply tell_hunt(const Asking& asking, hunt::Solution solution) {
  const auto& state = std::get<hunt::State>(asking.subject);
  const auto game = [&] {
    hunt::Game whole = hunt::game_at(state);
    // The sentence speaks of the mice that the hunt began with.
    whole.mice.resize(state.world.mice.size());
    return whole;
  };
  Telling telling{
      .fields = [&](JsonWriter& json) { write_fields(json, solution); },
      .sentence = [&] { return render::headline(game(), solution); },
      .text = [&](const auto& terminal) { return render::describe(game(), solution, terminal); },
      .gave_up = solution.gave_up};
  if (solution.winner) telling.picture = [&] { return render::to_svg(game(), solution); };
  return tell(asking, telling, solution);
}

Question hunt_solve() {
  return {.game = formats::GameKind::hunt,
          .name = "solve",
          .help = "Find a plan for the cats, or prove that the mice win",
          .example =
              "catmouse hunt solve --size 12x12 --cat 6,2 --mouse 1,7 \\\n"
              "  --food 1,9 --food 6,9 --food 10,6 --search astar --image chase.svg\n"
              "catmouse hunt generate --size 50x50 --cats 6 --mice 10 --cheeses 40 |\n"
              "  catmouse hunt solve",
          .options = {search_option(),
                      {.name = "tree", .key = "tree", .help = "Turn duplicate detection off"}},
          .offers = {.drawing = "Draw the chase",
                     .trace = "First print each node that a textbook search expands, with g and h"},
          .counts_nodes = true,
          .subject_of = hunt_at_start,
          .require_fit = require_traceable,
          .answer = solve_hunt};
}

}  // namespace catmouse::questions
