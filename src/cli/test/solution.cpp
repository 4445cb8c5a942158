#include "cli/test/solution.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>

#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "cli/output_file.hpp"
#include "cli/test/conversation.hpp"
#include "formats/text/words.hpp"

namespace catmouse::cli {
namespace {

// Both drivers send whatever the solution prints to standard error, so that it may keep its
// debugging lines, and make a new Solution for each board, as LeetCode does.

constexpr std::string_view python_driver = R"(
import sys
if not sys.path[0]:
    del sys.path[0]
import json, os, threading, traceback
path, game = sys.argv[1:]
answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
names = {"__name__": "solution"}
for module in """string re datetime collections heapq bisect copy math random statistics itertools
        functools operator builtins typing""".split():
    exec(f"from {module} import *", names)
exec("import bisect, collections, copy, functools, heapq, itertools, json, math, operator", names)
exec("import random, re, string, sys", names)

def answer_all():
    try:
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec"), names)
        if "Solution" not in names:
            raise NameError(f"{path} has no class Solution")
        lines = map(json.loads, sys.stdin)
        for board in lines:
            solution = names["Solution"]()
            if game == "duel":
                answer = solution.canMouseWin(board, next(lines), next(lines))
            else:
                answer = solution.catMouseGame(board)
            print(answer, file=answers, flush=True)
    except BaseException as error:
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
        os._exit(1)

sys.setrecursionlimit(100_000)
threading.stack_size(256 << 20)
threading.Thread(target=answer_all).start()
)";

constexpr std::string_view cpp_prelude = R"(
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;
#define main main_of_the_solution
)";

constexpr std::string_view cpp_driver = R"(
#undef main
#include <unistd.h>
int main() {
  FILE* answers = fdopen(dup(1), "w");
  dup2(2, 1);
  for (string line; getline(cin >> ws, line); fflush(answers)) {
    const auto solution = make_unique<Solution>();
    istringstream board(line.substr(1));
#ifdef CATMOUSE_duel
    vector<string> grid;
    for (string row; getline(board, row, '"') && getline(board, row, '"');) grid.push_back(row);
    int cat_jump = 0, mouse_jump = 0;
    cin >> cat_jump >> mouse_jump;
    fputs(solution->canMouseWin(grid, cat_jump, mouse_jump) ? "true\n" : "false\n", answers);
#else
    vector<vector<int>> graph;
    for (string list; getline(board, list, '[') && getline(board, list, ']');) {
      istringstream numbers(list);
      graph.emplace_back();
      for (string to; getline(numbers, to, ',');) graph.back().push_back(stoi(to));
    }
    fprintf(answers, "%d\n", int(solution->catMouseGame(graph)));
#endif
  }
}
)";

}  // namespace

BareSolution::BareSolution(const std::string& path, formats::GameKind game) {
  const InputFile readable(path);
  const std::string extension =
      formats::lower_case(std::filesystem::path(path).extension().string());
  if (extension == ".py") {
    command_ = {"python3", "-c", std::string(python_driver), path, std::string(name_of(game))};
  } else if (extension == ".cpp" || extension == ".cc") {
    compile(path, game);
  } else {
    throw InputError("--solution takes a .py or .cpp file; give any other program after --",
                     {path});
  }
}

void BareSolution::compile(const std::string& path, formats::GameKind game) {
  const char* temporary = std::getenv("TMPDIR");
  std::string folder = fmt::format("{}/catmouse-XXXXXX", temporary == nullptr ? "/tmp" : temporary);
  if (mkdtemp(folder.data()) == nullptr) fail_to_write(folder);
  scratch_.path = folder;
  save_file(folder + "/prelude.hpp", cpp_prelude);
  save_file(folder + "/driver.cpp", cpp_driver);
  command_ = {folder + "/solution"};

  const char* chosen = std::getenv("CXX");
  std::istringstream words(chosen == nullptr || *chosen == '\0' ? "c++" : chosen);
  std::vector<std::string> compiler;
  for (std::string word; words >> word;) compiler.push_back(word);
  compiler.insert(compiler.end(),
                  {"-std=c++20", "-O2", "-w", "-Wfatal-errors", "-D_GLIBCXX_ASSERTIONS",
                   fmt::format("-DCATMOUSE_{}", name_of(game)), "-include", folder + "/prelude.hpp",
                   "-include", path, folder + "/driver.cpp", "-o", command_.front()});
  if (const std::optional<std::string> errors = errors_of_running(compiler)) {
    report_notes(*errors);
    throw InputError("it does not compile", {path});
  }
}

BareSolution::Scratch::~Scratch() {
  std::error_code ignored;
  if (!path.empty()) std::filesystem::remove_all(path, ignored);
}

}  // namespace catmouse::cli
