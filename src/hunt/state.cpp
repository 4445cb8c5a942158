#include <fmt/format.h>

#include "catmouse/hunt_state.hpp"
#include "core/text.hpp"
#include "hunt/solve.hpp"

namespace catmouse::hunt {

State first_state(const Game& game) {
  require_valid(game);
  return start_of(game);
}

std::optional<Side> winner_of(const State& state) {
  require_valid(state);
  return ending(state.world);
}

std::vector<Cell> legal_moves(const State& state, std::size_t cat) {
  if (cat >= state.cats.size()) {
    throw InputError(fmt::format("there is no cat with index {} among {}", cat,
                                 counted(state.cats.size(), "cat")));
  }
  if (winner_of(state)) return {};
  return legal_moves(state.size, state.rules.readings, state.cats[cat]);
}

State next_state(State state, std::span<const Cell> cats) {
  require_valid(state);
  play_move(state, cats);
  return state;
}

Solution solve_from(const State& state, const Options& options, const Limits& limits) {
  return solve(state, options, limits);
}

}  // namespace catmouse::hunt
