// Files that hold a graph give the right one, or an error with the line and what settles it.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "catmouse/read.hpp"
#include "core/random.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/graphs/graph6_writer.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/text/csv.hpp"
#include "pursuit/settings.hpp"
#include "support/trickle.hpp"

namespace catmouse::formats {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// A file's name, and what the flags would say.
struct Given {
  std::string file = "g.edges";
  std::optional<FileForm> form;
  std::optional<bool> header;
  std::optional<bool> directed;
};

/// "a-b b>c d": each edge between its names, and each lone vertex, in the order of the alphabet.
std::string spelt(const NamedPursuit& named) {
  const auto& graph = std::get<Graph>(named.game.arena.board);
  std::set<std::string> parts;
  for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) parts.insert(named.text_of(vertex));
  for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    for (const int next : graph.neighbours(vertex)) {
      const std::string from = named.text_of(vertex);
      const std::string to = named.text_of(next);
      const bool two_way = std::ranges::binary_search(graph.neighbours(next), vertex);
      if (!two_way || from <= to)
        parts.insert(fmt::format("{}{}{}", from, two_way ? '-' : '>', to));
      parts.erase(from);
      parts.erase(to);
    }
  }
  return fmt::to_string(fmt::join(parts, " "));
}

/// Each graph of a file, or "LINE: CAUSE [REMEDIES]", with " | " between them.
std::string graphs_of(const std::string& text, const Given& given = {}) {
  Overrides overrides;
  if (given.directed)
    overrides.settings = pursuit::settings().with({{"directed", *given.directed}});
  BoardReader reader(
      testing::trickle(text, 7),
      {.file = given.file, .game = GameKind::pursuit, .graphs = {given.form, given.header}});
  std::vector<std::string> found;
  for (std::int64_t line = 0;;) {
    try {
      std::optional<Board> board = reader.next();
      if (!board) return fmt::to_string(fmt::join(found, " | "));
      line = board->line;
      found.push_back(board->graph ? spelt(to_bare_pursuit(std::move(*board), overrides))
                                   : "a grid");
    } catch (const InputError& error) {
      found.push_back(fmt::format("{}: {} [{}]",
                                  error.place().line == 0 ? line : error.place().line, error.what(),
                                  fmt::join(error.remedies(), " ")));
    }
  }
}

/// One error, and no graph beside it.
auto is_refused(int line, const std::string& cause, const std::string& remedy = "") {
  return AllOf(StartsWith(fmt::format("{}: ", line)), HasSubstr(cause),
               EndsWith(fmt::format("[{}]", remedy)), ::testing::Not(HasSubstr(" | ")));
}

const Given unnamed{.file = "g.txt"};
const Given as_lists{.file = "g.lst"};
const Given as_matrix{.form = FileForm::matrix};

TEST(EdgeLists, AreReadAsPeopleAndProgramsSaveThem) {
  for (const char* text : {
           "a b\nb   c  # the last\n",
           "% one\n// two\n# three\n\n  a b \n\tb\tc\t\n",
           "\ta\tb\n\tb\tc\n",
           "```csv\na,b\nb,c\n```",
           "sep=;\na;b;0,5\n;;\nb;c;-1e-3\n",
           "a,\tb\nb\t, c",
           "a,b,\nb,c,2\n",
           "a b {}\nb c {'weight': 1, 'x': (2, 3)}",
           "\"a\" 'b'\nb \"c\"",
           "Source,Target,Type,Id\r\na,b,Undirected,0\r\nb,c,Undirected,1\r\n",
           "weight;TARGET;source\n0,5;a;b\n1,5;b;c",
           ",source,target\n0,a,b\n1,b,c\n",
           "\tfrom\tto\n0\ta\tb\n1\tb\tc\n",
           "\"\",\"from\",\"to\"\n\"1\",\"a\",\"b\"\n\"2\",\"b\",\"c\"\n",
           "source,target,note\na,b,door; locked\nb,c,:(\n",
           "# Undirected graph\n# directed: no\n% sym unweighted\na b\nb c\nb a\n",
       }) {
    EXPECT_EQ(graphs_of(text), "a-b b-c") << text;
  }
}

