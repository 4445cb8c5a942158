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
  /// Stands for a cell that there is not, such as that of a caught mouse.
  static constexpr Cell nowhere{-1, -1};

  /// One move of the mice.
  struct Transition {
    WorldId next{};
    /// The chances of a capture, in the order in which they come: each is the cell on which a cat
    /// would make it. Every mouse gives one where it lands, and under CaptureTime::either every
    /// mouse first gives one where it stands.
    std::span<const Cell> chances;
  };

  WorldGraph(const State& start, Budget& budget);
  WorldGraph(const WorldGraph&) = delete;
  WorldGraph& operator=(const WorldGraph&) = delete;
  ~WorldGraph();

  Budget& budget() const { return budget_; }
  /// Each mouse's cell.
  std::span<const Cell> mice(WorldId world) const { return {entry(world).mice, mouse_count_}; }
  /// Counted from the start.
  int cheese_eaten(WorldId world) const { return entry(world).cheese_eaten; }
  /// A goal if the cats have won, and a dead end if the mice have.
  search::Status status(WorldId world) const { return entry(world).status; }
  /// The state with that world and those cats, which is valid until the next call.
  const State& state_of(WorldId world, std::span<const Cell> cats);

  /// The move from an open world on which no mouse is caught.
  Transition undisturbed(WorldId world) {
    if (entry(world).undisturbed.chances.empty()) add_undisturbed(world);
    return entry(world).undisturbed;
  }

  /// The world after a move on which the cats went to these cells.
  WorldId after(WorldId world, std::span<const Cell> cats);

 private:
  /// Many worlds share each set of cheeses, so it is stored apart from them.
  enum class CheeseSetId : std::uint32_t {};
  /// Bit `i` says that chance `i` is taken.
  using ChanceSet = std::uint64_t;

  struct Entry {
    /// Their targets follow them, if they keep any.
    const Cell* mice;
    Transition undisturbed;
    CheeseSetId cheeses;
    int cheese_eaten;
    search::Status status;
  };
  struct Storage;

  const Entry& entry(WorldId world) const { return entries_[static_cast<std::size_t>(world)]; }
  void add_undisturbed(WorldId world);
  Transition work_out(WorldId world, ChanceSet taken);
  void load(WorldId id, World& world) const;
  WorldId id_of(const World& world, CheeseSetId cheeses);
  CheeseSetId id_of(std::span<const Cell> cheeses);

  Budget& budget_;
  std::size_t mouse_count_;
  std::size_t cheese_count_;
  BudgetVector<Entry> entries_;
  std::unique_ptr<Storage> storage_;
};

}  // namespace catmouse::hunt
