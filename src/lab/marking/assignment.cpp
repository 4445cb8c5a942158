#include "lab/marking/assignment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "core/random.hpp"
#include "core/text.hpp"
#include "hunt/rereading.hpp"
#include "lab/boards.hpp"
#include "lab/marking/search_space.hpp"
#include "lab/trials/choosing.hpp"

namespace catmouse::lab {
namespace {

constexpr std::array known_searches{
    SetSearch{"bfs", hunt::Algorithm::breadth_first},
    SetSearch{"dfs", hunt::Algorithm::depth_first},
    SetSearch{"iddfs", hunt::Algorithm::deepening},
    SetSearch{first_a_star, hunt::Algorithm::a_star},
    SetSearch{second_a_star, hunt::Algorithm::a_star},
    SetSearch{mean_a_star, hunt::Algorithm::a_star},
};

/// The nodes that a search with no set of seen states expands, if it never stops at a capture.
double tree_size(SearchSpace& space) {
  double total = 0;
  for (std::map<Node, double> paths{{space.start(), 1}}; !paths.empty();) {
    const auto [node, count] = *paths.begin();
    paths.erase(paths.begin());
    total += count;
    space.for_each_successor(node, [&, ways = count](Node next) {
      if (space.is_open(next)) paths[next] += ways;
    });
  }
  return total;
}

/// Deals boards until one suits. The tries are counted, so it finds the same on every machine.
class BoardDealer {
 public:
  BoardDealer(const AssignmentDeal& deal, const Limits& limits)
      : seed_(deal.seed), random_(~deal.seed), budget_(limits) {
    recipe_.apply(deal.rules);
    // Close cheeses make short games.
    const int side = std::min(board.rows, 6 * recipe_.mouse_speed);
    recipe_.size = {side, side};
  }

  /// Where the rules allow no long game with a small tree, it gives a short one.
  hunt::Game deal_with_winner(Side winner) {
    for (int tries = 0; tries < plain_tries && has_long_games_; ++tries) {
      hunt::Game game = deal();
      if (is_short(game) && suits(game) &&
          moves_to_win(game).has_value() == (winner == Side::cat)) {
        return game;
      }
    }
    if (winner == Side::cat) has_long_games_ = false;
    return deal_smallest();
  }

  /// A board whose best plan has another length under the change, or exists under only one.
  std::optional<hunt::Game> deal_telling(const Settings& change) {
    int solves_left = has_long_games_ ? most_solves : 0;
    for (int tries = 0; tries < rare_tries && solves_left > 0; ++tries) {
      hunt::Game game = deal();
      if (!is_short(game)) continue;
      // Few layouts send the mouse another way, so each of those is tried with many cats.
      const bool strays = mouse_route(game) != mouse_route(hunt::changed(game, change));
      for (int cats = strays ? 100 : int{tries < plain_tries}; cats > 0; --cats, --solves_left) {
        place_cat(game);
        if (moves_to_win(game) != moves_to_win(hunt::changed(game, change)) && suits(game))
          return game;
      }
    }
    return std::nullopt;
  }

  std::vector<Settings::Entry> misreadings() {
    const hunt::Game game = deal();
    std::vector<Settings::Entry> changes = hunt::rule_changes({&game, 1});
    // A mouse with one step ends its move on any cheese anyway.
    std::erase_if(changes, [&](const Settings::Entry& change) {
      return change.setting->name == "after-meal" && game.mouse_speed == 1;
    });
    return changes;
  }

 private:
  static constexpr Size board{12, 12};
  static constexpr int plain_tries = 1000;
  static constexpr int rare_tries = 30'000;
  static constexpr int most_solves = 5000;

  /// Far quicker than suits(), and true of nearly all that it is.
  static bool is_short(const hunt::Game& game) { return mouse_route(game).size() <= 7; }

  hunt::Game deal() {
    budget_.check();
    hunt::Game game = random_hunt(recipe_, seed_, ++dealt_);
    const Offset shift{random_.between(0, board.rows - game.size.rows),
                       random_.between(0, board.cols - game.size.cols)};
    game.size = board;
    game.mice.front() = game.mice.front() + shift;
    for (Cell& cheese : game.cheeses) cheese = cheese + shift;
    place_cat(game);
    return game;
  }

