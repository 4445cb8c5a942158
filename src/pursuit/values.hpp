#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "catmouse/pursuit.hpp"
#include "core/budget.hpp"
#include "pursuit/table/history.hpp"
#include "pursuit/table/layout.hpp"

namespace catmouse::pursuit {

/// What the tables know of an arena's positions, in the terms of the rules. The arena and the
/// budget must outlive it, and the positions that it is asked about must be valid and in its
/// extent.
class Values {
 public:
  /// How much will be asked, which settles the memory without which it is refused at once.
  enum class Detail : std::uint8_t { winner, line, everything };

  Values(const Arena& arena, Extent extent, int cats, Detail detail, Budget& budget);

  /// Who wins a game that has not ended. Keeps nothing.
  std::optional<Side> find_winner(const Position& start);
  /// Learns enough for best play from a start that this side wins.
  void learn_win(const Position& start, Side winner);
  void learn_everything();

  /// A win that has not been learnt looks like a standoff, or like a longer win.
  std::optional<Forced> forced(const Position& position, Budget& budget) const;
  /// The value of a move, counted from the position before it.
  std::optional<Forced> forced_by(const Position& position, std::span<const int> to,
                                  Budget& budget) const;
  /// The first of the best moves, in a game that has not ended.
  MoveValue best_move(const Position& position, Budget& budget) const;

 private:
  using Enough = std::function<bool(const SetTable&)>;

  void learn(Side winner, Sweeper& sweeper, const std::function<Enough(Claim)>& enough);
  /// Whether a table shows that the start is won.
  Enough decides(const Position& start, Claim claim);
  Entry entry_of(int mouse, std::span<const int> cats) const;

  const Arena& arena_;
  Budget& budget_;
  Layout layout_;
  Placements placements_;
  std::optional<History> survives_even_;
  std::optional<History> survives_odd_;
  std::optional<History> mouse_wins_;
};

/// Whether a side would rather have the first result than the second.
bool prefers(Side side, std::optional<Forced> first, std::optional<Forced> second);

}  // namespace catmouse::pursuit