TEST(EdgeLists, KeepNamesWhole) {
  EXPECT_EQ(graphs_of("New York,Boston\nBoston,Room #1"), "Boston-New York Boston-Room #1");
  EXPECT_EQ(graphs_of("York, UK\tBath, UK\t0,5"), "Bath, UK-York, UK");
  EXPECT_EQ(graphs_of("(0, 0) (0, 1) {}"), "(0, 0)-(0, 1)");
  EXPECT_EQ(graphs_of(R"("a; # 1","c ""2""" # d)"), R"(a; # 1-c "2")");
  EXPECT_EQ(graphs_of("'s-Gravenhage,'t Zandt"), "'s-Gravenhage-'t Zandt");
  EXPECT_EQ(graphs_of("C# C\nC \"--\""), "---C C-C#");
  EXPECT_EQ(graphs_of("graph theory {'w': 1}"), "graph-theory");
}

TEST(EdgeLists, HaveLoopsAndLoneVertices) {
  EXPECT_EQ(graphs_of("a a\na b\nc\n\"d e\"\n"), "a-a a-b c d e");
  EXPECT_EQ(graphs_of("a\na,b\nc,\n,d\n"), "a-b c d");
  EXPECT_EQ(graphs_of("source,target\na\n"), "a");
  EXPECT_EQ(graphs_of("a\nb\n", {.header = false}), "a b");
  EXPECT_THAT(graphs_of("a b 1\nb c 2\nd\n"), is_refused(3, "1 column", "form"));
  EXPECT_THAT(graphs_of("a-b\nb-c\na-b\n"), is_refused(1, "no line has two names", "form"));
}

TEST(EdgeLists, NumberTheirVerticesAsTheyCome) {
  const auto arena = read_games<pursuit::Arena>("c b\na b\n", {.form = "edges"}).at(0);
  EXPECT_EQ(std::get<Graph>(arena.board), Graph({{1}, {0, 2}, {1}}));
}

TEST(EdgeLists, NeedNoNameIfAHeaderNamesTheEnds) {
  EXPECT_EQ(graphs_of("# roads\nFrom,To\nC,F\n", unnamed), "C-F");
  EXPECT_EQ(graphs_of("source target weight\na b 1\n", unnamed), "a-b");
  EXPECT_EQ(graphs_of("From here to there\nC..M\n", unnamed), "a grid");
  EXPECT_EQ(graphs_of("from to\nto a\n", {.header = false}), "a-to from-to");
}

TEST(EdgeLists, HaveAHeaderOnlyIfThatIsPlainOrDeclared) {
  EXPECT_EQ(graphs_of("node_1,node_2,note\n1,2,x\n2,3,y\n"), "1-2 2-3");
  for (const char* first : {"here there", "title", "3", "3 2", "9 2"}) {
    const std::string text = fmt::format("# a path\n{}\na 3\n3 c\n", first);
    EXPECT_THAT(graphs_of(text), is_refused(2, "may be a header", "header")) << first;
    EXPECT_EQ(graphs_of(text, {.header = true}), "3-a 3-c") << first;
  }
  EXPECT_EQ(graphs_of("3 2\n1 2\n2 3\n", {.header = false}), "1-2 2-3");
  EXPECT_EQ(graphs_of("2 2\n1 2\n2 3\n"), "1-2 2-2 2-3");
  EXPECT_EQ(graphs_of("3 1\n1 2\n2 3\n"), "1-2 1-3 2-3");
  EXPECT_THAT(graphs_of("3 3 2\n1 2\n2 3\n"), is_refused(2, "2 columns", "header"));
  EXPECT_EQ(graphs_of("3 3 2\n1 2\n2 3\n", {.header = true}), "1-2 2-3");
  EXPECT_THAT(graphs_of("Roads,\nsource,target\na,b\n"), is_refused(2, "first line", "header"));
  EXPECT_THAT(graphs_of("from,to\na,b\nfrom,to\nb,c\n"), is_refused(3, "first line", "header"));
}

TEST(EdgeLists, AreRefusedIfTheEndsMayBeElsewhere) {
  for (const char* text : {",u,v\n0,a,b\n1,b,c\n", ",0,1\n0,1,2\n1,2,3\n", "Id,u,v\n0,1,2\n1,2,3\n",
                           "a pp b\nb pp c\n", "1 pp 2\n2 pp 3\n", "e 1 2\ne 2 3\n"}) {
    EXPECT_THAT(graphs_of(text), is_refused(1, "'source' and 'target'")) << text;
  }
  // R leaves the column of row names out of its header.
  EXPECT_THAT(graphs_of("\"V1\" \"V2\"\n\"1\" 5 6\n"), is_refused(2, "3 columns", "form"));
}

TEST(EdgeLists, AreRefusedIfTheyAreAlsoOfAnotherForm) {
  EXPECT_THAT(graphs_of("0 1 1\n1 0 0\n1 0 0\n"), is_refused(1, "'matrix'", "form"));
  EXPECT_THAT(graphs_of("a,b,c\n0,1,1\n1,0,0\n1,0,0\n"), is_refused(1, "'matrix'", "form"));
  EXPECT_THAT(graphs_of("1 2 4\n2 1 3\n3 2 4\n4 1 3\n"), is_refused(1, "'lists'", "form"));
  EXPECT_THAT(graphs_of("1 0 1 1\n2 1 0 0\n3 1 0 0\n"), is_refused(1, "'matrix'", "form"));
  EXPECT_THAT(graphs_of("0 5 2\n5 0 0\n2 0 0\n"), is_refused(1, "'matrix'", "form"));
  EXPECT_THAT(graphs_of("1,2,\n2,1,3\n3,2,\n"), is_refused(1, "'lists'", "form"));
  EXPECT_THAT(graphs_of("1 2 3\n2 1\n3 1\n"), is_refused(2, "lists", "form"));
  EXPECT_EQ(graphs_of("1 2 4\n2 3 3\n3 4 4\n4 1 3\n"), "1-2 1-4 2-3 3-4");
}

TEST(EdgeLists, ThatCallThemselvesDirectedNeedTheSetting) {
  for (const auto& [text, line] : {std::pair("# Directed graph (each pair once): a.txt\na b\n", 1),
                                   std::pair("\n% asym unweighted\n% 1 2 2\na b\n", 2),
                                   std::pair("Source,Target,Type\na,b,Directed\n", 2)}) {
    EXPECT_THAT(graphs_of(text), is_refused(line, "one-way", "directed"));
    EXPECT_EQ(graphs_of(text, {.directed = true}), "a>b");
    EXPECT_EQ(graphs_of(text, {.directed = false}), "a-b");
  }
  EXPECT_EQ(graphs_of("Source,Target,Type\na,b,Directed\nb,c,Undirected\n", {.directed = true}),
            "a>b b-c");
}

TEST(EdgeLists, AreRefusedForNamesInDoubt) {
  for (const char* line :
       {"1 --", "1 \xe2\x86\x92", "1 (b", "1 b]", "1: b", "1, b", "1,b", "1 \"b\"c", "mouse=1"}) {
    EXPECT_THAT(graphs_of(fmt::format("1 2\n{}\n2 3\n", line)), is_refused(2, "in quotes")) << line;
  }
  EXPECT_THAT(graphs_of("a,b\nb c\n"), is_refused(2, "one name alone"));
  EXPECT_THAT(graphs_of("a,b\nb,\"c\n"), is_refused(2, "not closed"));
  EXPECT_THAT(graphs_of("a b\nb a\xc2\xa0\n"), is_refused(1, "may be one vertex"));
  EXPECT_THAT(graphs_of("a,b\n#N/A,b\n"), is_refused(2, "spreadsheet's error"));
  EXPECT_THAT(graphs_of("1,2.0\n2,1\n"), is_refused(1, "'2' and '2.0'"));
  EXPECT_THAT(graphs_of("a,b #door\nb,a\n"), is_refused(1, "'b' and 'b #door'"));
  EXPECT_THAT(graphs_of("% bip unweighted\n1 1\n1 2\n"), is_refused(1, "numbered apart"));
  EXPECT_EQ(graphs_of("% bip unweighted\n1 a\n1 b\n"), "1-a 1-b");
}

TEST(GraphFiles, HoldNoSettings) {
  for (const Given& given : {Given{}, as_lists, as_matrix}) {
    EXPECT_THAT(graphs_of("0 1\n1 0\nCat Pass=no\n", given),
                is_refused(3, "no settings", "cat-pass"));
  }
}

TEST(GraphFiles, AreNotReadOnAfterTheTimeLimit) {
  std::string text;
  for (int line = 0; line < 100'000; ++line) text += "a b\n";
  BoardReader reader(bytes_of(text), {.file = "g.edges", .limits = {.seconds = 0}});
  EXPECT_THROW(reader.next(), GaveUp);
  EXPECT_FALSE(reader.next().has_value());
}

TEST(DimacsFiles, NumberTheirVerticesFromOne) {
  for (const char* text : {
           "c\nc FILE: a.col\np edge 4 2\ne 1 2\nc\ne 2 3\n",
           "p tw 4 2\n1 2\n2 3",
           "p col 4 4\nn 1 7\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n",
           "p edge 4 2\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n",
           "p sp 4 4\na 1 2 9\na 2 1 9\na 2 3 5\na 3 2 5\n",
       }) {
    EXPECT_EQ(graphs_of(text, unnamed), "1-2 2-3 4") << text;
    EXPECT_EQ(graphs_of(text, {.form = FileForm::edges}), "1-2 2-3 4") << text;
  }
  EXPECT_THAT(graphs_of("c\np sp 2 1\na 1 2 9\n", unnamed), is_refused(2, "one-way", "directed"));
  EXPECT_EQ(graphs_of("p sp 2 1\na 1 2 9\n", {.directed = true}), "1>2");
  EXPECT_EQ(graphs_of("p q 1\nq r 2\n"), "p-q q-r");
}

TEST(DimacsFiles, AreHeldToTheirCounts) {
  EXPECT_THAT(graphs_of("p edge 3 2\ne 1 2\n"), is_refused(1, "cut short"));
  EXPECT_THAT(graphs_of("p edge 3 1\ne 1 2\ne 2 3\n"), is_refused(1, "the file has 2"));
  EXPECT_THAT(graphs_of("p edge 3 1\ne 0 2\n"), is_refused(2, "1 to 3, not '0'"));
  EXPECT_THAT(graphs_of("p edge 3 2\ne 1 2\ne 2"), is_refused(3, "an edge such as"));
  EXPECT_THAT(graphs_of("p cnf 3 1\n1 2 0\n", unnamed), is_refused(2, "an edge such as"));
  EXPECT_THAT(graphs_of("p edge 99999999999 0\n"), is_refused(1, "65,535"));
}

TEST(MatrixMarketFiles, AreReadInTheCoordinateForm) {
  const auto read = [](std::string_view rest, const Given& given = unnamed) {
    return graphs_of(fmt::format("%%MatrixMarket matrix {}", rest), given);
  };
  EXPECT_EQ(read("coordinate pattern symmetric\n%\n4 4 2\n2 1\n3 3\n"), "1-2 3-3 4");
  EXPECT_EQ(read("coordinate real symmetric\n3 3 2\n2 1 1e-30\n3 2 -0.0e+01\n"), "1-2 3");
  EXPECT_EQ(read("coordinate complex hermitian\n2 2 1\n2 1 0 1\n", {.directed = true}), "1-2");
  EXPECT_EQ(read("coordinate integer general\n2 2 2\n2 1 5\n1 2 7\n", {}), "1-2");
  const std::string one_way = "coordinate pattern general\n2 2 1\n2 1\n";
  EXPECT_THAT(read(one_way), is_refused(2, "one-way", "directed"));
  EXPECT_EQ(read(one_way, {.directed = true}), "2>1");
  EXPECT_THAT(read("array real general\n1 1\n0\n"), is_refused(1, "coordinate"));
  EXPECT_THAT(read("coordinate pattern general\n2 3 1\n1 3\n"), is_refused(2, "square"));
  EXPECT_THAT(read("coordinate pattern symmetric\n3 3 2\n2 1\n"), is_refused(2, "cut short"));
  EXPECT_THAT(read("coordinate real symmetric\n3 3 1\n2 1\n"), is_refused(3, "VALUE"));
}

TEST(Lists, HaveEachEdgeOnceOrTwice) {
  for (const char* text : {"a: b\nb: a c\nc: b\nd:\n", "#written\na b\nb c\nc\nd\n", "b,a,c\nd,,\n",
                           "a:b\n\nb : c, a;\nd", "'a': ['b'],\n'b': ['a', 'c'],\n'd': []\n"}) {
    EXPECT_EQ(graphs_of(text, as_lists), "a-b b-c d") << text;
  }
  EXPECT_EQ(graphs_of("a b\nb c\nc b", {.form = FileForm::lists, .directed = true}), "a>b b-c");
  EXPECT_EQ(graphs_of("1: 2\n2: 1\n\n1: 3\n2:\n3: 1\n", as_lists), "1-2 | 1-3 2");
  EXPECT_THAT(graphs_of("1 2 5\n1 3 5\n", as_lists), is_refused(2, "a list already", "form"));
  EXPECT_EQ(graphs_of("a: New York, b\nb: New York\nNew York", as_lists),
            "New York-a New York-b a-b");
  EXPECT_THAT(graphs_of("a: b c\nNew York: a\n", as_lists), is_refused(2, "in quotes"));
  EXPECT_THAT(graphs_of("a,b\nb c\n", as_lists), is_refused(2, "needs quotes"));
  EXPECT_THAT(graphs_of("source,target\na,b\n", as_lists), is_refused(1, "edge list", "form"));
  EXPECT_THAT(graphs_of("Graph 1\n1: 2\n", as_lists), is_refused(1, "no colon", "header"));
  EXPECT_EQ(graphs_of("Graph 1\n1: 2\n", {.file = "g.adjlist", .header = true}), "1-2");
}

TEST(Matrices, AreSquaresOfZeroAndOne) {
  for (const char* text :
       {"0 1 0\n1 1 0\n0 0 0\n", "010\n\n110\n000", "0;1;0\n1;1;0\n0;0;0\n",
        "[[0, 1, 0], [1, 1, 0], [0, 0, 0]]", "[[0. 1. 0.]\n [1. 1. 0.]\n [0. 0. 0.]]",
        "0.0e+00 1.0e+00 0E+00\n\"1\" 1 0\n0 0 0\n"}) {
    EXPECT_EQ(graphs_of(text, as_matrix), "0-1 1-1 2") << text;
  }
  EXPECT_EQ(graphs_of("0 1\n1 0\n\n0\n", as_matrix), "0-1 | 0");
  EXPECT_THAT(graphs_of("0 1\n0 0\n", as_matrix), is_refused(1, "one-way", "directed"));
  EXPECT_THAT(graphs_of("0 1\n2 0\n", as_matrix), is_refused(2, "not '2'"));
  EXPECT_THAT(graphs_of("0 1\n1 0 0\n", as_matrix), is_refused(2, "square"));
  EXPECT_THAT(graphs_of("0 1\n1 0\n0 0\n", as_matrix), is_refused(3, "square"));
  EXPECT_THAT(graphs_of("0 1 0\n1 0 0\n", as_matrix), is_refused(1, "square"));
}

TEST(GraphFiles, OfOtherFormsAreRefusedByName) {
  for (const auto& [text, form] : {
           std::pair("<?xml version='1.0'?>\n<graphml xmlns='x'>\n<graph>\n", "GraphML"),
           std::pair("<?xml version='1.0'?>\n<gexf>\n", "GEXF"),
           std::pair("graph [\n  node [\n    id 0\n  ]\n]\n", "GML"),
           std::pair("Creator \"A. B.\"\ngraph\n[\n  node\n  [\n", "GML"),
           std::pair("strict graph \"\" {\n0 -- 1;\n}\n", "Graphviz"),
           std::pair("/* roads */\ndigraph G\n{\n\"a\" -> \"b\"\n}\n", "Graphviz"),
           std::pair("graph{a--b}", "Graphviz"),
           std::pair("% a path\n*Vertices 2\n1 \"a\"\n*Edges\n1 2\n", "Pajek"),
       }) {
    for (const Given& given : {unnamed, Given{.form = FileForm::edges}}) {
      EXPECT_THAT(graphs_of(text, given), AllOf(is_refused(1, form), HasSubstr("networkx.")))
          << text;
    }
  }
  EXPECT_EQ(graphs_of("graph {{1}, {0}}", unnamed), "0-1");
  EXPECT_EQ(graphs_of("graph\n[[1], [0]]", unnamed), "0-1");
}

/// A graph on the vertices 1 to `vertices`, in each form that names them so.
std::vector<std::pair<std::string, Given>> numbered_files(int vertices,
                                                          const std::vector<Edge>& edges,
                                                          bool directed) {
  const auto lines = [&](std::string_view pattern) {
    std::string text;
    for (const auto [from, to] : edges)
      text += fmt::format(fmt::runtime(pattern), from + 1, to + 1);
    return text;
  };
  std::string lone;
  std::vector<std::string> lists;
  for (int vertex = 1; vertex <= vertices; ++vertex) {
    lone += fmt::format("{}\n", vertex);
    lists.push_back(fmt::format("{}:", vertex));
  }
  for (const auto [from, to] : edges) lists[from] += fmt::format(" {}", to + 1);
  const std::string counts = fmt::format("{} {}\n", vertices, edges.size());
  return {
      {lines("{} {}\n") + lone, {.header = false}},
      {"target,source\n" + lines("{1},{0}\r\n") + lone, unnamed},
      {"from\tto\n" + lone + lines("\"{}\"\t{} # an edge\n"), unnamed},
      {fmt::to_string(fmt::join(lists, "\n")), as_lists},
      {"c made up\np edge " + counts + lines("e {} {}\n"), unnamed},
      {"p sp " + counts + lines("a {} {} 7\n"), unnamed},
      {"p tw " + counts + lines("{} {}\n"), unnamed},
      {fmt::format("%%MatrixMarket matrix coordinate real {}\n{} {}{}",
                   directed ? "general" : "symmetric", vertices, counts, lines("{} {} 0.5\n")),
       unnamed},
  };
}

TEST(GraphFiles, GiveOneGraphInEveryForm) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(19, seed);
    const int vertices = random.between(1, seed % 10 == 0 ? 70 : 9);
    std::vector<Edge> edges(random.between(1, 2 * vertices));
    for (Edge& edge : edges) edge = {random.below(vertices), random.below(vertices)};
    const bool directed = seed % 3 == 0;
    const auto kind = directed ? Graph::Edges::one_way : Graph::Edges::two_way;
    const Graph graph(vertices, edges, kind);
    NamedPursuit named{.game = {.arena = {.board = graph}}};

    std::string matrix;
    for (int from = 0; from < vertices; ++from) {
      std::vector<int> row(vertices);
      for (const int to : graph.neighbours(from)) row[to] = 1;
      matrix += fmt::format("{}\n", fmt::join(row, " "));
    }
    EXPECT_EQ(graphs_of(matrix, {.form = FileForm::matrix, .directed = directed}), spelt(named));
    EXPECT_EQ(graphs_of(to_graph6(graph, kind), unnamed), spelt(named));

    for (int vertex = 1; vertex <= vertices; ++vertex)
      named.names.push_back(std::to_string(vertex));
    for (auto [text, given] : numbered_files(vertices, edges, directed)) {
      given.directed = directed;
      ASSERT_EQ(graphs_of(text, given), spelt(named)) << text;
    }
  }
}

TEST(SeparatedText, IsCutAtEverySeparatorOutsideQuotes) {
  std::vector<std::string_view> cells;
  EXPECT_TRUE(split_cells(R"( a ,,"b,""c""",(d,e),)", ',', cells));
  EXPECT_THAT(cells, ::testing::ElementsAre("a", "", R"("b,""c""")", "(d", "e)", ""));
  EXPECT_EQ(cell_text(cells[2]), R"(b,"c")");
  EXPECT_FALSE(split_cells("a,\"b", ',', cells));
  const std::string endless(3 * most_cells, ',');
  split_cells(endless, ',', cells);
  EXPECT_EQ(cells.size(), most_cells);
}

}  // namespace
}  // namespace catmouse::formats
