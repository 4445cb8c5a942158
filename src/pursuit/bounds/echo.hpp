#pragma once

/// An upper bound, by cats that copy the mouse through a symmetry. Holds in the classic game.
///
/// It is argued about games in which the mouse keeps to some of its moves, at first all of them.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "pursuit/bounds/symmetries.hpp"

namespace catmouse::pursuit {

/// Why the cats win one such game.
struct EchoStep {
  enum class Kind : std::uint8_t {
    /// The mouse cannot keep to its moves for ever.
    stuck,
    /// One cat wins, wherever they both stand.
    one_cat,
    /// The cats win where the symmetry's cycles are places, numbered by their lowest members. And
    /// one fewer win when the mouse has lost each move to or next to its own image.
    symmetry,
  };

  Kind kind = Kind::stuck;
  std::vector<int> symmetry;
};

/// The witness: a symmetry is followed by the steps for the first of its two games, and then by
/// those for the second.
using Echo = std::vector<EchoStep>;

/// A win for so many cats, if those symmetries of the board lead to one.
std::optional<Echo> find_echo(const MoveLists& moves, std::span<const Symmetry> symmetries,
                              int cats, Effort& effort);

}  // namespace catmouse::pursuit
