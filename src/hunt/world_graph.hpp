#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/budget_allocator.hpp"
#include "hunt/rules.hpp"
#include "search/problem.hpp"

namespace catmouse::hunt {

/// Equal worlds have equal ids.
enum class WorldId : std::uint32_t { start };

/// The worlds that a search has met, and the moves between them.
///
/// The mice never react to the cats, so a world's successor depends only on which mice are caught.
/// Each is worked out once, by the plain rules, and shared by every node with that world.
class WorldGraph {
 public:
  /// Stands for a mouse that is not there to be caught.
  static constexpr Cell nowhere{-1, -1};

  /// One move of the mice.
  struct Transition {
    WorldId next{};
    /// For each mouse, where a cat would catch it on this move.
    const Cell* landings = nullptr;
  };

  WorldGraph(const State& start, Budget& budget);
  WorldGraph(const WorldGraph&) = delete;
  WorldGraph& operator=(const WorldGraph&) = delete;
  ~WorldGraph();

  std::size_t mouse_count() const { return mouse_count_; }
  /// Each mouse's cell, which is `nowhere` once it has been caught.
  std::span<const Cell> mice(WorldId world) const { return {entry(world).mice, mouse_count_}; }
  /// Counted from the start.
  int cheese_eaten(WorldId world) const { return entry(world).cheese_eaten; }
  /// A goal if the cats have won, and a dead end if the mice have.
  search::Status status(WorldId world) const { return entry(world).status; }

  /// The move from an open world on which no mouse is caught.
  Transition undisturbed(WorldId world) {
    if (entry(world).undisturbed.landings == nullptr) add_undisturbed(world);
    return entry(world).undisturbed;
  }

  /// The world after a move on which the cats went to these cells.
  WorldId after(WorldId world, std::span<const Cell> cats);

 private:
  struct Entry {
    const Cell* mice;
    Transition undisturbed;
    std::uint32_t larder;
    int cheese_eaten;
    search::Status status;
  };
  /// Bit `i` is for mouse `i`.
  using MouseSet = std::uint32_t;
  struct Tables;

  const Entry& entry(WorldId world) const { return entries_[static_cast<std::size_t>(world)]; }
  void add_undisturbed(WorldId world);
  Transition work_out(WorldId world, MouseSet caught);
  WorldId id_of(const World& world, std::uint32_t larder);
  std::uint32_t larder_of(const std::vector<Cell>& cheeses);

  Budget& budget_;
  Rules rules_;
  std::size_t mouse_count_;
  std::size_t cheese_count_;
  BudgetVector<Entry> entries_;
  std::unique_ptr<Tables> tables_;
};

}  // namespace catmouse::hunt
