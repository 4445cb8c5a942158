#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "core/budget.hpp"
#include "pursuit/move_lists.hpp"
#include "pursuit/table/mouse_bits.hpp"

namespace catmouse::pursuit {

/// The places that a table covers. Each list is in rising order, and its side cannot leave it.
struct Extent {
  std::span<const int> cats;
  std::span<const int> mouse;
};

/// The bytes of one bit for each position, without building anything. Sizes beyond any machine's
/// memory are cut short, so that they can be added and multiplied.
std::uint64_t table_bytes(const Arena& arena, Extent extent, int cats);

/// A place as the cats' side of a table numbers it.
struct Station {
  int place = 0;
  /// The place's bit in a row, or -1 if the mouse cannot be there.
  int bit = -1;
  /// Whether the cats have won once one is here.
  bool wins = false;
  /// The highest station that a cat can move to from this one or any below it, or else this one.
  int reach = 0;
};

/// An arena in the terms of a table, for any count of cats.
///
/// Stations are numbered breadth-first, so that a cat's moves stay near it in the table.
class Layout {
 public:
  Layout(const Arena& arena, Extent extent, Budget& budget);

  const MouseBits& mouse() const { return mouse_; }
  bool mouse_may_pass() const { return mouse_may_pass_; }

  std::span<const Station> stations() const { return stations_; }
  int station_at(int place) const { return station_numbers_[index_among(cat_places_, place)]; }
  /// The stations that a cat can be on after a turn in which it is to move.
  const MoveLists& options() const { return options_; }

  bool lazy() const { return lazy_; }
  bool cats_may_pass() const { return cats_may_pass_; }
  /// The options but for passing. Only lazy cats have them.
  const MoveLists& steps() const { return steps_; }

 private:
  MouseBits mouse_;
  BudgetVector<int> cat_places_;
  std::vector<int> station_numbers_;
  BudgetVector<Station> stations_;
  MoveLists options_;
  MoveLists steps_;
  bool mouse_may_pass_;
  bool cats_may_pass_;
  bool lazy_;
};

}  // namespace catmouse::pursuit
