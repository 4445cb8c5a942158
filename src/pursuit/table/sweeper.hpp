#pragma once

/// Retrograde analysis on bit sets.
///
/// A table has a row for each placement of the cats, and in it a bit for each place of a mouse that
/// is to move. One step, the same for both sides' wins, looks two turns further ahead: it keeps the
/// places that are in the table whichever way the cats move, and then takes those from which the
/// mouse can move to one of them. Only the start differs: see Claim.

#include <cstdint>
#include <deque>
#include <memory>
#include <span>

#include "core/budget.hpp"
#include "core/cell_set.hpp"
#include "pursuit/table/cat_mover.hpp"

namespace catmouse::pursuit {

/// What a bit says after `r` steps.
enum class Claim : std::uint8_t {
  survives_even,  ///< The cats cannot win within 2r turns. The sets shrink.
  survives_odd,   ///< Nor within 2r + 1, which differs only for a mouse that may not pass.
  mouse_wins,     ///< The mouse can win within 2r + 1 turns. The sets grow.
};

class Sweeper {
 public:
  /// The caller has checked that a table can fit.
  Sweeper(const Layout& layout, int cats, Budget& budget);

  const Layout& layout() const { return layout_; }
  const Placements& placements() const { return placements_; }

  /// A table with nothing in it yet.
  std::unique_ptr<SetTable> new_table() const;

  /// Fills a table as it is after no steps.
  Findings start(Claim claim, SetTable& table);

  /// Whether first_round() can be used, in an arena with no food where both sides have the same
  /// places. A mouse that may pass is caught in that round just where it is attacked.
  bool can_skip_start() const { return layout_.mouse_may_pass() && placements_.cats() > 1; }
  /// In one pass, fills its outputs as start() and one step would for the cats' wins.
  Findings first_round(Pass pass);

  /// Takes exactly one step, and sets each bit that changes in all the `marks`.
  Findings step(const SetTable& before, SetTable& after, std::span<Word* const> marks = {});

  /// Any other pass, whose `out` is not its `in`.
  Findings run(const Pass& pass);

  /// Takes at least one step, in place: later rows build on the earlier ones' new values. Repeated,
  /// it ends at the same table as step() does, but far sooner.
  Findings sweep(SetTable& table);

  /// From now on a pass ends once it has found its cornering row, and leaves its table unfinished.
  void stop_when_cornered() { stops_when_cornered_ = true; }

  /// How many threads to use for that many rows. Each then has its mover.
  int workers_for(std::size_t rows);

 private:
  Findings sweep_station(const Pass& pass, int station);

  const Layout& layout_;
  Placements placements_;
  Budget& budget_;
  std::deque<CatMover> movers_;
  std::uint64_t passes_ = 0;
  bool sweeps_upward_ = true;
  bool stops_when_cornered_ = false;
};

}  // namespace catmouse::pursuit
