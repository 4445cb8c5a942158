#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "catmouse/read.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/links/link.hpp"
#include "reading.hpp"

namespace catmouse::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

const std::string duel_link =
    "#v=1&game=duel&size=3x5&walls=9&mouse=2.0&cat=1.1&cheese=0.4&cat-jump=1&mouse-jump=2";
const std::string hunt_fields = "&game=hunt&size=4x4&mouse=3.3_1.1&cat=0.0&cheese=0.3";
const std::string graph_link = "#v=2&game=pursuit&vertices=3&edges=0.1_2.1&mouse=0&cat=2_1";

TEST(Links, AreReadWithAnyAddressOrNoneAndAmongOtherBoards) {
  const std::string board = "####F/#C.../M.... 1 2";
  const Reading reading =
      read_all("http://127.0.0.1:1728/" + duel_link + "\r\n  file:///a%20b/catmouse.html" +
               duel_link + " \n\nM.C.F\n\n// http://localhost/" + duel_link + "\n" + duel_link);
  EXPECT_THAT(reading.boards, ElementsAre(board, board, "M.C.F", board));
  EXPECT_THAT(reading.warnings, IsEmpty());
}

TEST(Links, VersionOneTakesItsFieldsInAnyOrderAndIgnoresOthers) {
  EXPECT_THAT(read_all("#to-move=cat&cheese=0.2&size=1x3&cat=0.1&colour=red&mouse=0.0&game=duel"
                       "&turn-limit=none&mouse-jump=2&cat-jump=3&v=1&mouse-speed=4")
                  .boards,
              ElementsAre("MCF 3 2 limit none first cat"));
}

TEST(Links, OnlyVersionTwoKeepsTheOrderOfAHuntsPieces) {
  EXPECT_THAT(read_hunts("#v=1&mouse-speed=1" + hunt_fields).at(0).mice,
              ElementsAre(Cell{1, 1}, Cell{3, 3}));
  EXPECT_THAT(read_hunts("#v=2&hints=off" + hunt_fields).at(0).mice,
              ElementsAre(Cell{3, 3}, Cell{1, 1}));
}

formats::NamedPursuit linked_pursuit(const std::string& link) {
  formats::BoardReader reader(formats::bytes_of(link), {.game = formats::GameKind::pursuit});
  return formats::to_pursuit(reader.next().value());
}

TEST(Links, VersionTwoCarriesAHuntsReadings) {
  const hunt::Game game =
      read_hunts("#v=2&mode=check&plan=1,2+3,4&cat-moves=king" + hunt_fields)[0];
  EXPECT_EQ(game.readings.cat_moves, Shape::king());
}

TEST(Links, VersionTwoCarriesAPursuitOnAGraphOrAGrid) {
  const auto named = linked_pursuit(graph_link + "&lazy=yes&name=2&name=a+%26+b&name=0");
  EXPECT_EQ(named.game.arena.board, pursuit::Board(Graph({{1}, {0, 2}, {1}})));
  EXPECT_EQ(named.game.start, (pursuit::Position{0, {2, 1}}));
  EXPECT_THAT(named.names, ElementsAre("2", "a & b", "0"));
  EXPECT_TRUE(named.game.arena.lazy);
  EXPECT_EQ(linked_pursuit(graph_link + "&directed=yes").game.arena.board,
            pursuit::Board(Graph({{1}, {}, {1}})));
  EXPECT_EQ(linked_pursuit("#v=2&game=pursuit&size=2x3&mouse=0.0&cat=1.2_0.2").game.start,
            (pursuit::Position{0, {2, 5}}));
}

TEST(Links, VersionOneObeysASettingThatCameLater) {
  EXPECT_TRUE(read_hunts("#v=1&mouse-speed=1&cat-pass=yes" + hunt_fields).at(0).readings.cat_pass);
}

TEST(Links, TheirBoardIsThePositionAfterTheirMoves) {
  const Reading reading = read_all(duel_link + "&turn-limit=7&mode=mouse&moves=2.2");
  EXPECT_THAT(reading.boards, ElementsAre("####F/#C.../..M.. 1 2 limit 6 first cat"));
  EXPECT_THAT(reading.warnings, IsEmpty());
  EXPECT_EQ(linked_pursuit(graph_link + "&moves=0_1_2&name=1&name=0&name=c").game.start,
            (pursuit::Position{0, {1, 2}}));
  const std::string hunt = "#v=2&game=hunt&size=5x5&mouse=4.4&cat=0.0&cheese=0.4_3.4&moves=1.2";
  const hunt::Game played = read_hunts(hunt + "&mode=play").at(0);
  EXPECT_THAT(played.cats, ElementsAre(Cell{1, 2}));
  EXPECT_THAT(played.mice, ElementsAre(Cell{3, 4}));
  EXPECT_THAT(played.cheeses, ElementsAre(Cell{0, 4}));
  // The page shows a hunt's start in its other modes.
  EXPECT_THAT(read_hunts(hunt).at(0).cats, ElementsAre(Cell{0, 0}));
}

