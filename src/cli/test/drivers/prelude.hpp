#pragma once

/// Comes before a C++ solution: LeetCode's headers, and as much of the driver as can be kept from
/// the solution's macros. See ../drivers.hpp.

#include <pthread.h>
#include <unistd.h>

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#include <cassert>

class Solution;

// NOLINTBEGIN(readability-identifier-naming): the sanitizer calls these by name.
extern "C" inline __attribute__((used)) const char* __asan_default_options() {
  return "detect_leaks=0:malloc_context_size=4";
}

/// Ends a report on the line that says what went wrong where, before its dump of memory.
extern "C" inline __attribute__((used)) void __sanitizer_report_error_summary(const char* summary) {
  std::fprintf(stderr, "%s\n", summary);
  std::_Exit(1);
}
// NOLINTEND(readability-identifier-naming)

namespace catmouse_driver {

/// Takes the streams before any of the solution's own initialisers can use them.
inline const struct Streams {
  Streams() {
#ifdef _WIN32
    const char* nothing = "NUL";
#else
    const char* nothing = "/dev/null";
#endif
    dup2(fileno(std::fopen(nothing, "r")), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
  }

  std::FILE* boards = fdopen(dup(STDIN_FILENO), "r");
  std::FILE* answers = fdopen(dup(STDOUT_FILENO), "w");
} streams;

/// Empty at the end.
inline std::string next_line() {
  std::string line;
  for (int byte = 0; (byte = std::getc(streams.boards)) != EOF && byte != '\n';) {
    line += static_cast<char>(byte);
  }
  return line;
}

/// The pieces of a JSON list that stand between each `opening` and the next `closing`.
inline std::vector<std::string> pieces_of(const std::string& list, char opening, char closing) {
  std::istringstream text(list.substr(1));
  std::vector<std::string> pieces;
  for (std::string piece; getline(text, piece, opening) && getline(text, piece, closing);) {
    pieces.push_back(piece);
  }
  return pieces;
}

template <typename Number>
std::vector<std::vector<Number>> graph_of(const std::string& line) {
  std::vector<std::vector<Number>> graph;
  for (const std::string& list : pieces_of(line, '[', ']')) {
    std::istringstream numbers(list);
    graph.emplace_back();
    for (std::string to; getline(numbers, to, ',');) graph.back().push_back(std::stoi(to));
  }
  return graph;
}

/// Answers every board and exits, unless `solve` cannot be called so.
template <typename Number, typename Solve>
void answer_all_by(Solve solve) {
  using Graph = std::vector<std::vector<Number>>;
  constexpr bool duels = std::is_invocable_v<Solve, std::vector<std::string>&, Number&, Number&>;
  if constexpr (duels || std::is_invocable_v<Solve, Graph&>) {
    for (std::string line; !(line = next_line()).empty(); std::fflush(streams.answers)) {
      if constexpr (duels) {
        std::vector<std::string> grid = pieces_of(line, '"', '"');
        Number cat_jump = std::stoi(next_line());
        Number mouse_jump = std::stoi(next_line());
        std::fputs(solve(grid, cat_jump, mouse_jump) ? "true\n" : "false\n", streams.answers);
      } else {
        Graph graph = graph_of<Number>(line);
        std::fprintf(streams.answers, "%d\n", static_cast<int>(solve(graph)));
      }
    }
    std::_Exit(0);
  }
}

/// Runs the first of the ways to call a solution that compiles, on a deep stack.
template <typename... Solve>
int drive(const char* wanted, Solve... /*ways*/) {
  const auto run = [](void*) -> void* {
    (answer_all_by<int>(Solve()), ...);
    // Some solutions define int as long long.
    (answer_all_by<long long>(Solve()), ...);
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::size_t{512} << 20);
  pthread_t thread{};
  if (pthread_create(&thread, &attributes, run, nullptr) == 0) {
    pthread_join(thread, nullptr);
  } else {
    run(nullptr);
  }
  std::fprintf(stderr, "It has no %s, as a function or a public method of Solution.\n", wanted);
  return 1;
}

/// Puts off the question of whether there is a class Solution until a call is tried.
template <typename...>
struct Later {
  using Class = Solution;
};

}  // namespace catmouse_driver

// Each expands to a way to call a solution, which is not invocable if there is no such name.
#define CATMOUSE_WAY(call) [](auto&... catmouse_board) -> decltype(call) { return call; }
#define CATMOUSE_FUNCTION(name) CATMOUSE_WAY(name(catmouse_board...))
#define CATMOUSE_METHOD(name)                                                                 \
  CATMOUSE_WAY(                                                                               \
      std::make_unique<typename catmouse_driver::Later<decltype(catmouse_board)...>::Class>() \
          ->name(catmouse_board...))

using namespace std;

// The solution may have a main of its own.
#define main catmouse_unused_main
