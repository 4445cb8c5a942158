#include <fmt/format.h>
#include <gmock/gmock.h>

#include "catmouse/read.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/graphs/pursuits.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::formats {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

auto is_refused_with(const std::string& words) {
  return ThrowsMessage<InputError>(HasSubstr(words));
}

std::string settings_read(std::optional<GameKind> game, std::string_view text) {
  return to_text(BoardReader(bytes_of(text), {.game = game}).next().value().settings);
}

TEST(Settings, EveryDefaultAndChoiceIsReadAsItIsWritten) {
  for (const GameKind game : game_kinds) {
    for (const Setting& setting : settings_of(game)) {
      std::vector<SettingValue> values = setting.values();
      if (!setting.required) values.push_back(setting.initial);
      for (const SettingValue& value : values) {
        const std::string line = fmt::format("{}: {}", setting.name, to_text(value));
        EXPECT_EQ(settings_read(game, line + "\nMCF"), line);
      }
    }
  }
}

TEST(Settings, ReachTheirFields) {
  const std::string text = "Cat Moves = leaps: 2,-1 / -1,0, lazy: TRUE\ncat_on_food: Barred\nMCF";
  const Board board = BoardReader(bytes_of(text), {.game = GameKind::pursuit}).next().value();
  const pursuit::Game game = pursuit::settings().blank_game(board.settings);
  EXPECT_EQ(game.arena.cat_moves, Shape::leaps({{-1, 0}, {2, -1}}));
  EXPECT_TRUE(game.arena.lazy);
  EXPECT_EQ(game.arena.cat_on_food, pursuit::CatOnFood::barred);
  EXPECT_EQ(to_text(pursuit::settings().changed(game)),
            "cat-moves: leaps:-1,0/2,-1, lazy: yes, cat-on-food: barred");
}

TEST(Settings, ABadValueIsToldTheGoodOnes) {
  const auto reading = [](std::string_view text) {
    return [=] { settings_read(GameKind::pursuit, text); };
  };
  EXPECT_THAT(reading("cat-on-food: eats\nMCF"), is_refused_with("wins, barred or allowed"));
  EXPECT_THAT(reading("cat-moves: jump:0\nMCF"), is_refused_with("knight, king, jump:N"));
  EXPECT_THAT(reading("cat-moves: leaps:65,0\nMCF"), is_refused_with("more than 64 cells"));
  EXPECT_THAT(reading("cat-moves: leaps:1,0/\nMCF"), is_refused_with("such as leaps:"));
}

TEST(Settings, AnUnknownNameIsOfferedOnlyACloseOne) {
  EXPECT_THAT([] { read_duels("cat-jmup: 1\nMCF"); }, is_refused_with("did you mean cat-jump?"));
  EXPECT_THAT([] { read_duels("author: me\nMCF"); }, is_refused_with("'author'; a comment"));
  EXPECT_THAT([] { read_hunts("Cheese: [[0, 4], [4, 4]]\nMCF"); }, is_refused_with("in JSON"));
  EXPECT_THAT([] { read_duels("lazy: yes\nMCF"); }, is_refused_with("'catmouse pursuit solve'"));
}

TEST(Settings, AreObeyedInEveryForm) {
  for (const char* text : {
           "cat-moves: [[0, 2], [-1, 0]]\ncat-pass: yes\nM.C.F",
           "grid = ['M.C.F'], catMoves = 'leaps:-1,0/0,2', catPass = True",
           "cat moves = [(0, 2), (-1, 0)]\ngrid = ['M.C.F']\n\ncat pass yes\n",
           "['M.C.F'] --cat-moves leaps:0,2/-1,0 --cat-pass yes",
           "{'catMoves': [[0, 2], [-1, 0]], 'grid': ['M.C.F'], 'cat_pass': True}",
           R"({"grid": ["M.C.F"], "catMoves": [[0, 2], ["-1", 0]], "catPass": true})",
       }) {
    for (const GameKind game : {GameKind::hunt, GameKind::pursuit}) {
      EXPECT_EQ(settings_read(game, text), "cat-moves: leaps:-1,0/0,2, cat-pass: yes") << text;
    }
  }
}

