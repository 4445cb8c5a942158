#pragma once

/// The number and the rounds of a board of up to 64 places: by the classic shortcuts where they
/// hold, and otherwise by sheets. It takes microseconds, or milliseconds at worst, so it needs no
/// Budget. Where it would take more it gives no answer, and leaves the board to the other solvers.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "pursuit/small/board.hpp"
#include "pursuit/small/sheets.hpp"
#include "pursuit/tiny_graph.hpp"
#include "pursuit/why.hpp"

namespace catmouse::pursuit {

struct NumberQuestion {
  /// To ask whether exactly so many cats are enough, and not for the fewest.
  std::optional<int> cats;
  bool rounds = false;
};

/// The numbers of a board's parts, where the shortcuts settled several.
enum class Sum : std::uint8_t { none, of_ones, of_twos, of_both };

struct QuickAnswer {
  /// The number, or the count that was asked about.
  int cats = 0;
  bool caught = true;
  Lower lower = Lower::table;
  Upper upper = Upper::table;
  Sum sum = Sum::none;
  /// Empty unless the rounds were asked for and the mouse is caught.
  Capture capture;
};

/// The number of a graph whose core has one vertex, or two that are at or next to all.
inline QuickAnswer by_dominating_pair(Word core) {
  const Word rest = core & (core - 1);
  if (rest == 0) return {.cats = 1, .lower = Lower::one_cat, .upper = Upper::corners};
  // If just two vertices are left, they are not joined.
  const Sum sum = (rest & (rest - 1)) == 0 ? Sum::of_ones : Sum::none;
  return {.cats = 2, .lower = Lower::corners, .upper = Upper::guards, .sum = sum};
}

/// For an answer that is a number.
Why why_of(const QuickAnswer& answer);

/// Asks one question of many boards, and keeps its memory from one to the next.
class QuickSolver {
 public:
  QuickSolver(SmallRules rules, NumberQuestion question, const Limits& limits);

  std::optional<QuickAnswer> answer(const SmallBoard& board);

  /// Whether a stream of tiny graphs gains by finding their cores together first.
  bool uses_cores() const { return rules_ == SmallRules(); }
  /// The core is looked at only if uses_cores().
  std::optional<QuickAnswer> answer(const TinyGraph& graph, Core core) {
    if (wants_number_alone_ && core.has_dominating_pair) return by_dominating_pair(core.vertices);
    return answer_slowly(graph, core);
  }

 private:
  std::optional<QuickAnswer> answer_slowly(const TinyGraph& graph, Core core);
  /// Under the classic rules, given the core and whether it has a dominating pair.
  std::optional<QuickAnswer> finish(const SmallBoard& board, Word core, bool has_pair);
  /// `known` is Lower::corners if they have shown one cat to be too few.
  std::optional<QuickAnswer> search(const SmallBoard& board, Lower known);
  /// The first count from `least` to `most` that wins, or `most` if none does.
  std::optional<QuickAnswer> try_counts(const SmallBoard& board, int least, int most);

  SmallRules rules_;
  NumberQuestion question_;
  bool wants_number_alone_;
  std::uint64_t most_table_bytes_;
  std::vector<SheetTile> scratch_;
};

/// For a valid board, connected or not. Its food plays no part.
std::optional<QuickAnswer> quick_answer(const Arena& arena, NumberQuestion question,
                                        const Limits& limits);

/// For some of its places, in rising order, that neither side can leave.
std::optional<QuickAnswer> quick_answer(const Arena& arena, std::span<const int> places,
                                        NumberQuestion question, const Limits& limits);

}  // namespace catmouse::pursuit