  void place_cat(hunt::Game& game) {
    Cell& cat = game.cats.front();
    do {
      cat = board.cell_at(random_.below(board.cell_count()));
    } while (cat == game.mice.front() || std::ranges::count(game.cheeses, cat) > 0);
  }

  std::optional<int> moves_to_win(const hunt::Game& game) {
    SearchSpace space(game, budget_);
    return space.moves_to_win(space.start());
  }

  /// By move 4 every search has had to come back to a cell, and to choose between deep and wide.
  /// Every search walks the whole of a lost board's tree, so that is kept smaller.
  bool suits(const hunt::Game& game) {
    SearchSpace space(game, budget_);
    const std::optional<int> moves = space.moves_to_win(space.start());
    return moves.value_or(space.last_move()) >= 4 && tree_size(space) <= (moves ? 10'000 : 3'000);
  }

  hunt::Game deal_smallest() {
    std::vector<hunt::Game> games(100);
    std::ranges::generate(games, [this] { return deal(); });
    return std::ranges::min(games, {}, [](const auto& game) { return mouse_route(game).size(); });
  }

  std::uint64_t seed_;
  Random random_;
  Budget budget_;
  HuntRecipe recipe_;
  std::uint64_t dealt_ = 0;
  /// False once the rules are seen to allow none, as with a very fast mouse.
  bool has_long_games_ = true;
};

}  // namespace

std::vector<Cell> mouse_route(const hunt::Game& game) {
  hunt::State state = hunt::start_of(game);
  std::vector<Cell> route;
  while (!hunt::ending(state.world)) {
    route.push_back(*hunt::move_mice(state.world, state.rules).front().cell);
  }
  return route;
}

std::vector<SetSearch> set_searches(std::span<const std::string> names) {
  std::vector<SetSearch> searches;
  if (names.empty()) {
    std::ranges::remove_copy(known_searches, back_inserter(searches), "iddfs", &SetSearch::name);
  }
  for (const std::string& name : names) {
    const auto known = std::ranges::find(known_searches, name, &SetSearch::name);
    if (known == known_searches.end()) {
      std::vector<std::string> all(known_searches.size());
      std::ranges::transform(known_searches, all.begin(), &SetSearch::name);
      throw InputError(fmt::format("'{}' cannot be marked; choose from {}", name, listed(all)));
    }
    if (std::ranges::count(names, name) > 1) {
      throw InputError(fmt::format("the search '{}' is listed twice", name));
    }
    searches.push_back(*known);
  }
  return searches;
}

void require_markable(const hunt::Game& game) {
  if (game.cats.size() == 1 && game.mice.size() == 1) return;
  throw InputError(fmt::format("a board to mark on has one cat and one mouse, not {} and {}",
                               counted(game.cats.size(), "cat"),
                               counted(game.mice.size(), "mouse", "mice")));
}

std::vector<hunt::Game> deal_assignment(const AssignmentDeal& deal, const Limits& limits) {
  if (deal.count > AssignmentDeal::max_count) {
    throw InputError(fmt::format("count may be at most {}", grouped(AssignmentDeal::max_count)));
  }
  BoardDealer dealer(deal, limits);
  const auto count = static_cast<std::size_t>(deal.count);
  const std::size_t of_each = std::max<std::size_t>(1, count / 10);
  std::vector<std::vector<hunt::Game>> lists(2);
  for (std::size_t dealt = 0; dealt < of_each; ++dealt) {
    lists[0].push_back(dealer.deal_with_winner(Side::cat));
    lists[1].push_back(dealer.deal_with_winner(Side::mouse));
  }
  for (const auto& [setting, value] : dealer.misreadings()) {
    Settings change;
    change.set(*setting, value);
    std::vector<hunt::Game>& telling = lists.emplace_back();
    while (telling.size() < of_each) {
      std::optional<hunt::Game> game = dealer.deal_telling(change);
      if (!game) break;
      telling.push_back(*std::move(game));
    }
  }
  return mix_boards(count, lists, [&] { return dealer.deal_with_winner(Side::cat); });
}

}  // namespace catmouse::lab
