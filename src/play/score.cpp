#include "play/score.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace catmouse::play {

Score Score::after(std::optional<Side> winner, bool is_unaided_win) const {
  Score next = *this;
  ++(!winner ? next.standoffs : winner == Side::cat ? next.cat_wins : next.mouse_wins);
  if (is_unaided_win) ++next.unaided_wins;
  return next;
}

std::string Score::describe() const {
  return fmt::format("Score: cat {}, mouse {}{}.", cat_wins, mouse_wins,
                     standoffs > 0 ? ", " + counted(standoffs, "standoff") : "");
}

std::string Score::describe_pack(Side player, std::uint64_t boards) const {
  const std::uint64_t wins = player == Side::cat ? cat_wins : mouse_wins;
  return fmt::format("You won {} of the {} boards{}.", wins, grouped(boards),
                     wins > 0 ? fmt::format(", {} with no hint or undo", unaided_wins) : "");
}

}  // namespace catmouse::play
