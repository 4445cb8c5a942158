#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "asking.hpp"
#include "boards.hpp"
#include "catmouse/hunt_heuristic.hpp"
#include "core/text.hpp"
#include "formats/plans/grades.hpp"
#include "formats/plans/plan_reader.hpp"
#include "formats/runs/run_csv.hpp"
#include "games.hpp"
#include "hunt/settings.hpp"
#include "hunt/solve.hpp"
#include "lab/boards.hpp"
#include "lab/experiment.hpp"
#include "leaving.hpp"
#include "questions/hunt.hpp"
#include "running.hpp"

namespace catmouse::python {
namespace {

/// The function gets a copy of the state, which it may keep. It must outlive the result.
hunt::OwnHeuristic heuristic_of(nb::handle function) {
  if (PyCallable_Check(function.ptr()) == 0) {
    refuse_type("a heuristic", "a function of a state", function);
  }
  return [function](const hunt::State& state) {
    return real_of(call(function, nb::cast(state, nb::rv_policy::copy)),
                   "the heuristic's estimate");
  };
}

/// The function gives a list of moves or None, and its count of nodes; or else only None, if it
/// gave up. It must outlive the result.
lab::OwnSearch own_search_of(nb::handle function) {
  return [function](const hunt::State& start) {
    const nb::object given = call(function, nb::cast(start, nb::rv_policy::copy));
    if (given.is_none()) throw GaveUp(Resource::nodes, "the search gave up");
    lab::OwnFinding found{.expanded = count_of(given[1], "the count of nodes")};
    if (!given[0].is_none()) found.plan = plan_of(given[0]);
    return found;
  };
}

Report ask_hunt(const hunt::State& state, std::string_view name, const nb::dict& keywords) {
  const Inquiry inquiry(formats::GameKind::hunt, name, keywords);
  return inquiry.report(inquiry.ask_unlocked(state));
}

Report solve_with_heuristic(const hunt::State& state, nb::handle function,
                            const nb::dict& keywords) {
  const Inquiry inquiry(formats::GameKind::hunt, "solve", keywords);
  const Limits limits = on_this_thread(inquiry.limits());
  const bool tree = questions::search_of(inquiry.manner().options).tree;
  return inquiry.report(
      questions::tell_hunt({state, inquiry.manner(), limits},
                           hunt::solve_with(heuristic_of(function), state, limits, tree)));
}

nb::object moves_of(std::span<const std::vector<Cell>> plan) {
  return to_tuple(plan, [](const std::vector<Cell>& move) { return to_tuple(move); });
}

/// A case's states are held in the audit and again in Python, with a result and its sentence.
double bytes_of_cases(const hunt::Audit& found) {
  const auto bytes_of = [](const hunt::State& state) {
    const auto& [mice, cheeses, targets] = state.world;
    const std::size_t cells = state.cats.size() + 3 * mice.size() + cheeses.size();
    return 2.0 * static_cast<double>(sizeof(state) + 400 + cells * sizeof(Cell));
  };
  double bytes = 0;
  for (const hunt::Overestimate& one : found.overestimates) bytes += bytes_of(one.state);
  for (const hunt::Inconsistency& one : found.inconsistencies) bytes += 2 * bytes_of(one.state);
  for (const hunt::CheeseLoss& one : found.cheese_losses) {
    bytes +=
        bytes_of(one.state) + 200.0 * static_cast<double>(one.plan.size() * one.state.cats.size());
  }
  return bytes;
}

nb::tuple audit_heuristic(nb::handle function, const std::vector<hunt::State>& starts,
                          nb::handle most_listed, const nb::dict& limits) {
  std::vector<hunt::Game> games(starts.size());
  std::ranges::transform(starts, games.begin(), hunt::game_at);
  const Limits allowed = on_this_thread(search_limits_of(limits));
  const hunt::Audit found =
      hunt::audit(heuristic_of(function), games, allowed, count_of(most_listed, "most_listed"));
  require_room(allowed, bytes_of_cases(found));
  const nb::object overestimates = to_tuple(found.overestimates, [](const hunt::Overestimate& one) {
    return nb::make_tuple(one.state, one.estimate, one.true_moves);
  });
  const nb::object inconsistencies =
      to_tuple(found.inconsistencies, [](const hunt::Inconsistency& one) {
        return nb::make_tuple(one.state, one.estimate, one.next, one.next_estimate);
      });
  const nb::object cheese_losses = to_tuple(found.cheese_losses, [](const hunt::CheeseLoss& one) {
    return nb::make_tuple(one.state, moves_of(one.plan), one.cheese_eaten, one.least_eaten);
  });
  return nb::make_tuple(found.states, std::pair(found.overestimate_count, overestimates),
                        std::pair(found.inconsistency_count, inconsistencies),
                        std::pair(found.cheese_loss_count, cheese_losses));
}

/// The grade as JSON, and the plan's moves before any that is illegal.
nb::tuple check_plan(const hunt::State& start, nb::handle stream, const std::string& file,
                     const nb::callable& warn, const nb::dict& given) {
  Keywords keywords(given);
  const nb::handle label = keywords.take("label");
  const auto& notations = hunt::notation_settings();
  const formats::PlanOptions options{
      .file = file,
      .warn =
          [&](const Warning& note) { call(warn, to_python(located(note.place, note.message))); },
      .notation = notations.blank_game(keywords.take_settings(notations.all())),
      .label = std::string(label ? text_of(label, "label") : "")};
  const Limits limits = keywords.take_search_limits();
  keywords.finish();
  const hunt::Game game = hunt::game_at(start);
  const std::string text = formats::read_answers_text(bytes_from(stream), Budget(limits).room());
  const hunt::Answered answered{game, formats::read_answer(text, game, options)};
  hunt::Solution best;
  hunt::Assessment assessment;
  run_unlocked(limits, [&](const Limits& watched) {
    best = hunt::solve(game, {}, watched);
    Budget budget(watched);
    assessment = hunt::assess(answered, best, budget);
  });
  const hunt::Plan plan = answered.answer.plan.value_or(hunt::Plan());
  const auto played = hunt::moves_meant(game, plan).first(assessment.grade.played.moves);
  return nb::make_tuple(formats::grade_json({file}, game, assessment, best), moves_of(played));
}

lab::HuntRecipe take_hunt_recipe(Keywords& keywords) {
  lab::HuntRecipe recipe;
  recipe.apply(keywords.take_settings(hunt::settings().all()));
  if (const nb::handle size = keywords.take("size")) recipe.size = size_of(size);
  for (const auto& [name, count] :
       {std::pair("cats", &recipe.cats), {"mice", &recipe.mice}, {"cheeses", &recipe.cheeses}}) {
    if (const nb::handle number = keywords.take(name)) *count = integer_of(number, name);
  }
  return recipe;
}

nb::list generate_hunts(nb::handle count, nb::handle seed, const nb::dict& given) {
  Keywords keywords(given);
  const lab::HuntRecipe recipe = take_hunt_recipe(keywords);
  keywords.finish();
  lab::require_valid(recipe);
  const std::uint64_t wanted = count_of(count, "count");
  const std::uint64_t number = count_of(seed, "seed");
  LongList starts(static_cast<double>(wanted), 4 + (recipe.mice + recipe.cheeses) / 8);
  for (std::uint64_t board = 1; board <= wanted; ++board) {
    starts.append(nb::cast(hunt::start_of(lab::random_hunt(recipe, number, board))));
  }
  return starts.take();
}

template <typename Item>
void add_once(std::vector<Item>& items, Item item, std::string_view what) {
  if (std::ranges::count(items, item) > 0) {
    throw InputError(fmt::format("{} is listed twice", what));
  }
  items.push_back(std::move(item));
}

/// All of an experiment but its searches.
lab::Experiment take_experiment(Keywords& keywords, const Limits& limits) {
  keywords.refuse_both("size", "sizes");
  keywords.refuse_both("mouse_speed", "mouse_speeds");
  const lab::HuntRecipe recipe = take_hunt_recipe(keywords);
  lab::Experiment experiment{.setup = {.cats = recipe.cats,
                                       .mice = recipe.mice,
                                       .cheeses = recipe.cheeses,
                                       .time_limit = limits.seconds,
                                       .memory_limit = limits.memory_bytes,
                                       .node_limit = limits.nodes,
                                       .readings = recipe.readings}};
  if (const nb::handle sizes = keywords.take("sizes")) {
    for (const nb::handle item : items_of(sizes, "sizes", "a list")) {
      const Size size = size_of(item);
      add_once(experiment.sizes, size, "the size " + to_text(size));
    }
  } else {
    experiment.sizes = {recipe.size};
  }
  if (const nb::handle speeds = keywords.take("mouse_speeds")) {
    for (const nb::handle item : items_of(speeds, "mouse_speeds", "a list")) {
      const int speed = integer_of(item, "a mouse speed");
      add_once(experiment.mouse_speeds, speed, fmt::format("the mouse speed {}", speed));
    }
  } else {
    experiment.mouse_speeds = {recipe.mouse_speed};
  }
  return experiment;
}

nb::dict row_of(const lab::Run& run) {
  const auto& [size, mouse_speed, search] = run.combination;
  // The rows share their keys, which halves their memory.
  const auto key = [](const char* name) { return checked(PyUnicode_InternFromString(name)); };
  nb::dict row;
  row[key("size")] = to_text(size);
  row[key("cats")] = run.setup.cats;
  row[key("mice")] = run.setup.mice;
  row[key("cheeses")] = run.setup.cheeses;
  row[key("mouse_speed")] = mouse_speed;
  row[key("seed")] = run.setup.seed;
  row[key("count")] = run.setup.count;
  row[key("board")] = run.board;
  row[key("search")] = search;
  row[key("outcome")] = formats::outcome_names.at(static_cast<std::size_t>(run.outcome));
  row[key("moves")] = run.cost ? std::optional(run.cost->moves) : std::nullopt;
  row[key("cheese_eaten")] = run.cost ? std::optional(run.cost->cheese_eaten) : std::nullopt;
  row[key("optimal")] = run.optimal;
  row[key("expanded")] = run.expanded;
  row[key("generated")] = run.generated;
  row[key("seconds")] = run.seconds;
  row[key("readings")] = hunt::spell_readings(run.setup.readings);
  return row;
}

/// In the order of the lists that were given, whichever thread finished first.
nb::list rows_in_order(std::vector<lab::Run> runs, const lab::Experiment& experiment,
                       const std::vector<std::string>& searches) {
  const auto rank = [](const auto& items, const auto& item) {
    return std::ranges::find(items, item) - items.begin();
  };
  std::ranges::sort(runs, {}, [&](const lab::Run& run) {
    const auto& [size, mouse_speed, search] = run.combination;
    return std::tuple(rank(experiment.sizes, size), rank(experiment.mouse_speeds, mouse_speed),
                      run.board, rank(searches, search));
  });
  nb::list rows;
  for (const lab::Run& run : runs) rows.append(row_of(run));
  return rows;
}

using NamedFunctions = std::vector<std::pair<std::string, nb::object>>;

/// Each of `searches` has its heuristic or None, and each of `whole_searches` is the caller's own.
nb::list compare_searches(const NamedFunctions& searches, const NamedFunctions& whole_searches,
                          nb::handle count, nb::handle seed, nb::handle tree,
                          const nb::dict& given) {
  Keywords keywords(given);
  const Limits limits = keywords.take_search_limits();
  lab::Experiment named = take_experiment(keywords, limits);
  keywords.finish();
  named.setup.count = count_of(count, "count", 1);
  if (named.setup.count > lab::Experiment::max_count) {
    throw InputError(fmt::format("count may be at most {}", grouped(lab::Experiment::max_count)));
  }
  named.setup.seed = count_of(seed, "seed");
  named.setup.tree = truth_of(tree, "tree");
  lab::Experiment callers = named;
  std::vector<std::string> names;
  for (const auto& [typed, function] : searches) {
    const std::string name(function.is_none() ? hunt::search_named(typed).name : typed);
    add_once(names, name, fmt::format("the search '{}'", name));
    (function.is_none() ? named : callers).searches.push_back(name);
    if (!function.is_none()) callers.heuristics[name] = heuristic_of(function);
  }
  for (const auto& [name, function] : whole_searches) {
    add_once(names, name, fmt::format("the search '{}'", name));
    callers.searches.push_back(name);
    callers.own[name] = own_search_of(function);
  }
  constexpr double bytes_per_row = 2 * sizeof(lab::Run) + 800;
  const std::size_t rows_per_board = named.sizes.size() * named.mouse_speeds.size() * names.size();
  require_room(limits, bytes_per_row * static_cast<double>(named.setup.count * rows_per_board));
  std::vector<lab::Run> runs;
  const auto race = [&](const lab::Experiment& experiment, const Limits& resources) {
    lab::Results results;
    lab::run_experiment(experiment, resources, results,
                        [&](const lab::Run& run) { runs.push_back(run); });
  };
  // These come first, so that a mistake in one shows at once.
  race(callers, on_this_thread(limits));
  run_unlocked(limits, [&](const Limits& watched) { race(named, watched); });
  return rows_in_order(std::move(runs), named, names);
}

}  // namespace

void bind_hunt(nb::module_& module) {
  module.attr("searches") =
      to_tuple(hunt::searches(), [](const hunt::Search& search) { return to_python(search.name); });
  module.def("ask_hunt", ask_hunt);
  module.def("solve_with_heuristic", solve_with_heuristic);
  module.def("audit", audit_heuristic, nb::arg().none(), nb::arg(), nb::arg(), nb::arg());
  module.def("check_plan", check_plan);
  module.def("generate_hunts", generate_hunts);
  module.def("compare", compare_searches);
  bind_hunt_marks(module);
}

}  // namespace catmouse::python
