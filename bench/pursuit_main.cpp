// Measures the pursuit's solvers against the move-counter baselines. Each argument is the name of a
// measurement, a Moving AI map on which to ask whether two cats win, or "starts:" and a map on
// which to solve seeded starts.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <stdexcept>

#include "measure.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/small_graphs.hpp"
#include "pursuit/table/placements.hpp"
#include "pursuit_counters.hpp"
#include "pursuit_starts.hpp"

namespace catmouse::bench {
namespace {

using pursuit::Arena;

/// One graph in so many, evenly spread, so that the baseline takes seconds and not minutes.
std::string sample_of(std::string_view lines, std::size_t step) {
  const std::size_t width = lines.find('\n') + 1;
  std::string sample;
  for (std::size_t start = 0; start < lines.size(); start += step * width) {
    sample += lines.substr(start, width);
  }
  return sample;
}

double line_count(std::string_view lines) {
  return static_cast<double>(std::ranges::count(lines, '\n'));
}

/// The whole process on one thread.
ProcessCost run_number(const TemporaryFile& graphs, std::vector<std::string> flags, int runs = 3) {
  flags.insert(flags.begin(), {"pursuit", "number", "--threads", "1", graphs.path()});
  return run_program(runs, flags);
}

/// What the baseline finds on some graphs.
struct Counted {
  double seconds_each = 0;
  /// As --verdict prints them.
  std::string numbers;
  std::vector<int> rounds;
};

Counted count_moves(std::string_view lines) {
  NumberCounters counters;
  Counted counted;
  const double seconds = best_seconds(2, [&] {
    counted = {};
    pursuit::for_each_graph(lines, [&](auto rows) {
      const auto [cats, rounds] = counters.number(rows);
      counted.numbers += {static_cast<char>('0' + cats), '\n'};
      counted.rounds.push_back(rounds);
    });
  });
  counted.seconds_each = seconds / line_count(lines);
  return counted;
}

void measure_rounds(const std::string& graphs, const Counted& expected) {
  const ProcessCost cost = run_number(TemporaryFile(graphs), {"--json"});
  constexpr std::string_view key = "\"rounds\":";
  std::vector<int> rounds;
  for (std::size_t at = 0; (at = cost.output.find(key, at)) != std::string::npos;) {
    at += key.size();
    rounds.push_back(std::stoi(cost.output.substr(at, 2)));
  }
  require(rounds == expected.rounds, "the rounds differ from the baseline's");
  print_ratio("With its rounds, as JSON", expected.seconds_each, cost.seconds / line_count(graphs));
}

void measure_variants(const TemporaryFile& graphs, const ProcessCost& classic) {
  const auto report = [&](std::string_view name, const ProcessCost& cost) {
    fmt::print("  {}: {} each, or {:.1f} times the classic verdict's time\n", name,
               duration_text(cost.seconds / line_count(cost.output)),
               cost.seconds / classic.seconds);
  };
  report("lazy", run_number(graphs, {"--verdict", "--lazy", "yes"}));
  report("not passing",
         run_number(graphs, {"--verdict", "--cat-pass", "no", "--mouse-pass", "no"}));
  const ProcessCost sparse = run_number(TemporaryFile(pursuit::generated("-cs 10")), {"--verdict"});
  require(sparse.output == classic.output, "sparse6 gives other numbers");
  report("as sparse6", sparse);
}

void measure_stream() {
  constexpr std::size_t step = 41;
  std::string all;
  const double writing = best_seconds(1, [&] { all = pursuit::generated("-c 10"); });
  const std::string sample = sample_of(all, step);
  const Counted expected = count_moves(sample);

  const TemporaryFile file(all);
  const ProcessCost cost = run_number(file, {"--verdict"});
  require(sample_of(cost.output, step) == expected.numbers,
          "the numbers differ from the baseline's");
  const auto needing = [&](char cats) { return std::ranges::count(cost.output, cats); };
  require(needing('1') == 2'258'314 && needing('2') == 9'458'256 && needing('3') == 1,
          "the counts differ from the published ones");
  print_ratio("Number of a connected 10-vertex graph, whole process", expected.seconds_each,
              cost.seconds / line_count(all));
  fmt::print("  all of them in {} and {} MB; geng writes them in {}\n", duration_text(cost.seconds),
             cost.peak_bytes / 1'000'000, duration_text(writing));
  fmt::print("  {} need one cat, {} two and {} three\n", needing('1'), needing('2'), needing('3'));
  measure_variants(file, cost);
  measure_rounds(sample, expected);
}

/// `part` is geng's res/mod.
void measure_cubic(int vertices, std::string_view part) {
  const std::string graphs = pursuit::generated(fmt::format("-c -d3 -D3 {} {}", vertices, part));
  const Counted expected = count_moves(graphs);
  // A run takes a few milliseconds, and starting a process varies by as much.
  const ProcessCost cost = run_number(TemporaryFile(graphs), {"--verdict"}, 20);
  require(cost.output == expected.numbers, "the numbers differ from the baseline's");
  print_ratio(fmt::format("Number of a cubic graph of {} vertices, whole process", vertices),
              expected.seconds_each, cost.seconds / line_count(graphs));
  fmt::print("  {} of them in {}\n", line_count(graphs), duration_text(cost.seconds));
}

void measure_cubics() {
  measure_cubic(16, "0/1");
  measure_cubic(20, "0/25");
}

Moves moves_of(const Arena& arena) {
  Moves moves;
  for (const int place : pursuit::places_of(arena.board)) {
    const std::vector<int> options = pursuit::options(arena, Side::cat, place);
    moves.emplace_back(options.begin(), options.end());
  }
  return moves;
}

/// Returns the ratio.
template <int Cats>
double measure_capture(const std::string& name, const Arena& arena) {
  const Moves moves = moves_of(arena);
  std::optional<int> expected;
  const double baseline =
      best_seconds(1, [&] { expected = CaptureCounters<Cats>().rounds(moves); });
  const auto seconds_with = [&](int threads) {
    return best_seconds(5, [&] {
      const auto found = pursuit::capture_with(arena, Cats, {.threads = threads});
      require(found && found->rounds == expected, "a capture time differs from the baseline's");
    });
  };
  const double fast = seconds_with(2);
  print_ratio(fmt::format("Capture time, {} with {} cats, 2 threads", name, Cats), baseline, fast);
  fmt::print("  {} rounds; {} with 1 thread\n", *expected, duration_text(seconds_with(1)));
  return baseline / fast;
}

void measure_captures() {
  const Arena knights{
      .board = Grid({12, 12}), .cat_moves = Shape::knight(), .mouse_moves = Shape::knight()};
  double product = measure_capture<4>("6-cube", {.board = pursuit::hypercube(6)});
  product *= measure_capture<3>("12x12 torus", {.board = pursuit::torus(12)});
  product *= measure_capture<3>("12x12 knight's graph", knights);
  product *= measure_capture<2>("32x32 grid", {.board = Grid({32, 32})});
  fmt::print("  geometric mean {:.0f}x\n", std::pow(product, 0.25));
}

/// Within the problem's constraints: every vertex has an edge, and the cat can always move.
Graph random_case(Random& random, double mean_degree) {
  constexpr int vertices = 50;
  std::vector<Edge> edges;
  for (int higher = 1; higher < vertices; ++higher) {
    edges.push_back({higher, 1 + (higher + random.below(vertices - 2)) % (vertices - 1)});
    for (int lower = 0; lower < higher; ++lower) {
      if (random.fraction() * vertices < mean_degree - 2) edges.push_back({lower, higher});
    }
  }
  edges.push_back({0, random.between(1, vertices - 1)});
  return {vertices, edges};
}

void measure_cases(int lowest_degree, int highest_degree) {
  constexpr int count = 20'000;
  Random random(913);
  std::vector<pursuit::Game> games(count);
  for (pursuit::Game& game : games) {
    const double degree = lowest_degree + random.fraction() * (highest_degree - lowest_degree);
    game = pursuit::leetcode_913(random_case(random, degree));
  }
  std::vector<std::optional<Side>> expected(count);
  std::vector<std::optional<Side>> verdicts(count);
  const double baseline = best_seconds(3, [&] {
    std::ranges::transform(games, expected.begin(), [](const pursuit::Game& game) {
      return counter_verdict(std::get<Graph>(game.arena.board));
    });
  });
  const Limits one_thread{.threads = 1};
  const double fast = best_seconds(5, [&] {
    std::ranges::transform(games, verdicts.begin(),
                           [&](const pursuit::Game& game) { return winner(game, one_thread); });
  });
  require(verdicts == expected, "the verdicts differ from the baseline's");
  print_ratio(fmt::format("Verdict of a 50-vertex 913 case, mean degree {} to {}", lowest_degree,
                          highest_degree),
              baseline / count, fast / count);
}

void measure_verdicts() {
  measure_cases(2, 4);
  measure_cases(4, 10);
  measure_cases(10, 40);
}

void measure_map(const std::string& path) {
  const std::string text = read_file(path);
  const auto places = static_cast<double>(std::ranges::count(text, '.'));
  const ProcessCost cost =
      run_program(1, {"pursuit", "number", "--cats", "2", "--verdict", "--threads", "2", path});
  const double positions = places * pursuit::placement_count(places, 2);
  const auto bytes = static_cast<double>(cost.peak_bytes);
  fmt::print("Whether 2 cats win on {}: {}", path, cost.output);
  fmt::print("  {} and {:.2f} GB, or {:.2f} bits a position\n", duration_text(cost.seconds),
             bytes / 1e9, 8 * bytes / positions);
}

void measure(std::vector<std::string> names) {
  const std::map<std::string, std::function<void()>> measurements{
      {"stream", measure_stream},
      {"cubic", measure_cubics},
      {"capture", measure_captures},
      {"913", measure_verdicts},
      {"starts", measure_starts_against_tables}};
  if (names.empty()) names = {"stream", "cubic", "capture", "913", "starts"};
  for (const std::string& name : names) {
    const auto found = measurements.find(name);
    if (name.starts_with("starts:")) {
      measure_starts_on(name.substr(name.find(':') + 1));
    } else if (found == measurements.end()) {
      measure_map(name);
    } else {
      found->second();
    }
  }
}

}  // namespace
}  // namespace catmouse::bench

int main(int count, char** words) {
  try {
    catmouse::bench::measure({words + 1, words + count});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "pursuit_benchmark: %s\n", error.what());
    return 1;
  }
}
