#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "catmouse/hunt_heuristic.hpp"
#include "catmouse/limits.hpp"
#include "lab/results.hpp"
#include "lab/run.hpp"

namespace catmouse::lab {

/// One of several nearly equal ranges of boards.
struct Shard {
  /// From 1 to `count`.
  int number = 1;
  int count = 1;
};

/// What a caller's own search found.
struct OwnFinding {
  /// None if no plan wins.
  std::optional<hunt::Plan> plan;
  std::uint64_t expanded = 0;
};

/// It may throw GaveUp. Nothing can stop it, so one that passes a limit is counted afterwards as
/// having given up.
using OwnSearch = std::function<OwnFinding(const hunt::State&)>;

/// Every search, at every speed, on the same boards of every size. No list has an item twice.
struct Experiment {
  static constexpr std::uint64_t max_count = 1'000'000'000;

  Setup setup;
  std::vector<Size> sizes;
  std::vector<int> mouse_speeds;
  /// Full names.
  std::vector<std::string> searches;
  Shard shard;
  /// Those of the searches that are A* with a caller's heuristic. With one thread, every run is
  /// made on the calling thread.
  std::map<std::string, hunt::OwnHeuristic> heuristics;
  /// Those that are wholly the caller's. A wrong answer from one is an InputError.
  std::map<std::string, OwnSearch> own;

  std::uint64_t first_board() const { return setup.count * (shard.number - 1) / shard.count + 1; }
  std::uint64_t last_board() const { return setup.count * shard.number / shard.count; }
  std::vector<Combination> combinations() const;
};

/// Throws InputError if some size or speed makes no board.
void require_valid(const Experiment& experiment);

/// Throws InputError, saying how it differs, unless the run is part of the experiment, and is from
/// this major version of the program.
void require_part_of(const Experiment& experiment, const Run& run);

/// Makes the runs that are not yet in `results`, one to a thread. Each is given to `record` as it
/// finishes, one at a time, and then added. The setup has each run's time and node limits;
/// `resources` has the threads, the memory that they share, and the callbacks.
void run_experiment(const Experiment& experiment, const Limits& resources, Results& results,
                    const std::function<void(const Run&)>& record);

}  // namespace catmouse::lab
