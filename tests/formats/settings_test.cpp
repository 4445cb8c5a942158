#include <fmt/format.h>
#include <gmock/gmock.h>

#include "catmouse/read.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/setting_values.hpp"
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

TEST(Settings, NewerNamesCountOnlyWhereTheyArePlainlyMeant) {
  EXPECT_EQ(settings_read(GameKind::duel, R"({"grid": ["MCF"], "lazy": true})"), "");
  EXPECT_EQ(settings_read(GameKind::duel, "Lazy cat puzzle\nM.C.F"), "");
  EXPECT_EQ(settings_read({}, "Lazy cat puzzle\nCat moves:\nM.C.F"), "");
  EXPECT_EQ(settings_read({}, R"({"grid": ["MCF"], "catMoves": [[0, 1]], "lazy": "a.png"})"), "");
  EXPECT_EQ(settings_read({}, R"({"grid": ["MCF"], "catMoves": "king"})"), "cat-moves: king");
  for (const char* text : {"cat-moves king\nM.C.F", R"({"grid": ["MCF"], "catMoves": "queen"})",
                           R"({"grid": ["MCF"], "catMvoes": "king"})"}) {
    EXPECT_THAT([&] { settings_read({}, text); }, is_refused_with("cat-moves")) << text;
  }
  EXPECT_THAT([] { settings_read(GameKind::pursuit, "Lazy cat puzzle\nM.C.F"); },
              is_refused_with("starts like a setting"));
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

TEST(ListedPieces, AreCheckedOnlyWithoutAGrid) {
  EXPECT_EQ(read_hunts(R"({"cats": 2, "size": "small", "grid": ["MCF"]})").at(0).cats.size(), 1);
  EXPECT_THAT([] { read_hunts(R"({"size": [3, 3], "cats": [1, 1]})"); },
              is_refused_with("\"cats\" must be a list of cells"));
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
