#include "proofs/prover.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "duel/rules.hpp"
#include "proofs/planner.hpp"
#include "pursuit/regions.hpp"
#include "pursuit/table/placements.hpp"
#include "turns/values.hpp"

namespace catmouse::proofs {
namespace {

/// Does the work on a proof that is sure to have `least` lines. If the memory runs out, the message
/// has the proof's size.
void fill(const Proof& proof, std::uint64_t least, const std::function<void()>& work) {
  try {
    work();
  } catch (const GaveUp& cause) {
    const std::uint64_t lines = std::max(least, proof.lines());
    if (cause.resource() != Resource::memory || lines == 0) throw;
    throw GaveUp(Resource::memory,
                 fmt::format("it has at least {}, and {}", counted(lines, "line"), cause.what()),
                 cause.bytes_wanted());
  }
}

Proof prove_forced(const auto& game, Budget& budget) {
  require_valid(game);
  const auto rules = turns::rules_of(game);
  const Position start = in_order(rules->setup().start);
  if (const auto winner = rules->ending(start)) {
    return {ForcedClaim{turns::Forced{*winner, 0}}, start.cats.size(), budget};
  }
  const auto values = turns::values_of(game, budget);
  Proof proof(ForcedClaim{values->forced(start)}, start.cats.size(), budget);
  fill(proof, 0, [&] {
    for (const Side side : {Side::mouse, Side::cat}) {
      Planner planner(*rules, std::bind_front(&turns::Values::forced, values.get()), proof.of(side),
                      budget);
      planner.cover(start);
    }
  });
  return proof;
}

/// The values on a board of any number of parts. Only the cats in the mouse's part bear on one, so
/// each part has small tables of its own, which are made as they are needed.
class PartValues {
 public:
  PartValues(const pursuit::Arena& arena, Budget& budget)
      : arena_(arena),
        budget_(budget),
        cut_(arena, budget),
        part_of_(pursuit::place_limit(arena.board), budget) {
    parts_.assign(cut_.all().begin(), cut_.all().end());
    // A lazy cat that may not pass can make the turn's one move elsewhere, and let the others wait.
    if (arena.lazy && !arena.cat_pass) {
      whole_ = pursuit::places_of(arena.board);
      parts_ = {whole_};
    }
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      for (const int place : parts_[part]) part_of_[place] = part;
    }
  }

  Planner::Value forced(const Position& position) {
    const std::size_t part = part_of_[position.mouse];
    near_ = position;
    std::erase_if(near_.cats, [&](int cat) { return part_of_[cat] != part; });
    if (near_.cats.empty()) return std::nullopt;
    const auto cats = static_cast<int>(near_.cats.size());
    std::unique_ptr<turns::Values>& table = tables_[{part, cats}];
    if (!table) table = turns::values_of(arena_, parts_[part], cats, budget_);
    return table->forced(near_);
  }

  /// A part in which the cats are fewer than at the start of their capture.
  std::span<const int> unguarded(std::span<const int> cats, std::span<const int> start) const {
    return *std::ranges::find_if(parts_, [&](std::span<const int> part) {
      const auto is_here = [&](int cat) { return part_of_[cat] == part_of_[part.front()]; };
      return std::ranges::count_if(cats, is_here) < std::ranges::count_if(start, is_here);
    });
  }

 private:
  const pursuit::Arena& arena_;
  Budget& budget_;
  pursuit::Parts cut_;
  std::vector<int> whole_;
  std::vector<std::span<const int>> parts_;
  BudgetVector<std::size_t> part_of_;
  /// By the part and the count of cats.
  std::map<std::pair<std::size_t, int>, std::unique_ptr<turns::Values>> tables_;
  Position near_;
};

void plan_capture(const pursuit::Arena& arena, const turns::Rules& rules,
                  const std::vector<int>& start, Strategy& cats, Budget& budget) {
  PartValues values(arena, budget);
  Planner planner(rules, std::bind_front(&PartValues::forced, &values), cats, budget);
  for (const int mouse : pursuit::places_of(arena.board)) planner.cover({mouse, start, Side::cat});
}

/// The first of the places from which the mouse escapes, whatever the cats' first move.
int safe_start(const turns::Rules& rules, PartValues& values, std::span<const int> places,
               const std::vector<int>& cats, Budget& budget) {
  BudgetVector<int> moves(budget);
  rules.for_each_move({places.front(), cats, Side::cat}, [&](std::span<const int> to) {
    moves.insert(moves.end(), to.begin(), to.end());
  });
  Position next{.cats = cats};
  for (const int place : places) {
    next.mouse = place;
    bool is_safe = !std::ranges::binary_search(cats, place);
    for (auto move = moves.begin(); is_safe && move != moves.end(); move += std::ssize(cats)) {
      std::copy_n(move, cats.size(), next.cats.begin());
      is_safe = !values.forced(next);
    }
    if (is_safe) return place;
  }
  throw std::logic_error("the mouse cannot escape from fewer cats than the number");
}

void plan_escape(const pursuit::Arena& arena, const turns::Rules& rules,
                 const std::vector<int>& start, Strategy& mouse, Budget& budget) {
  PartValues values(arena, budget);
  Planner planner(rules, std::bind_front(&PartValues::forced, &values), mouse, budget);
  const auto choose_start = [&](const std::vector<int>& cats) {
    budget.check();
    const int place = safe_start(rules, values, values.unguarded(cats, start), cats, budget);
    mouse.add({unplaced, cats, Side::mouse}, {&place, 1});
    planner.cover({place, cats, Side::cat});
  };
  for_each_placement(pursuit::places_of(arena.board), start.size() - 1, choose_start);
}

}  // namespace

Proof find_proof(const duel::Game& game, Budget& budget) { return prove_forced(game, budget); }
Proof find_proof(const pursuit::Game& game, Budget& budget) { return prove_forced(game, budget); }

Proof find_number_proof(const pursuit::Arena& arena, std::span<const int> start, Budget& budget) {
  const auto number = static_cast<int>(start.size());
  const NumberClaim claim{number, {start.begin(), start.end()}};
  const pursuit::Game bare{arena};
  const auto rules = turns::rules_of(bare);
  Proof proof(claim, start.size(), budget);

  // The mouse needs a start against each placement of one cat fewer, which is held twice.
  const auto places = static_cast<double>(pursuit::places_of(arena.board).size());
  const double starts = number == 1 ? 0 : pursuit::placement_count(places, number - 1);
  const double bytes = starts * 2 * (number + 3) * sizeof(int);
  constexpr double beyond_any_machine = 0x1p60;
  fill(proof, static_cast<std::uint64_t>(std::min(starts, beyond_any_machine)), [&] {
    budget.require_room(static_cast<std::uint64_t>(std::min(bytes, beyond_any_machine)));
    plan_capture(arena, *rules, claim.start, proof.cats, budget);
    if (number > 1) plan_escape(arena, *rules, claim.start, proof.mouse, budget);
  });
  return proof;
}

}  // namespace catmouse::proofs