TEST(Settings, APastedNameMayEndWithAPiece) {
  EXPECT_EQ(settings_read({}, "['M.C.F'], cat on food = barred"), "cat-on-food: barred");
}

TEST(Settings, ThatCannotBeObeyedAreRefused) {
  for (const char* text :
       {"cat moves like a king\nM.C.F", "cat moves like a king\n['M.C.F']",
        "['M.C.F'], catMoves = queen", "['M.C.F'], catMvoes = king",
        R"({"grid": ["MCF"], "catMoves": "a.png"})", R"({"grid": ["MCF"], "catMvoes": "king"})"}) {
    EXPECT_THAT([&] { read_hunts(text); }, is_refused_with("cat-moves")) << text;
  }
  for (const char* text : {R"({"grid": ["MCF"], "lazy": true})", "['MCF'], 1, 2, lazy=True"}) {
    EXPECT_THAT([&] { read_duels(text); }, is_refused_with("lazy is a setting of the pursuit"));
  }
}

TEST(Settings, ATitleMayHaveAnotherGamesName) {
  const std::string title = "Lazy cat puzzle\n";
  EXPECT_EQ(settings_read(GameKind::duel, title + "M.C.F"), "");
  EXPECT_EQ(settings_read({}, title + "cat-jump: 1\nM.C.F"), "cat-jump: 1");
  EXPECT_THAT([&] { settings_read(GameKind::pursuit, title + "M.C.F"); },
              is_refused_with("reads like a setting"));
}

TEST(PastedGraph, BringsItsRulesToAGameButNotToItsNumber) {
  const std::string text = "graph = [[1], [0, 2], [1]]\nmousePass = true";
  const pursuit::Arena played = read_games<pursuit::Game>(text).at(0).arena;
  EXPECT_TRUE(played.mouse_pass);
  EXPECT_FALSE(played.cat_pass);
  EXPECT_EQ(read_games<pursuit::Arena>(text),
            read_games<pursuit::Arena>(R"({"graph": [[1], [0, 2], [1]]})"));
}

/// The game as the program writes it.
std::string rewritten(std::string_view text) {
  const NamedPursuit named = to_pursuit(BoardReader(bytes_of(text)).next().value());
  return to_board_json(named.game, named.names);
}

TEST(JsonGraph, KeepsItsNamesTheirOrderAndLoneVertices) {
  const std::string written =
      R"({"graph":{"z":["a \"b\""],"a \"b\"":["z"],"m":[]},"mouse":"m","cats":["z"],"food":[]})"
      "\n";
  EXPECT_EQ(rewritten(written), written);
  for (
      const char* graph : {
          R"("directed": false, "multigraph": false, "graph": {}, "edges": [{"source": "z", "target": "a \"b\""}],
              "nodes": [{"id": "z"}, {"id": "a \"b\""}, {"id": "m"}])",
          R"("nodes": [{"name": "z"}, {"name": "a \"b\""}, {"name": "m"}], "links": [{"source": 1, "target": 0}])",
          R"("nodes": ["z", "a \"b\"", "m"], "links": [{"source": {"id": "z"}, "target": 1}])",
      }) {
    EXPECT_EQ(rewritten(fmt::format(R"({{{}, "mouse": "m", "cat": "z"}})", graph)), written);
  }
}

TEST(JsonGraph, KeepsItsLoops) {
  const std::string written =
      R"({"graph":{"a":["a","b"],"b":["a"]},"mouse":"a","cats":["b"],"food":[]})"
      "\n";
  EXPECT_EQ(rewritten(written), written);
  EXPECT_EQ(rewritten(R"({"nodes": ["a", "b"], "mouse": "a", "cats": ["b"],
                          "links": [{"source": 0, "target": 0}, {"source": 0, "target": 1}]})"),
            written);
}

