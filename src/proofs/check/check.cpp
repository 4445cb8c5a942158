/// Once one side keeps to its lines, only the other has choices, so there is no game left to solve:
/// just a graph of positions to walk. Its shortest path to a loss is how long the side holds out.
/// If it has no loss and no cycle, the side wins, and its longest path is how long that takes.
///
/// A win in T turns is exact when the winner's lines win within T and the loser's hold out for T. A
/// standoff is proved when both sides' lines hold out for ever.

#include "proofs/check/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <vector>

#include "core/text.hpp"

namespace catmouse::proofs {
namespace {

using Index = Positions::Index;
/// Positions by their numbers, each a turn after the one before.
using Play = std::vector<Index>;

constexpr std::int64_t for_ever = std::numeric_limits<std::int64_t>::max();

/// Ends the check, and says what is wrong with the proof.
class Problem : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// "1 and 4"
std::string places_text(const turns::Rules& rules, std::span<const int> places) {
  std::vector<std::string> names;
  for (const int place : places) names.push_back(rules.setup().name_of(place));
  return listed(names);
}

std::string_view side_text(Side side, std::size_t cats) {
  return side == Side::mouse ? "mouse" : cats == 1 ? "cat" : "cats";
}

/// "the mouse on 0, the cats on 1 and 4, and the mouse to move"
std::string position_text(const turns::Rules& rules, const Position& position) {
  const std::size_t cats = position.cats.size();
  return fmt::format("the mouse on {}, the {} on {}, and the {} to move",
                     rules.setup().name_of(position.mouse), side_text(Side::cat, cats),
                     places_text(rules, position.cats), side_text(position.to_move, cats));
}

/// All that can happen while one side keeps to its lines and the other plays anything.
class Walk {
 public:
  Walk(const turns::Rules& rules, const Strategy& strategy, Budget& budget)
      : rules_(rules),
        strategy_(strategy),
        budget_(budget),
        reached_(strategy.positions().cats(), budget),
        came_from_(budget) {}

  void start_at(const Position& start) {
    if (reached_.add(start)) came_from_.push_back(starts_++);
  }

  /// The side must have a legal move wherever play can come, and lose in no fewer turns than these.
  void require_to_last(std::int64_t turns) {
    std::optional<Index> first_loss;
    // Breadth first, so the first loss is a soonest one.
    for (Index at = 0; at < reached_.size(); ++at) {
      const Position position = reached_[at];
      if (!first_loss && rules_.ending(position) == opponent(strategy_.side())) first_loss = at;
      for_each_next(position, [&](const Position& next) {
        if (reached_.add(next)) came_from_.push_back(at);
      });
    }
    if (!first_loss) return;
    Play play{*first_loss};
    while (play.back() >= starts_) play.push_back(came_from_[play.back()]);
    std::ranges::reverse(play);
    if (std::ssize(play) - 1 < turns) fail("lose in " + counted(play.size() - 1, "turn"), play);
  }

  /// The side must also win whatever the other does, in no more turns than these.
  void require_to_win_within(std::int64_t turns) {
    require_to_last(for_ever);
    BudgetVector<Longest> longest(reached_.size(), budget_);
    for (Index start = 0; start < starts_; ++start) {
      measure(start, longest);
      if (longest[start].turns <= turns) continue;
      Play play{start};
      while (longest[play.back()].turns > 0) play.push_back(longest[play.back()].next);
      fail(fmt::format("need {} to win", counted(play.size() - 1, "turn")), play);
    }
  }

 private:
  /// The longest play from a position to an ending.
  struct Longest {
    enum class State : std::uint8_t { unseen, on_path, known } state = State::unseen;
    Index turns = 0;
    Index next = 0;
  };

  /// Depth first, so a position that is met while it is on the path closes a cycle.
  void measure(Index start, BudgetVector<Longest>& longest) {
    using State = Longest::State;
    BudgetVector<Index> path(budget_);
    BudgetVector<Index> waiting(1, start, budget_);
    while (!waiting.empty()) {
      const Index at = waiting.back();
      if (longest[at].state == State::unseen) {
        longest[at].state = State::on_path;
        path.push_back(at);
        for_each_next(reached_[at], [&](const Position& next) {
          waiting.push_back(reached_.find(next).value());
          if (longest[waiting.back()].state != State::on_path) return;
          path.push_back(waiting.back());
          fail("never win if this play repeats", {path.begin(), path.end()});
        });
        continue;
      }
      // All that follows it has been measured by now.
      if (longest[at].state == State::on_path) path.pop_back();
      longest[at].state = State::known;
      waiting.pop_back();
      if (!path.empty() && longest[at].turns >= longest[path.back()].turns) {
        longest[path.back()] = {State::on_path, longest[at].turns + 1, at};
      }
    }
  }

