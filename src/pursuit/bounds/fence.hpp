#pragma once

/// An upper bound, by guards that shut the mouse into less and less room. Holds in the classic
/// game.
///
/// The mouse's *territory* is connected, and each place next to it is a *contact* of one guard. A
/// new guard splits it. A contact that several guards hold belongs to the newest, and a guard with
/// no contact is free again.

#include <optional>
#include <vector>

#include "pursuit/bounds/ground.hpp"

namespace catmouse::pursuit {

/// A new guard. It takes a free cat, unless its first place is some guard's only contact.
struct Guard {
  /// Any one place of the territory that it splits.
  int territory = 0;
  /// One place is a post, which holds its neighbours too. More are a shortest path through the
  /// territory, whose ends may be contacts.
  std::vector<int> places;
};

struct Fence {
  /// The most that it needs at once.
  int cats = 0;
  /// The witness: one for each territory that can arise, each after the one that made it.
  std::vector<Guard> guards;
};

/// A fence of at most so many cats, if one is found.
std::optional<Fence> find_fence(const MoveLists& moves, int cats, Effort& effort);

}  // namespace catmouse::pursuit
