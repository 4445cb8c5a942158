#include "lab/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <ctime>
#include <exception>
#include <mutex>

#include "catmouse/version.hpp"
#include "core/budget.hpp"
#include "core/machine.hpp"
#include "core/memory_shares.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "hunt/check.hpp"
#include "hunt/settings.hpp"
#include "hunt/solve.hpp"
#include "lab/boards.hpp"

namespace catmouse::lab {
namespace {

HuntRecipe recipe_of(const Setup& setup, const Combination& combination) {
  return {combination.size,        setup.cats,    setup.mice, setup.cheeses,
          combination.mouse_speed, setup.readings};
}

/// Unlike the wall clock, this does not count the time that a busy machine gives to others.
double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

using Solver = std::function<hunt::Solution(const hunt::Game&, const Limits&)>;

/// Leaves the plan as it was given, with no cost.
hunt::Solution solve_by(const OwnSearch& search, const hunt::Game& game, const Limits& limits) {
  const Budget budget(limits);
  hunt::Solution solution;
  try {
    OwnFinding found = search(hunt::first_state(game));
    solution.expanded = found.expanded;
    budget.check_nodes(found.expanded);
    budget.check();
    if (found.plan) solution.chase = hunt::Chase{.plan = *std::move(found.plan)};
  } catch (const GaveUp& gave_up) {
    solution.gave_up = gave_up;
  }
  solution.seconds = budget.elapsed_seconds();
  return solution;
}

Solver solver_for(const Experiment& experiment, const std::string& search) {
  return [&](const hunt::Game& game, const Limits& limits) {
    if (experiment.own.contains(search)) return solve_by(experiment.own.at(search), game, limits);
    const bool tree = experiment.setup.tree;
    const auto own = experiment.heuristics.find(search);
    if (own == experiment.heuristics.end()) return hunt::solve(game, {search, tree}, limits);
    return hunt::solve_with(own->second, hunt::first_state(game), limits, tree);
  };
}

/// Solves on one thread, with the time and nodes of `allowed`.
hunt::Solution timed_solve(const hunt::Game& game, const Solver& solve, const Limits& allowed,
                           MemoryShares& shares) {
  hunt::Solution solution;
  shares.run([&](Limits limits, bool /*alone*/) {
    limits.threads = 1;
    limits.seconds = allowed.seconds;
    limits.nodes = allowed.nodes;
    const double start = thread_seconds();
    solution = solve(game, limits);
    solution.seconds = std::min(solution.seconds, thread_seconds() - start);
    return !solution.gave_up || solution.gave_up->resource() != Resource::memory;
  });
  return solution;
}

/// The default search's solution, to check another's by.
hunt::Solution best_solution(const hunt::Game& game, Limits limits, MemoryShares& shares) {
  // A node limit still bounds the check, but one meant to starve a search does not starve it.
  if (limits.nodes) limits.nodes = std::max<std::uint64_t>(*limits.nodes, 1'000'000);
  const auto reach = [](const hunt::Game& same, const Limits& given) {
    return hunt::solve(same, {}, given);
  };
  return timed_solve(game, reach, limits, shares);
}

/// Whether a plan that its own search could not vouch for has the least cost.
std::optional<bool> is_least(hunt::Cost cost, const std::optional<hunt::Chase>& best) {
  if (best && best->cost < cost) return false;
  return best && best->optimal ? std::optional(true) : std::nullopt;
}

/// Checks a caller's answer, and gives its plan a cost. A wrong one would make every mean a lie.
void grade_own(hunt::Solution& solution, const hunt::Game& game, const Run& run,
               const Limits& limits, MemoryShares& shares) {
  const hunt::Grade grade = solution.chase ? hunt::grade(game, solution.chase->plan)
                                           : hunt::grade_claim(best_solution(game, limits, shares));
  if (grade.problem) {
    const auto& [size, speed, search] = run.combination;
    throw InputError(
        fmt::format("'{}' is wrong on board {} of seed {}, at size {} and mouse speed {}. {}",
                    search, run.board, run.setup.seed, to_text(size), speed, *grade.problem));
  }
  if (solution.chase) solution.chase->cost = grade.played;
}

Run make_run(const Experiment& experiment, const Combination& combination, std::uint64_t board,
             MemoryShares& shares) {
  const Setup& setup = experiment.setup;
  const hunt::Game game = random_hunt(recipe_of(setup, combination), setup.seed, board);
  const Limits limits{.seconds = setup.time_limit, .nodes = setup.node_limit};
  hunt::Solution solution =
      timed_solve(game, solver_for(experiment, combination.search), limits, shares);
  Run run{.setup = setup,
          .combination = combination,
          .board = board,
          .expanded = solution.expanded,
          .generated = solution.generated,
          .seconds = solution.seconds,
          .version = std::string(version())};
  if (!solution.gave_up && experiment.own.contains(combination.search)) {
    grade_own(solution, game, run, limits, shares);
  }
  if (solution.chase) run.cost = solution.chase->cost;
  if (solution.gave_up) return run;
  run.outcome = solution.chase ? Outcome::cat : Outcome::mouse;
  if (solution.chase) {
    run.optimal = solution.chase->optimal
                      ? true
                      : is_least(*run.cost, best_solution(game, limits, shares).chase);
  }
  return run;
}

/// Keeps work that is done only once, some of it only for narrow boards, out of the timings.
void warm_up(const Experiment& experiment) {
  for (const Size size : {Size{3, 3}, Size{6, 6}}) {
    const hunt::Game game = random_hunt({.size = size}, 1);
    for (const std::string& search : experiment.searches) {
      if (experiment.heuristics.contains(search) || experiment.own.contains(search)) continue;
      hunt::solve(game, {search}, {.threads = 1});
    }
  }
}

template <typename Value>
std::string spelt(const Value& value) {
  return fmt::to_string(value);
}

template <typename Value>
std::string spelt(const std::optional<Value>& value) {
  return value ? spelt(*value) : "none";
}

template <typename Value>
void require_same(std::string_view name, const Value& saved, const Value& asked) {
  if (saved == asked) return;
  throw InputError(fmt::format("its {} is {}, not {}", name, spelt(saved), spelt(asked)));
}

template <typename Value>
void require_listed(std::string_view name, const Value& saved, std::string_view text,
                    const std::vector<Value>& asked) {
  if (std::ranges::find(asked, saved) != asked.end()) return;
  throw InputError(fmt::format("it has the {} {}, which was not asked for", name, text));
}

void require_same_readings(const hunt::Readings& saved, const hunt::Readings& asked) {
  if (saved == asked) return;
  const Settings wanted = hunt::settings().in_force({.readings = asked});
  for (const auto& [setting, value] : hunt::settings().in_force({.readings = saved})) {
    require_same(setting->name, to_text(value), to_text(*wanted.find(setting->name)));
  }
}

/// Within a major version, a seed's boards and their plans' costs stay the same.
std::string_view major_of(std::string_view version) { return version.substr(0, version.find('.')); }

}  // namespace

std::vector<Combination> Experiment::combinations() const {
  std::vector<Combination> all;
  for (const Size size : sizes) {
    for (const int speed : mouse_speeds) {
      for (const std::string& search : searches) all.push_back({size, speed, search});
    }
  }
  return all;
}

void require_valid(const Experiment& experiment) {
  for (const Combination& combination : experiment.combinations()) {
    require_valid(recipe_of(experiment.setup, combination));
  }
}

void require_part_of(const Experiment& experiment, const Run& run) {
  const Setup& asked = experiment.setup;
  require_same("seed", run.setup.seed, asked.seed);
  require_same("count of boards", run.setup.count, asked.count);
  require_same("number of cats", run.setup.cats, asked.cats);
  require_same("number of mice", run.setup.mice, asked.mice);
  require_same("number of cheeses", run.setup.cheeses, asked.cheeses);
  require_same("time limit", run.setup.time_limit, asked.time_limit);
  require_same("memory limit", run.setup.memory_limit, asked.memory_limit);
  require_same("node limit", run.setup.node_limit, asked.node_limit);
  require_same("choice of tree search", run.setup.tree, asked.tree);
  require_same_readings(run.setup.readings, asked.readings);
  require_same("major version of catmouse", major_of(run.version), major_of(version()));
  const auto& [size, speed, search] = run.combination;
  require_listed("size", size, to_text(size), experiment.sizes);
  require_listed("mouse speed", speed, spelt(speed), experiment.mouse_speeds);
  require_listed("search", search, search, experiment.searches);
  if (run.board < experiment.first_board() || run.board > experiment.last_board()) {
    throw InputError(fmt::format("it has board {}, which is not in this shard", run.board));
  }
}

void run_experiment(const Experiment& experiment, const Limits& resources, Results& results,
                    const std::function<void(const Run&)>& record) {
  require_valid(experiment);
  warm_up(experiment);
  const std::vector<Combination> combinations = experiment.combinations();
  const std::uint64_t boards = experiment.last_board() + 1 - experiment.first_board();
  Progress progress{"runs", 0, boards * combinations.size()};
  const Limits watched{.cancelled = resources.cancelled, .on_progress = resources.on_progress};
  Budget budget(watched);
  std::atomic<bool> failed = false;
  const auto stopped = [&] { return failed || (resources.cancelled && resources.cancelled()); };
  const int workers = std::min(thread_count(resources), core_count());
  MemoryShares shares({.memory_bytes = resources.memory_bytes, .cancelled = stopped}, workers);
  std::mutex mutex;
  std::exception_ptr failure;

  // Board by board, so that a file that is cut short is a smaller experiment of the same shape.
  parallel_for(progress.total, workers, [&](std::size_t index, int /*worker*/) {
    const Combination& combination = combinations[index % combinations.size()];
    const std::uint64_t board = experiment.first_board() + index / combinations.size();
    std::unique_lock lock(mutex);
    if (failure) std::rethrow_exception(failure);
    try {
      if (!results.has(experiment.setup, combination, board)) {
        lock.unlock();
        const Run run = make_run(experiment, combination, board, shares);
        lock.lock();
        if (failure) std::rethrow_exception(failure);
        record(run);
        results.add(run);
      }
      ++progress.done;
      budget.check(progress);
    } catch (...) {
      // Nothing may follow a row that was half written, and the other runs need not finish.
      if (!lock.owns_lock()) lock.lock();
      if (!failure) failure = std::current_exception();
      failed = true;
      std::rethrow_exception(failure);
    }
  });
}

}  // namespace catmouse::lab
