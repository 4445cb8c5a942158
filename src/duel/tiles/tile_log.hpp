#pragma once

#include <cstdint>
#include <deque>

#include "duel/tiles/tile_sweep.hpp"

namespace catmouse::duel {

/// Remembers every held set of a TileSweep, so that the level of each win can be read from it.
/// The sweep's garbage must not be collected.
class TileLog {
 public:
  TileLog(Size size, Budget& budget) : latest_(size.cell_count(), none, budget), entries_(budget) {}

  std::size_t size() const { return entries_.size(); }

  /// Notes the sweep's last step.
  void record(const TileSweep& sweep) {
    for (const auto& [mouse, before, after] : sweep.changes()) {
      if (size() == none) throw GaveUp(Resource::memory, "it needs too many different sets");
      entries_.push_back({sweep.level(), after, latest_[mouse]});
      latest_[mouse] = static_cast<std::uint32_t>(entries_.size() - 1);
    }
  }

  /// Calls `visit` with each level that changed a cell's set, and the set then, the last first.
  template <typename Visit>
  void for_each_level(int mouse, Visit visit) const {
    for (std::uint32_t entry = latest_[mouse]; entry != none; entry = entries_[entry].earlier) {
      visit(entries_[entry].level, entries_[entry].held);
    }
  }

 private:
  static constexpr std::uint32_t none = ~0U;

  struct Entry {
    int level;
    TileSet held;
    std::uint32_t earlier;
  };

  BudgetVector<std::uint32_t> latest_;
  std::deque<Entry, BudgetAllocator<Entry>> entries_;
};

}  // namespace catmouse::duel