  /// Visits the positions that can follow: none once the game has ended, and one in the side's
  /// turn.
  void for_each_next(const Position& position, auto visit) {
    if (rules_.ending(position)) return;
    const auto step = [&](std::span<const int> /*to*/, const Position& next) {
      if (++steps_ % 1024 == 0) budget_.check({"moves checked", steps_});
      visit(next);
    };
    if (position.to_move != strategy_.side()) {
      reached_.expect_replies(rules_, position);
      return for_each_reply(rules_, position, step);
    }
    const std::span<const int> to = own_move(position);
    step(to, in_order(turns::after_move(position, to)));
  }

  std::span<const int> own_move(const Position& position) const {
    const std::optional<Index> line = strategy_.positions().find(position);
    if (!line) throw Problem("there is no line for " + position_text(rules_, position));
    const std::span<const int> to = strategy_.move(*line);
    try {
      if (std::ranges::min(to) < 0)
        throw InputError("it needs a place of the board for each piece");
      rules_.require_legal(position, to);
    } catch (const InputError& error) {
      throw Problem(fmt::format("the line for {} is illegal: {}", position_text(rules_, position),
                                error.what()));
    }
    return to;
  }

  [[noreturn]] void fail(const std::string& fault, const Play& play) const {
    const std::size_t cats = reached_.cats();
    std::string text =
        fmt::format("the lines of the {} {}, from {}", side_text(strategy_.side(), cats), fault,
                    position_text(rules_, reached_[play.front()]));
    for (std::size_t turn = 1; turn < play.size(); ++turn) {
      const Position after = reached_[play[turn]];
      const Side mover = opponent(after.to_move);
      text += fmt::format("{} {} to {}", turn == 1 ? ':' : ';', side_text(mover, cats),
                          places_text(rules_, turns::pieces_of(after, mover)));
    }
    throw Problem(text);
  }

  const turns::Rules& rules_;
  const Strategy& strategy_;
  Budget& budget_;
  /// The starts come first.
  Positions reached_;
  Index starts_ = 0;
  /// For each position, the one that first led to it.
  BudgetVector<Index> came_from_;
  std::uint64_t steps_ = 0;
};

void check_forced(const turns::Rules& rules, std::optional<turns::Forced> forced,
                  const Proof& proof, Budget& budget) {
  for (const Side side : {Side::mouse, Side::cat}) {
    Walk walk(rules, proof.of(side), budget);
    walk.start_at(in_order(rules.setup().start));
    if (forced && forced->by == side) {
      walk.require_to_win_within(forced->turns);
    } else {
      walk.require_to_last(forced ? forced->turns : for_ever);
    }
  }
}

/// The cats catch the mouse wherever it begins.
void check_enough(const turns::Rules& rules, std::span<const int> places, const NumberClaim& claim,
                  const Strategy& cats, Budget& budget) {
  const auto is_place = [&](int place) { return std::ranges::binary_search(places, place); };
  if (std::ssize(claim.start) != claim.number || !std::ranges::all_of(claim.start, is_place)) {
    throw Problem("the start needs a place of the board for " + counted(claim.number, "cat"));
  }
  Walk walk(rules, cats, budget);
  for (const int mouse : places) walk.start_at(in_order({mouse, claim.start, Side::cat}));
  walk.require_to_win_within(for_ever);
}

/// The mouse escapes wherever the cats begin.
void check_too_few(const turns::Rules& rules, std::span<const int> places, const Strategy& mouse,
                   Budget& budget) {
  Walk walk(rules, mouse, budget);
  for_each_placement(places, mouse.positions().cats(), [&](const std::vector<int>& cats) {
    const std::optional<Index> line = mouse.positions().find({unplaced, cats, Side::mouse});
    const Position start{line ? mouse.move(*line).front() : off_board, cats, Side::cat};
    if (!std::ranges::binary_search(places, start.mouse) || rules.ending(start)) {
      throw Problem(
          fmt::format("no line gives the mouse a free place to start against the {} on {}",
                      side_text(Side::cat, cats.size()), places_text(rules, cats)));
    }
    walk.start_at(start);
  });
  walk.require_to_last(for_ever);
}

}  // namespace

std::optional<std::string> find_problem(const turns::Rules& rules, std::span<const int> places,
                                        const Proof& proof, Budget& budget) {
  try {
    if (const auto* claim = std::get_if<NumberClaim>(&proof.claim)) {
      check_enough(rules, places, *claim, proof.cats, budget);
      if (claim->number > 1) check_too_few(rules, places, proof.mouse, budget);
    } else {
      check_forced(rules, std::get<ForcedClaim>(proof.claim).forced, proof, budget);
    }
  } catch (const Problem& problem) {
    return problem.what();
  }
  return std::nullopt;
}

}  // namespace catmouse::proofs
