#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "catmouse/read.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/reading.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/text_reader.hpp"
#include "lab/boards.hpp"
#include "support/counter_solver.hpp"
#include "support/property.hpp"

namespace catmouse::formats {
namespace {

using testing::draw;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using namespace std::string_view_literals;

std::vector<std::string> decoded_lines(std::string_view bytes, std::size_t step) {
  TextReader reader(testing::trickle(bytes, step));
  std::vector<std::string> lines;
  while (const auto line = reader.next_line()) lines.emplace_back(*line);
  return lines;
}

TEST(TextReader, DecodesHoweverTheBytesAreCut) {
  for (const std::size_t step : {1, 2, 3, 100}) {
    for (const std::string_view bytes :
         {"aé\n\n🐭"sv, "\ufeffaé\r\n\r\n🐭\r\n"sv, "aé\r\r🐭\r"sv, "aé\r\r\n\r\r\n\ufeff🐭"sv,
          "a\xe9\n\n🐭"sv, "\xff\xfe\x61\0\xe9\0\r\0\n\0\r\0\n\0\x3d\xd8\x2d\xdc"sv,
          "\xfe\xff\0\x61\0\xe9\0\n\0\n\xd8\x3d\xdc\x2d"sv}) {
      EXPECT_THAT(decoded_lines(bytes, step), ElementsAre("aé", "", "🐭")) << bytes;
    }
    EXPECT_THAT(decoded_lines("\x93x\x94\xe2", step), ElementsAre("“x”â"));
    EXPECT_THAT(decoded_lines("\x81\xf0\x9f\n\xed\xa0\x80", step),
                ElementsAre("\ufffdðŸ", "í\u00a0€"));
    // Halves of pairs, and half of a unit.
    EXPECT_THAT(decoded_lines("\xff\xfe\x3d\xd8\x61\0\x2d\xdc\x3d\xd8\x61"sv, step),
                ElementsAre("\ufffda\ufffd\ufffd\ufffd"));
  }
}

TEST(CsvCell, QuotesAndDisarms) {
  EXPECT_EQ(csv_cell("plain text"), "plain text");
  EXPECT_EQ(csv_cell("a,\"b\""), "\"a,\"\"b\"\"\"");
  EXPECT_EQ(csv_cell("=1+1"), "'=1+1");
  EXPECT_EQ(csv_cell(" @x;=y"), "\"' @x;=y\"");
}

Board board_of(std::string_view text) { return BoardReader(bytes_of(text)).next().value(); }

TEST(Games, FlagsWin) {
  const Overrides flags{.settings = board_of("cat-jump: 7\nturn-limit: none\nM").settings,
                        .pieces = {.mice = {{0, 3}}}};
  const duel::Game game = to_duel(board_of("cat-jump: 1\nmouse-jump: 2\nMMC.F"), flags);
  EXPECT_EQ(to_board_text(game), "cat-jump: 7\nmouse-jump: 2\nturn-limit: none\n..CMF\n");
  EXPECT_EQ(to_survey_input(board_of("mouse-jump: 2\nCC.F"), flags).arena.food, (Cell{0, 3}));
  const hunt::Game hunt = to_hunt(board_of("C.MF\n...."), {.pieces = {.cats = {{1, 2}, {0, 1}}}});
  EXPECT_THAT(hunt.cats, ElementsAre(Cell{0, 1}, Cell{1, 2}));
}

TEST(Games, SayWhatIsWrong) {
  const auto refuses = [](std::string_view words) {
    return ThrowsMessage<InputError>(HasSubstr(std::string(words)));
  };
  EXPECT_THAT([] { read_duels("MCF"); }, refuses("needs cat-jump and mouse-jump"));
  EXPECT_THAT([] { read_duels("['MCF'], 1"); }, refuses("needs mouse-jump"));
  EXPECT_THAT([] { read_duels("['.CF'], 1, 1"); }, refuses("no mouse"));
  EXPECT_THAT([] { read_duels("['MCCF'], 1, 1"); }, refuses("2 cats (at 0,1 and 0,2)"));
  EXPECT_THAT([] { read_duels("mouse-speed: 2\nMCF"); }, refuses("hunt solve"));
  EXPECT_THAT([] { read_hunts("game: duel\nMCF"); }, refuses("duel solve"));
  EXPECT_THAT([] { read_hunts("MC#F"); }, refuses("no walls, but there is one at 0,2"));
  EXPECT_THAT([] { read_hunts(std::string(17, 'C') + "MF"); }, refuses("at most 16"));
}

TEST(Examples, TheLongestWinTakesAsLongAsTheDocsSay) {
  std::ostringstream text;
  text << std::ifstream(CATMOUSE_EXAMPLES "/longest-8x8.txt").rdbuf();
  const duel::Game game = read_duels(text.str()).at(0);
  EXPECT_EQ(game.arena.grid.size(), (Size{8, 8}));
  EXPECT_EQ(duel::CounterSolver(game.arena).forced(game.start), (duel::Forced{Side::mouse, 79}));
}

RC_GTEST_PROP(BoardWriter, DuelsAreReadBack, ()) {
  lab::DuelRecipe recipe{.size = {draw(1, 20), draw(3, 20)}, .walls = draw(0, 10) / 10.0};
  const duel::Game plain = lab::random_duel(recipe, draw(0, 999));
  RC_ASSERT(read_duels(to_leetcode(plain)) == std::vector{plain});
  duel::Game game = lab::random_duel(recipe, draw(0, 999));
  game.arena.turn_limit = draw(0, 1) == 0 ? std::nullopt : std::optional(draw(1, 2000));
  game.start.to_move = draw(0, 1) == 0 ? Side::mouse : Side::cat;
  RC_ASSERT(read_duels(to_board_text(game)) == std::vector{game});
  RC_ASSERT(read_duels(to_board_json(game)) == std::vector{game});
}

RC_GTEST_PROP(BoardWriter, HuntsAreReadBack, ()) {
  const hunt::Game game = lab::random_hunt(
      {{draw(3, 20), draw(3, 20)}, draw(1, 3), draw(1, 3), draw(1, 3), draw(1, 64)}, draw(0, 999));
  RC_ASSERT(read_hunts(to_board_text(game)) == std::vector{game});
  RC_ASSERT(read_hunts(to_board_json(game)) == std::vector{game});
}

}  // namespace
}  // namespace catmouse::formats
