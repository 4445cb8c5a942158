#include <gmock/gmock.h>

#include <set>

#include "honest_searches.hpp"
#include "hunt/rereading.hpp"
#include "lab/marking/marks.hpp"
#include "lab/marking/traces.hpp"
#include "support/drawn_hunts.hpp"

namespace catmouse::lab {
namespace {

using hunt::Algorithm;
using ::testing::HasSubstr;
using testing::HonestSearch;
using testing::SeenSet;

/// Empty for a genuine trace.
std::string objection(Algorithm algorithm, const SearchAnswer& answer, const hunt::Game& game) {
  const Limits limits;
  Budget budget(limits);
  SearchSpace space(game, budget);
  return judge_trace(algorithm, answer, space).value_or("");
}

int length_of_game(const hunt::Game& game) { return static_cast<int>(mouse_route(game).size()); }

RC_GTEST_PROP(Traces, PassInEveryHonestOrder, ()) {
  const hunt::Game game = testing::draw_game_and_readings({{6, 6}, 1, 1, 3, 2});
  const int length = length_of_game(game);
  testing::SearchStyle style{.seen = static_cast<SeenSet>(testing::draw(length <= 4 ? 0 : 1, 2)),
                             .tests_early = testing::draw(0, 1) == 1,
                             .records_all = testing::draw(0, 1) == 1};
  const auto search = [&] { return HonestSearch(game, style, testing::draw(0, 1 << 30)); };
  RC_ASSERT(objection(Algorithm::breadth_first, search().breadth_first(), game) == "");
  RC_ASSERT(objection(Algorithm::depth_first, search().depth_first(), game) == "");
  RC_ASSERT(objection(Algorithm::deepening, search().deepening(length), game) == "");
  RC_ASSERT(objection(Algorithm::a_star, search().a_star(), game) == "");
  style.improves = true;
  RC_ASSERT(objection(Algorithm::depth_first, search().depth_first(), game) == "");
}

/// The heuristic's estimate for every open node, whether or not it was generated.
Estimates built_in_estimates(const hunt::Heuristic& heuristic, const hunt::Game& game) {
  const Limits limits;
  Budget budget(limits);
  const hunt::State start = hunt::first_state(game);
  hunt::WorldGraph worlds(start, budget);
  const hunt::Mobility mobility(game.size, game.readings.cat_moves, game.readings.cat_pass, budget);
  std::vector<Estimates::Entry> entries;
  hunt::WorldId world = hunt::WorldId::start;
  for (int move = 0; worlds.status(world) == search::Status::open; ++move) {
    for (int index = 0; index < game.size.cell_count(); ++index) {
      const Cell cat = game.size.cell_at(index);
      const hunt::Estimate h = heuristic.estimate(
          {{&cat, 1}, world, worlds, mobility, hunt::Closing(start.rules), budget});
      entries.emplace_back(Node{move, cat}, h ? h->moves : Estimates::dropped);
    }
    world = worlds.undisturbed(world).next;
  }
  return Estimates(entries);
}

SearchAnswer built_in_answer(const hunt::Search& search, const hunt::Game& game,
                             bool tree = false) {
  SearchAnswer answer;
  const hunt::Solution solution =
      hunt::solve(hunt::first_state(game), {std::string(search.name), tree}, {},
                  [&](const hunt::Expansion& node) {
                    answer.trace.push_back({node.move, node.cells[0]});
                  });
  if (solution.chase) answer.plan = solution.chase->plan;
  if (search.algorithm == Algorithm::a_star) {
    answer.estimates = built_in_estimates(search.heuristic, game);
  }
  return answer;
}

RC_GTEST_PROP(Traces, OfTheBuiltInSearchesAreGenuine, ()) {
  const hunt::Game game = testing::draw_game_and_readings({{9, 9}, 1, 1, 3, 2});
  const bool tree = length_of_game(game) <= 4 && testing::draw(0, 1) == 1;
  for (const hunt::Search& search : hunt::searches().subspan(1)) {
    // Where a move can cost cheese, the built-in A* ranks that above move + h.
    const bool ranks_cheese = game.readings.capture == hunt::CaptureTime::either;
    if (search.algorithm == Algorithm::a_star && ranks_cheese) continue;
    RC_ASSERT(objection(search.algorithm, built_in_answer(search, game, tree), game) == "");
  }
}

SearchAnswer standard_answer(std::string_view search) {
  return built_in_answer(hunt::search_named(search), testing::standard_hunt());
}

std::string standard_objection(Algorithm algorithm, const SearchAnswer& answer) {
  return objection(algorithm, answer, testing::standard_hunt());
}

TEST(Traces, MustBeConnectedAndHoldThePlan) {
  const SearchAnswer honest = standard_answer("bfs");
  const auto after = [&](auto change) {
    SearchAnswer answer = honest;
    change(answer);
    return standard_objection(Algorithm::breadth_first, answer);
  };
  EXPECT_THAT(after([](auto& it) { it.trace.clear(); }), HasSubstr("the start, [0, 6, 2]"));
  EXPECT_THAT(after([](auto& it) { it.trace[1].cat = {-5, 99}; }), HasSubstr("follows no open"));
  EXPECT_THAT(after([](auto& it) { it.trace[1].move = 99; }), HasSubstr("after the last cheese"));
  EXPECT_THAT(after([](auto& it) { it.trace.resize(9); }), HasSubstr("trace never expands"));
  EXPECT_THAT(after([](auto& it) { it.plan.reset(); }), HasSubstr("no plan wins while"));
  EXPECT_THAT(after([](auto& it) { it.trace.push_back(it.trace[1]); }), HasSubstr("went back"));
  const auto shun_cells = [](SearchAnswer& answer) {
    std::set<Cell> cells;
    std::erase_if(answer.trace, [&](Node node) { return !cells.insert(node.cat).second; });
  };
  EXPECT_EQ(after(shun_cells),
            "Move 3 began while the cat on 6,2 at move 2 was still waiting: is your visited set "
            "keyed on the cat's cell alone?");
}

TEST(Traces, OfDeepeningRiseByOneAndFinishEachPass) {
  SearchAnswer answer = standard_answer("iddfs");
  answer.trace.erase(answer.trace.begin() + 2);
  EXPECT_THAT(standard_objection(Algorithm::deepening, answer), HasSubstr("in pass 2"));
  EXPECT_THAT(standard_objection(Algorithm::deepening, standard_answer("dfs")),
              HasSubstr("Pass 1 went down"));
}

TEST(Traces, OfAStarFollowTheirEstimates) {
  // Only the choice of the second node is judged.
  SearchAnswer honest = standard_answer("astar:gap");
  honest.trace.resize(2);
  honest.plan->resize(1);
  const auto with_estimate = [&](Node node, std::optional<double> h) {
    std::vector entries(honest.estimates.all().begin(), honest.estimates.all().end());
    std::erase_if(entries, [&](const auto& entry) { return entry.first == node; });
    if (h) entries.emplace_back(node, *h);
    return standard_objection(Algorithm::a_star, {honest.plan, honest.trace, Estimates(entries)});
  };
  const Node first = honest.trace[1];
  const Node other{1, {8, 1}};
  const double h = *honest.estimates.of(first);
  EXPECT_EQ(with_estimate(other, h - 1e-7), "");
  EXPECT_THAT(with_estimate(other, h - 1e-5), HasSubstr("all their digits"));
  EXPECT_THAT(with_estimate(other, h - 1), HasSubstr("ordered by move + h"));
  EXPECT_THAT(with_estimate(other, std::nullopt), HasSubstr("no estimate for the cat on 8,1"));
  EXPECT_THAT(with_estimate(other, Estimates::dropped), HasSubstr("but it can win from there"));
}

const std::vector<hunt::Game>& default_boards() {
  static const std::vector<hunt::Game> boards = deal_assignment({}, {});
  return boards;
}

TEST(DealtBoards, EachTellTheSearchesApart) {
  const std::set<std::string_view> names{"bfs", "dfs", "iddfs"};
  int lost = 0;
  for (const hunt::Game& game : default_boards()) {
    lost += hunt::solve(game).chase ? 0 : 1;
    EXPECT_LE(hunt::solve(game, {"iddfs", true}).expanded, 15'000);
    for (const std::string_view name : names) {
      const SearchAnswer answer = built_in_answer(hunt::search_named(name), game);
      for (const std::string_view claimed : names) {
        EXPECT_EQ(objection(hunt::search_named(claimed).algorithm, answer, game).empty(),
                  name == claimed);
      }
    }
  }
  EXPECT_EQ(default_boards().size(), 20);
  EXPECT_GE(lost, 2);
  EXPECT_LE(lost, 8);
}

TEST(DealtBoards, TellEachReadingFromTheOthers) {
  const Assignment assignment{default_boards(), set_searches(std::vector<std::string>{"bfs"})};
  for (const auto& [setting, value] : hunt::rule_changes(assignment.boards)) {
    if (setting->name == "after-meal") continue;
    Settings change;
    change.set(*setting, value);
    std::vector<Response> responses{{.problem = "It crashed."}};
    for (const hunt::Game& game : std::span(assignment.boards).subspan(1)) {
      responses.push_back(
          {built_in_answer(hunt::search_named("bfs"), hunt::changed(game, change))});
    }
    const Marks strict = mark(assignment, responses, false, {});
    EXPECT_LE(strict.searches[0].correct, 17) << setting->name;
    EXPECT_EQ(to_text(strict.reading.value_or(Settings())), to_text(change));
    EXPECT_EQ(mark(assignment, responses, true, {}).score(), 95);
  }
}

/// The points for being genuine, when each A* has the estimates of the built-in one that is named.
std::vector<std::size_t> genuine_a_stars(const std::vector<std::string>& heuristics) {
  const Assignment assignment{
      {testing::standard_hunt()},
      set_searches(std::vector<std::string>{"astar:1", "astar:2", "astar:mean"})};
  std::vector<Response> responses;
  for (const std::string& name : heuristics) {
    if (name == "crash") {
      responses.emplace_back();
    } else if (name == "zero") {
      const hunt::Heuristic zero{[](const hunt::Outlook&) { return hunt::Cost(); }};
      responses.push_back({standard_answer("bfs")});
      responses.back().answer->estimates = built_in_estimates(zero, testing::standard_hunt());
    } else {
      responses.push_back({standard_answer("astar:" + name)});
    }
  }
  std::vector<std::size_t> points;
  for (const SearchMarks& search : mark(assignment, responses, false, {}).searches) {
    points.push_back(search.genuine);
  }
  return points;
}

TEST(Heuristics, MustVaryDifferAndAverage) {
  using ::testing::ElementsAre;
  EXPECT_THAT(genuine_a_stars({"gap", "euclid", "euclid"}), ElementsAre(1, 1, 0));
  EXPECT_THAT(genuine_a_stars({"gap", "gap", "gap"}), ElementsAre(1, 0, 1));
  EXPECT_THAT(genuine_a_stars({"zero", "zero", "zero"}), ElementsAre(0, 0, 1));
  EXPECT_THAT(genuine_a_stars({"crash", "gap", "euclid"}), ElementsAre(0, 1, 1));
}

}  // namespace
}  // namespace catmouse::lab
