#include "hunt/frames.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "hunt/check.hpp"
#include "hunt/match.hpp"
#include "support/hunt_games.hpp"

namespace catmouse::hunt {
namespace {

struct Printer {
  bool prints_halves = false;
  bool hides_cat = false;

  Frame frame(Cell cat, Cell mouse, std::vector<Cell> cheeses) const {
    std::erase(cheeses, mouse);
    const bool is_covered = cat == mouse || std::ranges::count(cheeses, cat) > 0;
    if (hides_cat) return {is_covered ? std::nullopt : std::optional(cat), {mouse}, cheeses};
    std::erase(cheeses, cat);
    return {cat, cat == mouse ? std::vector<Cell>() : std::vector{mouse}, cheeses};
  }

  std::vector<Frame> print(const Game& game, const Plan& plan) const {
    std::vector<Frame> frames{frame(game.cats[0], game.mice[0], game.cheeses)};
    Match match(game);
    for (const std::vector<Cell>& cats : plan) {
      const World& world = match.state().world;
      if (prints_halves) frames.push_back(frame(cats[0], *world.mice[0], world.cheeses));
      const Cell mouse = *match.play(cats).mice[0].cell;
      frames.push_back(frame(cats[0], mouse, world.cheeses));
    }
    frames.push_back(frames.back());
    return frames;
  }
};

TEST(Frames, GiveTheGradeOfThePlanThatWasPrinted) {
  int hidden = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Game game = testing::random_hunt({{9, 9}, 1, 1, 6}, seed);
    game.readings.cat_pass = seed % 4 == 0;
    const std::optional<Chase> chase = solve(game).chase;
    for (int style = 0; chase && style < 4; ++style) {
      const std::vector<Frame> frames = Printer{style < 2, style % 2 == 0}.print(game, chase->plan);
      hidden += frames[1].cat ? 0 : 1;
      const Grade graded = grade(game, {.frames = frames}, {});
      EXPECT_TRUE(graded.wins && graded.played == chase->cost) << seed << " in style " << style;
      EXPECT_FALSE(first_stray_mouse(game, frames)) << seed << " in style " << style;
    }
  }
  EXPECT_GT(hidden, 20);
}

TEST(Frames, NameTheFirstStrayMouseAndACatThatIsNowhere) {
  const Game game = testing::standard_hunt();
  std::vector<Frame> frames = Printer().print(game, {{{5, 4}}, {{4, 6}}, {{2, 7}}, {{3, 9}}});
  frames[2].mice = frames[3].mice = {{1, 8}};
  EXPECT_EQ(first_stray_mouse(game, frames).value().message,
            "frame 3 shows the mouse on 1,8, but after 2 moves the rules have the mouse on 1,9");
  frames[1].cat.reset();
  EXPECT_THROW(plan_shown(game, frames), InputError);
}

}  // namespace
}  // namespace catmouse::hunt
