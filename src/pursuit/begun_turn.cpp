#include "pursuit/begun_turn.hpp"

#include <algorithm>

namespace catmouse::pursuit {

std::vector<int> next_places(const Arena& arena, const Position& position,
                             std::span<const int> begun) {
  const Side side = position.to_move;
  const std::span<const int> from = pieces_of(position, side);
  const int own = from[begun.size()];
  if (side == Side::mouse || !arena.lazy) return options(arena, side, own);
  if (!std::ranges::equal(begun, from.first(begun.size()))) return {own};

  const auto can_step = [&](int cat) { return !steps(arena, side, cat).empty(); };
  const auto can_loop = [&](int cat) {
    return std::ranges::binary_search(steps(arena, side, cat), cat);
  };
  std::vector<int> places = options(arena, side, own);
  const auto at = std::ranges::lower_bound(places, own);
  const bool leaves_it_to_another = std::ranges::any_of(from.subspan(begun.size() + 1), can_step) ||
                                    std::ranges::any_of(begun, can_loop);
  if (leaves_it_to_another && (at == places.end() || *at != own)) places.insert(at, own);
  return places;
}

void require_next_place(const Arena& arena, const Position& position, std::span<const int> begun,
                        int to, const PlaceNames& names) {
  if (std::ranges::binary_search(next_places(arena, position, begun), to)) return;
  // The rules name the first fault of a move, so the later pieces may as well stay.
  const std::span<const int> from = pieces_of(position, position.to_move);
  std::vector<int> whole(from.begin(), from.end());
  *std::ranges::copy(begun, whole.begin()).out = to;
  require_legal(arena, position, whole, names);
}

}  // namespace catmouse::pursuit
