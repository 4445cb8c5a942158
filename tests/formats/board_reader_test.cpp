#include <gmock/gmock.h>

#include "formats/reading.hpp"
#include "support/property.hpp"

namespace catmouse::formats {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::read_all;
using ::testing::StartsWith;
using testing::trickle;

const std::string first = "#.F/MC. 1 2";
const std::string second = "M..CF 3 4";

std::string repeated(std::string_view part, int count) {
  return fmt::to_string(fmt::join(std::vector(count, part), ""));
}

/// Ways to write the board `first`.
const std::vector<std::string> spellings{
    "cat-jump: 1\nmouse-jump: 2\n#.F\nMC.\n",
    "#.f\nmc.\nCat Jump = 1\nMOUSE_JUMP=2\n",
    "// a comment\ncatJump = 1, mouseJump = 2\n\n  #.F  // top\n// between\n  MC.  \n",
    "cat-jump: 1\nmouse-jump: 2\n\t#.F\t\n\tMC.\n\t\n",
    "cat-jump: 1\nmouse-jump: 2\n#  .  F\nM\u00a0C .\n",
    "cat-jump: 1,,\nmouse-jump:,2,\n#,,F\nM, C,\n",
    "sep=;\n;;\ncat-jump: 1;;\nmouse-jump: 2;;\n\"#\";\"\";\"F\"\n\"M\";\"C\";\"\"\n",
    "cat-jump: 1\nmouse-jump: 2\n#\t\tF\nM\tC\t\n",
    "```text\n#.F\nMC.\n```\ncat-jump: 1\nmouse-jump: 2\n",
    "[\"#.F\",\"MC.\"]\n1\n2\n",
    "Input: grid = [\"#.F\",\"MC.\"], catJump = 1, mouseJump = 2\nOutput: true\n",
    "mouseJump = 2, catJump = 1, grid = [“#.F”,”MC.”]\n",
    "grid =\n[\"#.F\",\"MC.\"]\ncatJump =\n1\nmouseJump =\n2\nOutput\ntrue\n",
    "<b>Input:</b> grid = [&quot;#.F&quot;,&quot;MC.&quot;], catJump = 1, mouseJump = 2\n",
    "**Input:** grid = \\[\"#.F\",\"MC.\"\\], catJump = 1, mouseJump = 2\n",
    "(['#.F', 'MC.'], 1, 2, True),\n",
    "grid = [\n  '#.F',  # top\n  'MC.',\n]\nmouseJump, catJump = 2, 1\n",
    "grid = ['#.F', 'MC.']\nprint(Solution().canMouseWin(grid, 1, 2))\n",
    "{'grid': ['#.F', 'MC.'], 'catJump': 1, 'mouseJump': 2, 'name': 'x'}\n",
    "new String[] {\"#.F\", \"MC.\"}, 1, 2\n",
    "{{\"#.F\"s, \"MC.\"s}, 1, 2},\n",
    "grid := []string{\"#.F\", \"MC.\"}\ncatJump := 1\nmouseJump := 2\n",
    "let g = vec![String::from(\"#.F\"), \"MC.\".into()];\nlet cat_jump: i32 = 1;\nmouse_jump=2\n",
    "canMouseWin(arrayOf(\"#.F\", \"MC.\"), 1, 2)\n",
    "[['#', '.', 'F'], ['M', 'C', '.']], 1, 2\n",
    "{\"grid\": [\"#.F\", \"MC.\"], \"catJump\": 1, \"mouseJump\": \"2\"}\n",
    "[\n {\n  \"cat_jump\": 1.0, \"Mouse Jump\": 2,\n  \"grid\": [\"#.F\", \"MC.\"]\n }\n]\n",
    "{\"grid\": [[\"#\",\".\",\"F\"], [\"M\",\"C\",\".\"]], \"catJump\": 1, \"mouseJump\": 2}\n",
};

TEST(BoardReader, ReadsEverySpellingHoweverTheBytesArrive) {
  for (const std::string& text : spellings) {
    SCOPED_TRACE(text);
    EXPECT_THAT(read_all(text).boards, ElementsAre(first));
    EXPECT_THAT(read_all(text).warnings, IsEmpty());
    EXPECT_THAT(read_all(trickle(text, 1)).boards, ElementsAre(first));
    EXPECT_THAT(read_all("\n \n" + text.substr(0, text.size() - 1)).boards, ElementsAre(first));
  }
}

TEST(BoardReader, ReadsAnyTwoSpellingsJoined) {
  for (const std::string& above : spellings) {
    for (const std::string& below : spellings) {
      EXPECT_THAT(read_all(fmt::format("{}\n{}", above, below)).boards, ElementsAre(first, first))
          << above << "\n"
          << below;
    }
  }
}

TEST(BoardReader, GivesSettingsToTheRightBoard) {
  for (const char* text : {
           "cat-jump: 1\nmouse-jump: 2\n#.F\nMC.\ncat-jump: 3\nmouse-jump: 4\nM..CF",
           "#.F\nMC.\ncat-jump: 1\nmouse-jump: 2\n\nM..CF\ncat-jump: 3\nmouse-jump: 4",
           "cat-jump: 1\n#.F\nMC.\nmouse-jump: 2\n\ncat-jump: 3\n\nmouse-jump: 4\n\nM..CF",
           "```\ncat-jump: 1\nmouse-jump: 2\n#.F\nMC.\n```\n```\nM..CF\ncatJump=3,mouseJump=4\n```",
           "catJump=1\nmouseJump=2\ng=['#.F','MC.']\ncatJump=3\nmouseJump=4\ng=['M..CF']",
           "g=['#.F','MC.']\ncatJump=1\nmouseJump=2\ng=['M..CF']\ncatJump=3\nmouseJump=4",
           "[[['#.F','MC.'],1,2],[['M..CF'],3,4]]",
           "['#.F','MC.']\nmouseJump\n2\ncatJump\n1\n['M..CF']\nmouse jump 4\ncat jump 3",
           "Example 1: ['#.F','MC.'], 1, 2 Output: 1 Example 2: ['M..CF'], 3, 4",
       }) {
    EXPECT_THAT(read_all(text).boards, ElementsAre(first, second)) << text;
  }
  EXPECT_THAT(read_all("['MCF']\nmouse =\n2\ncat =\n1").boards, ElementsAre("MCF"));
  EXPECT_THAT(read_all("cat-jump: 1\nMCF\n\nMCF").boards, ElementsAre("MCF 1", "MCF"));
  EXPECT_THAT(read_all("['MCF']\ncatJump=3, mouseJump=4, ['M..CF']").boards,
              ElementsAre("MCF", second));
  EXPECT_THAT(read_all("['MCF'], 1, 2\nturnLimit = 1,000\n\n['M..CF'], 3, 4").boards,
              ElementsAre("MCF 1 2 limit 1000", second));
}

TEST(BoardReader, RefusesBothCasesThatASettingCouldBelongTo) {
  const auto doubt = HasSubstr("could belong to the case before it or after it");
  for (const char* text :
       {"['MCF']\n1\n2\nturnLimit = 3\n['MCF']\n1\n2", "[[1],[0]]\nlazy: yes\n[[1],[0]]",
        "['MCF']\n\ncatPass = True\n\n['MCF']"}) {
    EXPECT_THAT(read_all(text).boards, ElementsAre(doubt, doubt)) << text;
  }
}

TEST(BoardReader, ObeysSettingsAroundJsonAndLinks) {
  for (const std::string board :
       {R"({"grid": ["M.CF"], "catJump": 1, "mouseJump": 2})",
        "#v=1&game=duel&size=1x4&mouse=0.0&cat=0.2&cheese=0.3&cat-jump=1&mouse-jump=2"}) {
    const std::string limited = "M.CF 1 2 limit 3";
    const std::string below = fmt::format("{0}\nturn-limit: 3\n\n{0}", board);
    EXPECT_THAT(read_all(fmt::format("{0}\nturn-limit: 3\n{0}", board)).boards,
                ElementsAre("M.CF 1 2", limited));
    EXPECT_THAT(read_all(below).boards, ElementsAre(limited, "M.CF 1 2"));
    EXPECT_THAT(read_all(trickle(below, 1), {.game = GameKind::duel}).boards,
                ElementsAre("M.CF 1 2", HasSubstr("came after its board"), "M.CF 1 2"));
    EXPECT_THAT(read_all("cat-jump: 3\n" + board).boards, ElementsAre(HasSubstr("given twice")));
    EXPECT_THAT(read_all("turn-limit 3\n" + board).boards,
                ElementsAre(HasSubstr("like a setting")));
  }
}

TEST(BoardReader, RefusesASettingAboveAnArray) {
  EXPECT_THAT(read_all("turn-limit: 3\n"
                       R"([{"grid": ["MCF"]}, {"grid": ["MCF"]}])")
                  .boards,
              ElementsAre(HasSubstr("settings above an array"), "MCF"));
}

TEST(BoardReader, LeavesAProgramItsOwnNames) {
  const auto reading = read_all(
      bytes_of("def play(grid, catJump: int, mouseJump: int):\n    mouse = [0, 0]\n"
               "    cat_moves = []\n    game = Game(lazy=lazy)\n    steps = [[0, 1], [1, 0]]\n\n"
               "Mouse moves first.\nplay(['#.F', 'MC.'], 1, 2)"),
      {.game = GameKind::duel});
  EXPECT_THAT(reading.boards, ElementsAre(first));
}

TEST(BoardReader, ReadsMazesAndTileMaps) {
  const auto read = [](std::string_view text, std::string_view walls, std::string_view floor) {
    ReaderOptions options{.game = GameKind::duel};
    options.symbols.add(walls, '#');
    options.symbols.add(floor, '.');
    return read_all(bytes_of(text), options).boards;
  };
  for (const char* text :
       {"+--+\n M |\n  \n|C\n", "A maze\n////\n M /  // top\n \n/C", "['+--+', ' M |', '', '|C']",
        R"({"grid": ["+--+", " M |", " ", "|C"]})"}) {
    EXPECT_THAT(read(text, "+-|/", " "), ElementsAre("####/.M.#/..../#C..")) << text;
  }
  for (const char* text : {"0,1,2\nM,C,0", "0 1 2\nM C 0", "tiles = [[0, 1, 2], ['M', 'C', 0]]",
                           R"({"grid": [[0, 1, 2], ["M", "C", 0]]})"}) {
    EXPECT_THAT(read(text, "12", "0"), ElementsAre(".##/MC.")) << text;
  }
  EXPECT_THAT(read("0,12\nM,C", "12", "0"), ElementsAre(HasSubstr("is not one cell")));
  EXPECT_THAT(read("type octile\nheight 1\nwidth 3\nmap\nTx@", "x", "T"), ElementsAre(".##"));
  EXPECT_THROW(read("", "x", "x"), InputError);
}

TEST(BoardReader, GivesUpOnABoardThatPassesTheTimeAndGoesOn) {
  const std::string row(4096, '.');
  for (const std::string& large : {
           repeated(row + "\n", 40),
           "[" + repeated("'" + row + "',", 40) + "], 1, 2",
           fmt::format(R"({{"grid": [{}"{}"]}})", repeated('"' + row + "\",", 40), row),
           R"({"graph": [[)" + repeated("0,", 100'000) + "0]]}",
           "[[" + repeated("0,", 100'000) + "0], [0]]",
       }) {
    SCOPED_TRACE(large.substr(0, 30));
    const std::string text = large + "\n\nMCF\n";
    EXPECT_THAT(read_all(bytes_of(text), {.limits = {.seconds = 0}}).boards,
                ElementsAre("gave up", "MCF"));
    EXPECT_THROW(read_all(bytes_of(text), {.limits = {.cancelled = [] { return true; }}}),
                 Cancelled);
    EXPECT_GT(BoardReader(bytes_of(text)).next().value().reading_seconds, 0);
  }
  EXPECT_THAT(read_all(bytes_of(repeated("0 1\n", 100'000)),
                       {.graphs = {FileForm::edges}, .limits = {.seconds = 0}})
                  .boards,
              ElementsAre("gave up"));
}

TEST(BoardReader, TakesUnnamedJumpsOnlyDirectlyAfterTheGridOrItsName) {
  for (const char* text : {
           "rows = ['#.F', 'MC.']\nseen = table(6, 8, 2)\nplay(rows, 1, 2)",
           "rows = ['#.F', 'MC.']\nn = max(len(rows), 6, 8)\nprint('Output:', play(rows, 1, 2))",
           "let rows: Vec<&str> = vec![\"#.F\", \"MC.\"];\nprintln!(\"# {}\", play(&rows, 1, 2));",
           "std::vector<std::string> rows{\"#.F\", \"MC.\"};\nplay(rows,\n  1,\n  2);",
           "char* rows[] =\n  {\"#.F\", \"MC.\"};\nplay(rows, 1, 2);",
           "play(new ArrayList<>(List.of(\"#.F\", \"MC.\")), 1, 2)",
           "play([\"#.F\", \"MC.\"].to_vec(), 1, 2)",
           "(['#.F', 'MC.'], 1, 2, 0), (3, 4)\n5\n6",
           "['#.F', 'MC.'],  # 3, 4\n1,  // the cat\n2",
           "Case #1: ['#.F', 'MC.'], 1, 2",
           "###\n# b = ['MCF'], 3, 4\n###\nb = ['#.F',\n #'...',\n 'MC.']\n#b=['MCF']\nf(b, 1, 2)",
           "grid = ['#.F', 'MC.'], catJump = 1, mouseJump = 2\n\nsteps = (0, 1, 0)\nf(grid, 0, 0)",
           "catJump = 1\nmouseJump = 2\ngrid = ['#.F', 'MC.']\nf(grid, 0, 0)\nif c in 'MCF': pass",
       }) {
    EXPECT_THAT(read_all(text).boards, ElementsAre(first)) << text;
  }
  for (const char* text : {"rows = ['MCF']\nseen = table(6, 8, 2)", "['MCF']\nsize = 3, 4",
                           "a = ['MCF']\nplay(b, 1, 2)", "a = ['MCF']\nf(a[0], 1, 2)",
                           "['MCF']\n1. First\n2. Second", "f(['MCF'], x, 1, 2)"}) {
    EXPECT_THAT(read_all(text).boards, ElementsAre("MCF")) << text;
  }
  EXPECT_THAT(read_all("b = ['MCF']\nf(b, 1, 2)\n\nprint(f(b, 3, 4), f(b, 5, 6))").boards,
              ElementsAre("MCF 1 2", "MCF 3 4", "MCF 5 6"));
}

TEST(BoardReader, ReadsOtherSymbolsInEveryForm) {
  for (const char* text : {
           "cat-jump: 1\nmouse-jump: 2\n# ⬜\ufe0f 🧀\n🐭 🐈\u200d⬛ ⬜",
           "['#⬜🧀', '🐭🐈\u200d⬛⬜'], 1, 2",
           "[['#', '⬜', '🧀'], ['🐭', '🐈\u200d⬛', '⬜']], 1, 2",
           "{\"grid\": [\"#\\u2b1c🧀\", \"🐭🐈\u200d⬛⬜\"], \"catJump\": 1, \"mouseJump\": 2}",
       }) {
    EXPECT_THAT(read_all(bytes_of(text), {.symbols = Symbols("🐈\u200d⬛,🐭,🧀,⬜\ufe0f")}).boards,
                ElementsAre(first))
        << text;
  }
  EXPECT_THAT(read_all(bytes_of("cat-jump: 1\nM,0,C\n1,0,0\n\nM0C\n10x"),
                       {.symbols = Symbols("M, 1, C, 0")})
                  .boards,
              ElementsAre("C.F/M.. 1", HasSubstr("unknown cell 'x'")));
  for (const char* list : {"C,M,F", "C,M,F,,", "C,M,F, ", "C,C,F,."}) {
    EXPECT_THROW(Symbols{list}, InputError) << list;
  }
}

TEST(BoardReader, GivesUpOnABoardThatDoesNotFitTheMemoryAndGoesOn) {
  const std::string row(4096, '.');
  for (const std::string& large : {
           repeated(row + "\n", 400),
           repeated(std::string(4096, 'F') + "\n", 30),
           "[" + repeated("'" + row + "',", 400) + "], 1, 2",
           R"({"grid": ["MCF"], "id": ")" + std::string(500'000, 'x') + "\"}",
           R"({"grid": ["MCF"], "id": [)" + repeated("1,", 70'000) + "1]}",
           R"({"graph": [[)" + repeated("0,", 200'000) + "0]]}",
           "[[" + repeated("0,", 200'000) + "0], [0]]",
       }) {
    EXPECT_THAT(read_all(bytes_of(large + "\n\nMCF\n"), {.memory = ReadingMemory(6 << 20)}).boards,
                ElementsAre("gave up", "MCF"))
        << large.substr(0, 30);
  }
}

TEST(BoardReader, GivesUpOnAGraphFileThatDoesNotFitTheMemory) {
  const auto read = [](const std::string& text, FileForm form) {
    return read_all(bytes_of(text), {.graphs = {.form = form}, .memory = ReadingMemory(6 << 20)});
  };
  const std::string complete_graph = "~?O?" + std::string(1024 * 1023 / 12, '~');
  for (const std::string& line : {complete_graph, std::string(2 << 20, '~')}) {
    EXPECT_THAT(read(line + "\nA_\n", FileForm::graph6).boards, ElementsAre("gave up", ""));
  }
  std::string long_names;
  for (int name = 0; name < 2000; ++name) long_names += fmt::format("a {:01000}\n", name);
  EXPECT_THAT(read(long_names, FileForm::edges).boards, ElementsAre("gave up"));
}

// A byte at a time, no board is ever all at hand for the short cut.
RC_GTEST_PROP(BoardReader, TheShortCutReadsAsTheFullReadersDo, ()) {
  for (int round = 0; round < 10; ++round) {
    const std::string board = testing::draw(0, 1) == 0 ? spellings[0] + "\n" : spellings[9];
    std::string text = fmt::format("{0}{0}{0}{0}", board);
    for (int edits = testing::draw(0, 2); edits > 0; --edits) {
      text.replace(testing::draw(0, static_cast<int>(text.size()) - 1), testing::draw(0, 2),
                   testing::draw(0, 1), *rc::gen::elementOf(std::string("[]\",: \n#.M01-x")));
    }
    const testing::Reading whole = read_all(text);
    const testing::Reading slow = read_all(trickle(text, 1));
    RC_ASSERT(whole.boards == slow.boards);
    RC_ASSERT(whole.lines == slow.lines);
    RC_ASSERT(whole.warnings == slow.warnings);
  }
}

TEST(BoardReader, NeverGivesALateSettingToTheNextCase) {
  const std::string own = "{'turnLimit': 3, 'grid': ['MCF'], 'catJump': 1, 'mouseJump': 2}\n";
  EXPECT_THAT(read_all(trickle(own + own, 1)).boards,
              ElementsAre("MCF 1 2 limit 3", "MCF 1 2 limit 3"));
  EXPECT_THAT(read_all(trickle("['MCF'], 1, 2\nturnLimit = 3\n\n['M..CF'], 3, 4", 1)).boards,
              ElementsAre("MCF 1 2", HasSubstr("'turnLimit' belongs to no case"), second));
}

TEST(BoardReader, GivesASettingBelowToItsCaseWhereverAFilesBlocksEnd) {
  const std::string top = "['#.F','MC.']\n1\n2\n";
  const std::string rest = "turnLimit = 3\n\n['M..CF']\n3\n4\n";
  for (std::size_t padding = (1 << 16) - 30; padding < (1 << 16); ++padding) {
    EXPECT_THAT(read_all(std::string(padding, ' ').append(top).append(rest)).boards,
                ElementsAre(first + " limit 3", second));
  }
  EXPECT_THAT(read_all(trickle(top + rest, 1)).boards,
              ElementsAre(first, HasSubstr("belongs to no case"), second));
}

TEST(BoardReader, ReadsTheOtherSettingsAndIds) {
  EXPECT_THAT(read_all("turn-limit: None\nto move: CAT\ncat-jump: 99999999999\nMCF").boards,
              ElementsAre("MCF 2147483647 limit none first cat"));
  EXPECT_THAT(read_all(R"({"id": {"b": [1, 2], "a": "\u00e9"}, "grid": ["MCF"], "turnLimit": null}
                          {"id": "x", "grid": ["MCF"], "mouseSpeed": 3, "catJump": null})")
                  .boards,
              ElementsAre(R"(MCF limit none id {"b":[1,2],"a":"é"})", R"(MCF speed 3 id "x")"));
  EXPECT_THAT(read_all("[“M…CF”]").boards, ElementsAre("M...CF"));
}

TEST(BoardReader, ReadsMaps) {
  const std::string map = "type octile\nheight 2\nwidth 7\nmap\n.GS@OTW\n.gs@otw\n";
  EXPECT_THAT(read_all(map + map + "\ncat-jump: 1\n" + map).boards,
              ElementsAre("...####/...####", "...####/...####", "...####/...#### 1"));
}

TEST(BoardReader, WarnsOfWhatItSkipsOrAssumes) {
  const auto titled = read_all("Level 3: the long way\n## Map\n#.F\nMC.");
  EXPECT_THAT(titled.boards, ElementsAre("#.F/MC."));
  EXPECT_THAT(titled.warnings, ElementsAre("1: skipped 'Level 3: the long way' as a title",
                                           "2: skipped '## Map' as a title"));
  const auto sheet = read_all("\t\t\nM\t\t\n\t\t\n\tC\t\n");
  EXPECT_THAT(sheet.boards, ElementsAre(".../M../.../.C."));
  EXPECT_THAT(
      sheet.warnings,
      ElementsAre("1: read the board as 4x3, with its empty first row and last column as floor"));
  EXPECT_THAT(read_all(R"({"grid": ["MCF"], "name": 1, "moves": [[0]], "mouseWins": 2})").warnings,
              ElementsAre("1: ignored the key 'name'", "1: ignored the key 'moves'",
                          "1: ignored the key 'mouseWins'"));
}

struct Refusal {
  std::string text;
  int line;
  std::string words;
};

const std::vector<Refusal> refusals{
    {"#.F\nMC", 2, "row 1 has 2 cells, but the row above has 3"},
    {"#.F\nMé.", 2, "unknown cell 'é' at 1,1"},
    {"#.F\nM\x1b.", 2, "'\\x1b'"},
    {"..x..\n#C.MF", 1, "unknown cell 'x'"},
    {"Maze\n#C.MF", 1, "if that is a title"},
    {"A,B,C\nM,C,F", 1, "unknown cell 'A'"},
    {"#,#,wall,F\nM,C,,", 1, "unknown cell 'w'"},
    {"M,C,,\n#,#,wall,F", 2, "'wall' is not one cell"},
    {",elephant,,\nM,C,,F", 1, "if that is a title"},
    {"xxxx\nxxxx", 1, "unknown cell 'x'"},
    {"#M F#\n#C .#", 1, "unknown cell ' '"},
    {"M,CF,.\n.,.,.", 1, "'CF' is not one cell"},
    {"cat-jmup: 1\nMCF", 1, "did you mean cat-jump?"},
    {"turn-limit 3\nMCF", 1, "'turn-limit: VALUE'"},
    {"turn-limt 3\nMCF", 1, "'turn-limit: VALUE'"},
    {"cat-jump: 1\nMCF\ncat-jump: 2", 3, "cat-jump is given twice"},
    {"mouse-speed: 65\nMCF", 1, "from 1 to 64"},
    {"game: chess\nMCF", 1, "duel, hunt or pursuit"},
    {"MCF" + std::string(4094, '.'), 1, "at most 4096 columns"},
    {fmt::to_string(fmt::join(std::vector<std::string>(5000, "M"), "\n")), 4097,
     "at most 4096 rows"},
    {"type octile\nheight 3\nwidth 2\nmap\n..\n..", 6, "its height is 3"},
    {"type octile\nheight 1\nwidth 2\nmap\n..\n..", 6, "more rows"},
    {"type octile\nheight 1\nwidth 3\nmap\n..", 5, "width is 3"},
    {"type octile\nheight 1\nwidth 2\nmap\n.#", 5, "unknown cell '#'"},
    {"type octile\nheight 5000\nwidth 2\nmap\n..", 2, "from 1 to 4096"},
    {"[\"MCF\",\n \"..\"]\n1\n2", 2, "row 1 has 2 cells"},
    {"[\"MCF\"]\n1.5\n2", 2, "cat-jump must be a whole number"},
    {"[\"MCF\"]\n1\n-2", 3, "mouse-jump must be a whole number"},
    {"type octile-corner\nheight 1\nwidth 2\nmap\n22\nGG", 1, "'octile-corner' maps"},
    {"type octile\nheight 1\nwidth 2\nmap\nAB", 5, "weighted maps"},
    {"version 1\n0\ta.map\t4\t2\t0\t0\t2\t0\t2\n1\ta.map\t4\t2\t0\t0\t3\t0\t3", 2, "scenario"},
    {"[\"MCF\",\n#..\"]\n1\n2", 2, "expected a row in quotes"},
    {"[\"MCF\"], catJump = 1, mouseJump = 2, turnLimt = 3", 1, "did you mean turn-limit?"},
    {"[\"MCF\",\"...\"\n1\n2", 1, "no closing bracket"},
    {"[\"MCF\",\"..\n1\n2", 1, "no closing quote"},
    {"[\"MCF,\"...\"]\n1\n2", 1, "expected a row in quotes"},
    {"[MCF,...]\n1\n2", 1, "expected a row in quotes"},
    {"['MCF'], catJump = 1, mouseJump = 2, turnLimit = 10**3", 1, "'10**3'"},
    {"[\"", 1, "no closing quote"},
    {"[\"abc\"]\n1\n2", 1, "unknown cell 'a'"},
    {R"({"grid": ["MCF"], "turnLimt": 3})", 1, "'turnLimt'"},
    {R"({"grid": ["MCF"], "catJump": true})", 1, "cat-jump must be"},
    {R"({"grid": ["MCF"], "catJump": [1]})", 1, "cat-jump must be"},
    {"{\"grid\": [\n\"MCF\",\n7]}", 3, "list of rows"},
    {R"({"grid": []})", 1, "no rows"},
    {"{\"grid\": [\"MCF\"],\n\"catPass\": 1}", 2, "cat-pass must be no or yes"},
    {R"({"grid": ["MCF"], "catJump": 1, "cat_jump": 2})", 1, "given twice"},
    {R"({"grid": ["MCF"], "Grid": ["MFC"]})", 1, "given twice"},
    {R"({"grid": ["MCF"], "food": [[0, 0]]})", 1, "'food' cannot be obeyed"},
    {R"({"grid": ["MCF"], "mouse_start": [0, 2]})", 1, "'mouse_start' cannot be obeyed"},
    {R"({"grid": ["MCF"], "size": [2, 3]})", 1, "'size' gives another board"},
    {R"({"grid": ["MCF"], "graph": [[]]})", 1, "'graph' gives another board"},
    {R"({"grid": ["MCF"], "rules": {"lazy": true}})", 1, "'lazy' is a setting"},
    {R"({"size": [3, 3], "walls": [[1, 1]]})", 1, "'walls' cannot be obeyed"},
    {R"({"size": [3, 3], "cat": [0, 0], "cats": [[1, 1]]})", 1, "given twice"},
    {R"({"graph": [[1], [0]], "edges": [[0, 0]]})", 1, "give either"},
    {R"({"graph": [[1], [0]], "fod": [0]})", 1, "'fod' cannot be obeyed"},
    {R"({"graph": {"a": ["b"], "a": []}})", 1, "a vertex that has no list yet"},
    {R"({"graph": {"a": {"b": 1}}})", 1, "a list of neighbours"},
    {R"({"nodes": [{"id": 1}, {"id": 1}], "edges": []})", 1, "an id of its own"},
    {R"({"nodes": [{"id": 1}, {"id": 2}], "edges": [{"source": 0, "target": 1}]})", 1,
     "one of the nodes"},
    {R"({"nodes": [{"id": "a"}], "links": [{"from": "a", "to": "a"}]})", 1, "\"source\""},
    {"Turn limt:\nM.C.F", 1, "did you mean turn-limit?"},
    {"#####\n#   #", 2, "unknown cell ' '"},
    {"Cat to move\nM.C.F", 1, "'to-move: VALUE'"},
    {"Level 3 (turn limit: 5)\nM.C.F", 1, "'turn-limit: VALUE'"},
    {"# cat-pass: yes\nM.C.F", 1, "'cat-pass: VALUE'"},
    {"Cheese at (0, 4)\nM.C.F", 1, "'Cheese at' cannot be obeyed"},
    {"M.C.F\nturn limit 3", 2, "'turn-limit: VALUE'"},
    {"['MCF'], 1, 2, food = [[0, 1]]", 1, "'food' cannot be obeyed"},
    {"['MCF'], catMoves = [[0, 1, 2], [3]]", 1, "cat-moves must be"},
    {"[[1], [0]]\nmouse = 0", 2, "'mouse' cannot be obeyed"},
    {R"({"catJump": 1})", 1, "no \"grid\""},
    {R"({"grid": ["MCF)", 1, "closing quote"},
    {"{\"x\":" + std::string(32, '[') + std::string(32, ']') + "}", 1, "more than 32 deep"},
};

TEST(BoardReader, NamesTheLineAndCauseOnceAndGoesOn) {
  for (const auto& [text, line, words] : refusals) {
    SCOPED_TRACE(text.substr(0, 80));
    const auto is_error_at = [&, &cause = words](int number) {
      return AllOf(StartsWith(fmt::format("error at {}:", number)), HasSubstr(cause));
    };
    EXPECT_THAT(read_all(text).boards, ElementsAre(is_error_at(line)));
    const std::string good = text.starts_with('{')                 ? spellings[25]
                             : text.find('[') != std::string::npos ? spellings[9]
                                                                   : spellings[0];
    const int lines_above = static_cast<int>(std::ranges::count(good, '\n')) + 1;
    EXPECT_THAT(read_all(fmt::format("{0}\n{1}\n\n{0}", good, text)).boards,
                ElementsAre(first, is_error_at(line + lines_above), first));
  }
}

TEST(BoardReader, NeverReadsANumberAsItsFirstDigits) {
  for (const std::string numbers :
       {"1, 10**9", "2*3, 1", "1, 1 << 3", "catJump = 1, mouseJump = 1<<3",
        "1, 2, turnLimit = 10**6", "1, 2, turnLimit=1 000", "1, 2, turnLimit = 1.000"}) {
    EXPECT_THAT(read_all("['M.CF'], " + numbers).boards, ElementsAre(StartsWith("error at 1")))
        << numbers;
  }
}

TEST(BoardReader, RecoversInsideJson) {
  const std::string good = R"({"grid":["MCF"]})";
  const auto error = StartsWith("error");
  for (const std::string bad : {R"({"grid":["MC)", R"({"grid":["MCF",)", R"({"grid":["MCF"],"a":1)",
                                R"({"grid":["MCF],"a":1})", "oops", "7"}) {
    SCOPED_TRACE(bad);
    EXPECT_THAT(read_all(fmt::format("{0}\n{1}\n{0}\n{0}", good, bad)).boards,
                ElementsAre("MCF", StartsWith("error at 2:"), "MCF", "MCF"));
    EXPECT_THAT(read_all(fmt::format("[\n {0},\n {1},\n {0}\n]", good, bad)).boards,
                ElementsAre("MCF", error, "MCF"));
  }
  EXPECT_THAT(read_all(fmt::format(R"([{0},{{"grid":["MCF],"a":1}},{0},7,{0}])", good)).boards,
              ElementsAre("MCF", error, "MCF", error, "MCF"));
  EXPECT_THAT(read_all("[" + good).boards, ElementsAre("MCF", HasSubstr("no closing bracket")));
}

// An escape sends an object through the parser, which a plain one is spared.
RC_GTEST_PROP(BoardReader, PlainJsonIsJudgedAsTheParserJudgesIt, ()) {
  for (int round = 0; round < 50; ++round) {
    std::string rest = R"("grid":["MCF"],"a":[10,{"b":null,"c":[]},true],"d":{},"catJump":2})";
    for (int edits = testing::draw(1, 3); edits > 0; --edits) {
      rest.replace(testing::draw(0, static_cast<int>(rest.size()) - 1), testing::draw(0, 2),
                   testing::draw(0, 1), *rc::gen::elementOf(std::string("[]{}\",: \t01-x")));
    }
    const auto first_read = [&](std::string_view note) {
      const std::string board =
          read_all(fmt::format(R"({{"note":"{}",{})", note, rest)).boards.at(0);
      return board.starts_with("error") ? "error" : board;
    };
    RC_ASSERT(first_read("x") == first_read("\\n"));
  }
}

TEST(BoardReader, RefusesAStreamWithNoBoardOnce) {
  for (const char* text : {"", "\n\n", "// nothing", "cat-jump: 1", "hello world"}) {
    EXPECT_THAT(read_all(text).boards, ElementsAre(HasSubstr("no board"))) << text;
  }
  EXPECT_THAT(read_all(std::string_view("PK\3\4\24\0\0\0MCF\n\nMCF", 16)).boards,
              ElementsAre(HasSubstr("not a text file")));
}

TEST(BoardReader, AnswersWithoutWaitingForTheNextBoard) {
  for (const std::string text :
       {"MCF\n\n", "[\"MCF\"]\n1\n2\n", "grid = [\"MCF\"], catJump = 1, mouseJump = 2\n",
        "{\"grid\":[\"MCF\"]}\n", "[{\"grid\":[\"MCF\"]}]\n"}) {
    int sent = 0;
    BoardReader reader(
        [&](std::span<char> buffer) {
          ++sent;
          return text.copy(buffer.data(), buffer.size());
        },
        {.file = "pipe"});
    for (int asked = 1; asked <= 3; ++asked) {
      EXPECT_TRUE(reader.next());
      EXPECT_EQ(sent, asked) << text;
    }
  }
}

RC_GTEST_PROP(BoardReader, SurvivesAnyDamageAndAlwaysSaysSomething, ()) {
  for (int round = 0; round < 20; ++round) {
    std::string text = *rc::gen::elementOf(spellings) + *rc::gen::elementOf(spellings);
    for (int edits = testing::draw(1, 4); edits > 0; --edits) {
      const std::string letters = "[]{}()\"',:=\n\t/\\#.M1x\xe2 *;";
      text.replace(testing::draw(0, static_cast<int>(text.size()) - 1), testing::draw(0, 3),
                   testing::draw(0, 1), *rc::gen::elementOf(letters));
    }
    RC_ASSERT(!read_all(text).boards.empty());
  }
}

}  // namespace
}  // namespace catmouse::formats