TEST(Links, MovesThatLeadToNoBoardAreRefusedWithTheEditThatSettlesIt) {
  const std::string hunt = "#v=2&mode=play" + hunt_fields;
  const std::vector<std::pair<std::string, std::string>> cases{
      {duel_link + "&moves=2.3", "jumps at most 2"},
      {duel_link + "&turn-limit=1&moves=2.2", "use up the turn limit"},
      {graph_link + "&moves=0_1", "within the cats' turn"},
      {hunt + "&moves=1.1", "knight"},
      {hunt + "&mouse-target=keep&moves=2.1", "targets"},
  };
  for (const auto& [link, cause] : cases) {
    EXPECT_THAT(read_all(link).boards,
                ElementsAre(::testing::AllOf(HasSubstr(cause), HasSubstr("delete its 'moves'"))));
  }
}

TEST(Links, AreWrittenAsTheyWereRead) {
  for (const std::string& link : {
           "#v=2" + duel_link.substr(4) + "&turn-limit=none&mode=cat&hints=off&moves=2.2_1.2",
           "#v=2" + duel_link.substr(4) + "&mode=why&moves=2.2",
           "#v=2" + duel_link.substr(4) + "&mode=minimax",
           "#v=2" + duel_link.substr(4) + "&mode=puzzle",
           "#v=2" + hunt_fields + "&cat-moves=leaps:-2,1/1,0&mode=race&searches=dfs_astar:gap",
           "#v=2" + hunt_fields +
               "&mode=check&plan=%282,+2%29%0A%261%C3%A9&plan-label=A*&plan-xy=yes"
               "&plan-one-based=yes&plan-reversed=yes",
           std::string("#v=2&game=pursuit&size=4x6&walls=-A_B&mouse=1.0&cat=1.1_1.2"),
           std::string("#v=2&game=pursuit&vertices=3&edges=0.0_0.1_1.2&mouse=0&cat=2_1&cheese=1"
                       "&name=2&name=a%26&name=&lazy=yes&moves=0_1&layout=0.0_40.20_90.0"),
           std::string("#v=2&game=pursuit&vertices=2&edges=1.0_1.1&mouse=0&cat=1&directed=yes"),
       }) {
    EXPECT_EQ(formats::to_fragment(formats::parse_link(link)), link);
  }
  EXPECT_EQ(formats::to_fragment(formats::parse_link(duel_link)), "#v=2" + duel_link.substr(4));
}

TEST(Links, ADamagedOneCostsOneErrorThatNamesTheField) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {duel_link + "&v=3", "a newer version"},
      {duel_link + "&v=0", "'v'"},
      {duel_link + "&game=pursuit", "'game'"},
      {duel_link + "&size=3", "'size'"},
      {duel_link + "&size=3x5000", "4096"},
      {duel_link + "&walls=9AAA", "'walls'"},
      {duel_link + "&walls=9*", "'walls'"},
      {duel_link + "&cat=3.0", "'cat'"},
      {duel_link + "&cat=1", "'cat'"},
      {duel_link + "&cat=1.1.1", "'cat'"},
      {duel_link + "&mouse=2.0_", "'mouse'"},
      {duel_link + "&cat-jump=%1B%FF%4", "cat-jump must be"},
      {duel_link + "&mode=race", "'mode'"},
      {graph_link + "&mode=minimax", "'mode'"},
      {graph_link + "&mode=puzzle", "'mode'"},
      {duel_link + "&hints=maybe", "'hints'"},
      {duel_link + "&turn-limt=3", "no setting 'turn-limt'"},
      {graph_link + "&layout=0.0", "'layout'"},
      {graph_link + "&vertices=0", "'vertices'"},
      {graph_link + "&edges=0.3", "'edges'"},
      {graph_link + "&cat=1.1", "'cat'"},
      {graph_link + "&name=a&name=b", "'name'"},
      {graph_link + "&name=a&name=b&name=a", "'name'"},
      {"#v=1" + hunt_fields, "'mouse-speed'"},
      {"#v=2&mouse-sped=2" + hunt_fields, "no setting 'mouse-sped'"},
      {duel_link + "&plan=" + std::string(1 << 20, '1'), "longer than 1 MiB"},
  };
  for (const auto& [link, complaint] : cases) {
    EXPECT_THAT(read_all(link + "\nM.C.F").boards, ElementsAre(HasSubstr(complaint), "M.C.F"));
  }
}

}  // namespace
}  // namespace catmouse::testing
