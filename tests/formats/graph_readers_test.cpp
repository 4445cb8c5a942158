#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "catmouse/read.hpp"
#include "core/random.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/graphs/graph6.hpp"

namespace catmouse {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// The adjacency lists of each graph in the text.
std::vector<std::string> graphs_in(std::string_view text, const ReadOptions& options = {}) {
  std::vector<std::string> graphs;
  for (const pursuit::Arena& arena : read_games<pursuit::Arena>(text, options)) {
    const auto* graph = std::get_if<Graph>(&arena.board);
    graphs.push_back(graph != nullptr ? formats::to_leetcode(*graph) : "a grid\n");
    graphs.back().pop_back();
  }
  return graphs;
}

std::string refusal_of_graph(std::string_view text, const ReadOptions& options = {}) {
  try {
    return fmt::format("read as {}", graphs_in(text, options));
  } catch (const InputError& error) {
    return fmt::format("{}: {}", error.place().line, error.what());
  }
}

/// Straight from nauty's description: the upper triangle by columns, six bits a character.
std::string graph6_of(const std::vector<std::uint64_t>& rows) {
  std::string line(1, static_cast<char>(63 + rows.size()));
  int bits = 0;
  for (std::size_t col = 0; col < rows.size(); ++col) {
    for (std::size_t row = 0; row < col; ++row, ++bits) {
      if (bits % 6 == 0) line += '?';
      if ((rows[row] >> col & 1U) != 0)
        line.back() = static_cast<char>(line.back() + (32 >> bits % 6));
    }
  }
  return line;
}

constexpr auto path_of_three = "[[1],[0,2],[1]]";

TEST(GraphReaders, TakeEachOfNautysForms) {
  EXPECT_THAT(graphs_in("Bg\n:Bd\n>>graph6<<Bg\r\n\n"),
              ElementsAre(path_of_three, path_of_three, path_of_three));
  EXPECT_THAT(graphs_in("&BP_"), ElementsAre("[[1],[2],[0]]"));
}

TEST(GraphReaders, DecodeTinyGraphsAsTheGeneralReaderDoes) {
  Random random(913);
  for (int round = 0; round < 300; ++round) {
    std::vector<std::uint64_t> rows(1 + round % pursuit::max_tiny_vertices);
    std::vector<Edge> edges;
    for (int to = 0; to < std::ssize(rows); ++to) {
      for (int from = 0; from < to; ++from) {
        if (random.below(2) == 0) continue;
        rows[from] |= std::uint64_t{1} << to;
        rows[to] |= std::uint64_t{1} << from;
        edges.push_back({from, to});
      }
    }
    const std::string line = graph6_of(rows);
    const std::string text = fmt::format("{0}\n{0}?\n", line);
    const std::string_view lines = formats::leading_small_graphs(text, text.size() + 32);
    ASSERT_EQ(lines, line + '\n');
    const pursuit::TinyGraph tiny = formats::split_small_graphs(lines).tiny_graphs.at(0);
    EXPECT_EQ(std::vector<std::uint64_t>(tiny.rows.begin(), tiny.rows.begin() + tiny.vertices),
              rows)
        << line;
    EXPECT_EQ(formats::parse_graph6(line).edges, edges) << line;
  }
}

TEST(GraphReaders, TellGraph6FromRowsAndTitles) {
  EXPECT_THAT(graphs_in("CF"), ElementsAre("[[3],[3],[3],[0,1,2]]"));
  EXPECT_THAT(graphs_in("CF\nM."), ElementsAre("a grid"));
  EXPECT_THAT(graphs_in("CF", {.form = "grid"}), ElementsAre("a grid"));
  EXPECT_THAT(graphs_in("Easy\nlazy: yes\nC..........M"), ElementsAre("a grid"));
}

TEST(GraphReaders, TakeListsAsAnyLanguageWritesThem) {
  for (const char* text : {
           "Input: graph = [[1],[0,2],[1]]\nOutput: 0",
           "\xef\xbb\xbf[\r\n  [1],\r\n  [0, 2],  # the middle\r\n  [1],\r\n]",
           "vector<vector<int>> graph{{1}, {0, 2}, {1}};",
           "int[][] graph = new int[][] {new int[] {1}, {0, 2}, {1}};",
           "let graph = vec![vec![1], vec![0, 2], vec![1]];",
           "graph := [][]int{{1}, {0, 2}, {1}}",
           "arrayOf(intArrayOf(1), intArrayOf(0, 2), intArrayOf(1))",
           R"({"graph": [[1], [0, 2], [1]]})",
       }) {
    EXPECT_THAT(graphs_in(text), ElementsAre(path_of_three)) << text;
  }
}

TEST(GraphReaders, GiveAPastedCaseItsProblemsRules) {
  EXPECT_THAT(read_games<pursuit::Game>(path_of_three),
              ElementsAre(pursuit::leetcode_913(Graph({{1}, {0, 2}, {1}}))));
}

TEST(GraphReaders, NameTheLineAndCauseOfAFault) {
  EXPECT_THAT(refusal_of_graph("\n[[1],[0,x]]"), HasSubstr("2: expected a vertex's number"));
  EXPECT_THAT(refusal_of_graph("[[1],[0"), HasSubstr("no closing bracket"));
  EXPECT_THAT(refusal_of_graph("[[1],[0,7]]"), HasSubstr("7"));
  EXPECT_THAT(refusal_of_graph("[[1],[0,2],[]]"), HasSubstr("directed"));
  EXPECT_THAT(refusal_of_graph("Bg\n:~O??"), HasSubstr("65,535"));
}

TEST(GraphWriters, WriteWhatIsReadBack) {
  const pursuit::Game game{
      .arena = {.board = Graph({{1}, {2}, {0}}), .food = {2}, .lazy = true, .directed = true},
      .start = {.mouse = 0, .cats = {1, 1}, .to_move = Side::cat}};
  EXPECT_THAT(read_games<pursuit::Game>(formats::to_board_json(game)), ElementsAre(game));
}

}  // namespace
}  // namespace catmouse
