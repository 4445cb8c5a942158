#pragma once

#include <utility>

#include "catmouse/duel.hpp"
#include "cli/batch.hpp"
#include "formats/boards/games.hpp"

namespace catmouse::cli {

/// What a duel command prints for a board that it gave up on.
Answer duel_gave_up(const duel::Arena& arena, Side to_move, const GaveUp& gave_up,
                    OutputStyle style, const std::string& id);

/// Runs a batch in which `answer(game, context)` answers each duel, or throws GaveUp.
template <typename AnswerDuel>
ExitCode answer_duels(const BatchFlags& flags, const AnswerDuel& answer) {
  return run_batch(flags, [&](formats::Board&& board, const formats::Overrides& overrides) -> Job {
    return [&, game = formats::to_duel(std::move(board), overrides)](const JobContext& context) {
      try {
        return answer(game, context);
      } catch (const GaveUp& gave_up) {
        return duel_gave_up(game.arena, game.start.to_move, gave_up, flags.style(), context.id);
      }
    };
  });
}

}  // namespace catmouse::cli