TEST(JsonGraph, ObeysDirectedAndPrefersIdsToIndexes) {
  EXPECT_EQ(
      rewritten(R"({"directed": true, "nodes": [{"id": 1}, {"id": 0}], "mouse": 0, "cats": [1],
                          "links": [{"source": 0, "target": 1}]})"),
      R"({"graph":{"1":[],"0":["1"]},"mouse":"0","cats":["1"],"food":[],"directed":true})"
      "\n");
}

TEST(JsonGraph, NeedsDirectedToBeSetIfAnEdgeCallsItselfSo) {
  const std::string text =
      R"({"nodes": ["a", "b"], "links": [{"source": "a", "target": "b", "directed": true}]})";
  EXPECT_THROW(read_games<pursuit::Arena>(text), InputError);
  const auto arenas = read_games<pursuit::Arena>(text, {.settings = {{"directed", "yes"}}});
  EXPECT_TRUE(std::get<Graph>(arenas.at(0).board).one_way_edge());
}

TEST(ListedPieces, KeepTheirOrder) {
  const std::string text =
      R"({"size":[3,4],"cats":[[2,1],[0,0]],"mice":[[1,1]],"cheeses":[[2,3],[0,3]],"mouseSpeed":2})"
      "\n";
  const hunt::Game game = read_hunts(text).at(0);
  EXPECT_THAT(game.cats, ElementsAre(Cell{2, 1}, Cell{0, 0}));
  EXPECT_THAT(game.cheeses, ElementsAre(Cell{2, 3}, Cell{0, 3}));
  EXPECT_EQ(to_board_json(game), text);
}

TEST(ListedPieces, AreChecked) {
  EXPECT_THAT([] { read_hunts(R"({"size": [3, 3], "cats": [1, 1, 2, 2]})"); },
              is_refused_with("expected a list of cells"));
  EXPECT_THAT([] { read_hunts(R"({"size": 3})"); }, is_refused_with("[rows, columns]"));
  EXPECT_THAT([] { read_hunts(R"({"cats": []})"); }, is_refused_with("no \"grid\""));
}

TEST(ReadGames, LaysOverridesOnAMapAndPassesWarningsOn) {
  std::vector<std::string> warnings;
  const ReadOptions options{
      .file = "yard.map",
      .settings = {{"cat-jump", "1"}, {"mouseJump", "2"}},
      .mice = {{0, 0}},
      .cats = {{1, 2}},
      .food = {{0, 2}},
      .on_warning = [&](const Warning& warning) { warnings.push_back(warning.place.file); }};
  const auto games = read_games<duel::Game>(
      "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n\nThe second one\n...\n...\n", options);
  ASSERT_EQ(games.size(), 2);
  EXPECT_FALSE(games[0].arena.grid.is_floor({0, 1}));
  EXPECT_EQ(games[0].arena.mouse_jump, 2);
  EXPECT_EQ(games[0].start.cat, (Cell{1, 2}));
  EXPECT_THAT(warnings, ElementsAre("yard.map"));
}

TEST(ReadGames, TakesOtherSymbols) {
  EXPECT_EQ(read_games<hunt::Game>("K_R\n__O", {.symbols = "K,R,O,_"}), read_hunts("C.M\n..F"));
}

TEST(RequestedKeys, ComeWithTheirBoardInAnyCase) {
  const std::array<std::string_view, 2> keys{"search", "played"};
  const auto read = [&](std::string_view text) {
    return BoardReader(bytes_of(text), {.requested_keys = keys}).next().value().requested;
  };
  const auto found = read(R"({"Search": "bfs", "grid": ["MCF"], "played": [[1, 2]]})");
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(fmt::format("{} {} {}", found[0].name, found[0].json, found[1].json),
            R"(search "bfs" [[1, 2]])");
  EXPECT_THAT([&] { read(R"({"serach": "bfs", "grid": ["MCF"]})"); },
              is_refused_with("did you mean search?"));
}

}  // namespace
}  // namespace catmouse::formats
