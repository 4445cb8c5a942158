#include "lab/trials/prunings.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "core/random.hpp"
#include "lab/boards.hpp"
#include "lab/trials/choosing.hpp"
#include "lab/trials/duel_mistakes.hpp"
#include "lab/trials/duel_trials.hpp"
#include "lab/trials/pursuit_trials.hpp"
#include "lab/trials/stored.hpp"

namespace catmouse::lab {
namespace {

/// Lists every position of a pruned game, with what the pruned piece remembers, and labels them.
class PlainPrunedGame {
 public:
  PlainPrunedGame(const Pruning& pruning, const SmallArena& arena, Leeway leeway)
      : pruning_(pruning), arena_(arena), leeway_(leeway) {}

  std::optional<Side> winner(SmallStart start) {
    if (pruning_.shunned == Shunned::visited) {
      static constexpr Pruning none;
      unpruned_ = std::make_unique<PlainPrunedGame>(none, arena_, leeway_);
      unpruned_->winner(start);
    }
    const int root = add({Side::mouse, start.mouse, start.cat, 0});
    for (bool changed = true; changed;) {
      changed = false;
      for (std::size_t node = nodes_.size(); node-- > 0;) changed |= label(nodes_[node]);
    }
    return arena_.cols > 0 ? nodes_[root].winner.value_or(Side::cat) : nodes_[root].winner;
  }

 private:
  /// The side to move, the mouse, the cat, and the places shunned.
  using State = std::tuple<Side, int, int, Places>;

  struct Node {
    Side mover;
    std::optional<Side> winner{};
    std::vector<int> next{};
  };

  std::optional<Side> winner_at(const State& state) const {
    return nodes_[numbers_.at(state)].winner;
  }

  bool label(Node& node) {
    if (node.winner) return false;
    const auto count = [&](Side side) {
      return std::ranges::count_if(node.next,
                                   [&](int next) { return nodes_[next].winner == side; });
    };
    if (count(opponent(node.mover)) == std::ssize(node.next)) node.winner = opponent(node.mover);
    if (count(node.mover) > 0) node.winner = node.mover;
    return node.winner.has_value();
  }

  Places moves_tried(Side mover, int own, int other, Places shunned) const {
    const Places all = arena_.moves(mover, own);
    if (mover != pruning_.side) return all;
    Places kept = all & ~shunned;
    if (pruning_.shunned == Shunned::visited) return kept & ~only(own);
    for_each_in(pruning_.keeps == nullptr ? 0 : all, [&](int to) {
      const bool wins = to == other ? mover == Side::cat : to == arena_.goal;
      if (wins && leeway_ == Leeway::to_win) return;
      if (!pruning_.keeps(arena_.glance(pruning_, own, to, other))) kept &= ~only(to);
    });
    return kept == 0 && leeway_ == Leeway::when_stuck ? all : kept;
  }

  Places shunned_after(Side mover, int own, int to, Places shunned) const {
    if (mover != pruning_.side || pruning_.shunned == Shunned::none) return shunned;
    return pruning_.shunned == Shunned::visited ? shunned | only(own) : only(own) & ~only(to);
  }

  int add(const State& state) {
    const auto [known, is_new] = numbers_.emplace(state, nodes_.size());
    const int number = known->second;
    if (!is_new) return number;
    const Side mover = std::get<0>(state);
    const int mouse = std::get<1>(state);
    const int cat = std::get<2>(state);
    const Places shunned = std::get<3>(state);
    nodes_.push_back({mover});
    if (mouse == arena_.goal) nodes_.back().winner = Side::mouse;
    if (cat == mouse || cat == arena_.goal) nodes_.back().winner = Side::cat;
    if (unpruned_ && unpruned_->winner_at({mover, mouse, cat, 0}) != pruning_.side) {
      nodes_.back().winner = opponent(pruning_.side);
    }
    if (nodes_.back().winner) return number;
    const bool is_mouse = mover == Side::mouse;
    const int own = is_mouse ? mouse : cat;
    for_each_in(moves_tried(mover, own, is_mouse ? cat : mouse, shunned), [&](int to) {
      if (nodes_[number].winner) return;
      const int next = add({opponent(mover), is_mouse ? to : mouse, is_mouse ? cat : to,
                            shunned_after(mover, own, to, shunned)});
      nodes_[number].next.push_back(next);
      if (unpruned_ && nodes_[next].winner == mover) nodes_[number].winner = mover;
    });
    label(nodes_[number]);
    return number;
  }

