#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "catmouse/grid.hpp"

namespace catmouse::play {

/// The finished games of a session.
struct Score {
  std::uint64_t cat_wins = 0;
  std::uint64_t mouse_wins = 0;
  std::uint64_t standoffs = 0;
  /// The player's wins with no hint, and no move taken back.
  std::uint64_t unaided_wins = 0;

  std::uint64_t games() const { return cat_wins + mouse_wins + standoffs; }
  /// With one more game, which is a standoff if it has no winner.
  Score after(std::optional<Side> winner, bool is_unaided_win) const;

  /// "Score: cat 1, mouse 2."
  std::string describe() const;
  /// How the player did on a pack of so many boards.
  std::string describe_pack(Side player, std::uint64_t boards) const;
};

}  // namespace catmouse::play