  const Pruning& pruning_;
  const SmallArena& arena_;
  Leeway leeway_;
  /// Trails are too many to list, but none can save a game that is not won without them.
  std::unique_ptr<PlainPrunedGame> unpruned_;
  std::map<State, int> numbers_;
  std::vector<Node> nodes_;
};

bool plainly_spoils(const Pruning& pruning, const duel::Game& game, Leeway leeway) {
  const Size size = game.arena.grid.size();
  const SmallStart start{size.index_of(game.start.mouse), size.index_of(game.start.cat)};
  return PlainPrunedGame(pruning, SmallArena(game.arena), leeway).winner(start) !=
         duel::solve(game).winner;
}

bool plainly_spoils(const Pruning& pruning, const pursuit::Game& game, Leeway leeway) {
  const SmallArena arena(std::get<Graph>(game.arena.board));
  const std::optional<Side> winner = pursuit::winner(game);
  // A piece that has been everywhere is given the standoff.
  if (!winner && pruning.shunned == Shunned::visited && leeway == Leeway::when_stuck) return false;
  return PlainPrunedGame(pruning, arena, leeway).winner({1, 2}) != winner;
}

void expect_each_broken(std::span<const Pruning> prunings, std::string_view text, auto read) {
  const std::vector<std::string_view> sections = stored_sections(text);
  ASSERT_EQ(sections.size(), prunings.size());
  for (std::size_t index = 0; index < sections.size(); ++index) {
    SCOPED_TRACE(sections[index]);
    const Pruning& pruning = prunings[index];
    EXPECT_THAT(sections[index], ::testing::HasSubstr(std::string(pruning.clause) + "\n"));
    EXPECT_FALSE(read(sections[index]).empty());
    for (const auto& game : read(sections[index])) {
      EXPECT_NO_THROW(require_askable(game));
      EXPECT_TRUE(spoils(pruning, game));
      EXPECT_TRUE(plainly_spoils(pruning, game, Leeway::when_stuck));
    }
  }
}

void expect_plain_results(std::span<const Pruning> prunings, const auto& game) {
  for (const Pruning& pruning : prunings) {
    for (const Leeway leeway : leeways) {
      EXPECT_EQ(spoils(pruning, game, leeway), plainly_spoils(pruning, game, leeway))
          << pruning.clause;
    }
  }
}

TEST(Prunings, AreEachBrokenByTheirStoredBoards) {
  expect_each_broken(duel_prunings(), stored::unprunable_duels, stored_duels);
  expect_each_broken(pursuit_prunings(), stored::unprunable_graphs, stored_pursuits);
}

TEST(Prunings, SpoilWhatAPlainSolverSaysTheyDo) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    duel::Game game = random_duel({.size = {random.between(1, 3), 4}, .walls = 0.2}, seed);
    game.arena.cat_jump = random.between(1, 2);
    game.arena.mouse_jump = random.between(1, 3);
    expect_plain_results(duel_prunings(), game);
    expect_plain_results(pursuit_prunings(), deal_pursuit(8, random));
  }
}

TEST(Prunings, SeeAMoveAsASolutionWould) {
  // The wall puts the food 4 steps from the corner, though it is only 2 cells away.
  const SmallArena arena(stored_duels("1 3 M#F. ...C").front().arena);
  const auto from_goal = [&](Ruler ruler) {
    return arena.glance({.ruler = ruler}, 0, 4, 7).from_goal;
  };
  EXPECT_EQ(from_goal(Ruler::path), -1);
  EXPECT_EQ(from_goal(Ruler::manhattan), 1);
  const Glance to_the_edge = arena.glance({}, 5, 7, 4);
  EXPECT_EQ(to_the_edge.from_other, 2);
  EXPECT_TRUE(to_the_edge.is_short);
  EXPECT_FALSE(to_the_edge.stops_early);
  EXPECT_TRUE(arena.glance({}, 5, 6, 4).stops_early);
}

TEST(Prunings, NeedNoBoardForAMouseThatNeverStaysOrGoesStraightBack) {
  for (const duel::Game& game : trial_duels(300, 1)) {
    EXPECT_EQ(mouse_wins_under({.mouse_must_move = true}, game), duel::mouse_wins(game));
    EXPECT_FALSE(spoils({.shunned = Shunned::previous}, game));
  }
}

}  // namespace
}  // namespace catmouse::lab
