#include <fmt/format.h>

#include "duel/match.hpp"
#include "duel/rules.hpp"
#include "formats/boards/games.hpp"
#include "lab/boards.hpp"
#include "play/playable.hpp"
#include "play/request.hpp"
#include "render/duel_text.hpp"
#include "render/play_text.hpp"

namespace catmouse::play {
namespace {

class PlayableDuel : public Playable {
 public:
  using Playable::Playable;

 private:
  std::string begin(formats::Board board, const formats::Overrides& overrides) override {
    return start(formats::to_duel(std::move(board), overrides));
  }

  std::string deal() override {
    lab::DuelRecipe recipe{.settings = terms_.settings};
    recipe.size = terms_.size.value_or(recipe.size);
    // Some settings allow no good game, and then any board has to do.
    constexpr int most_tries = 200;
    duel::Game game;
    for (int tries = 0; tries < most_tries; ++tries) {
      game = lab::random_duel(recipe, terms_.seed, ++boards_dealt_);
      if (is_worth_playing(game)) break;
    }
    return start(game);
  }

  /// Most random boards are over in a move or two. This picks one that the player can win, with
  /// care.
  bool is_worth_playing(const duel::Game& game) const {
    const duel::Solution solution = duel::solve(game, terms_.limits);
    return terms_.player == Side::cat ? solution.reason == duel::Reason::blocked
                                      : solution.line.size() >= 7;
  }

  std::string start(const duel::Game& game) {
    match_.emplace(game);
    analysis_.reset();
    return fmt::format(
        "{}The mouse (M) jumps up to {} and the cat (C) up to {}. Both want the food (F).\n",
        terms_.player ? fmt::format("You are the {}. ", duel::to_text(*terms_.player)) : "",
        game.arena.mouse_jump, game.arena.cat_jump);
  }

  bool lingers() const override { return true; }

  std::string picture() const override {
    const bool asks = !winner() && question();
    const auto moves =
        asks ? duel::legal_moves(match_->arena(), match_->position()) : std::vector<Cell>();
    return render::picture(match_->arena(), match_->position(), moves, terms_.terminal);
  }

  std::optional<Side> winner() const override {
    // Two perfect players who repeat a position would repeat it for ever.
    if (!terms_.player && match_->repeats()) return Side::cat;
    return match_->winner();
  }

  std::string result() const override {
    const duel::Position& position = match_->position();
    const std::string turns = counted(match_->turns_played(), "turn");
    if (winner() == Side::mouse)
      return fmt::format("The mouse wins: it has the food after {}.", turns);
    if (position.cat == position.mouse)
      return fmt::format("The cat wins: it has the mouse after {}.", turns);
    if (position.cat == match_->arena().food)
      return fmt::format("The cat wins: it has the food after {}.", turns);
    if (match_->winner()) return fmt::format("The cat wins: the limit of {} has run out.", turns);
    return "The cat wins: the position has repeated, and an endless game is the cat's.";
  }

  std::optional<std::string> question() const override {
    if (match_->position().to_move != terms_.player) return std::nullopt;
    return fmt::format("Turn {}, {}", match_->turns_played() + 1, duel::to_text(*terms_.player));
  }

  std::string play(Cell to) {
    const Side mover = match_->position().to_move;
    const bool stays = to == duel::cell_of(match_->position(), mover);
    match_->play(to);
    analysis_.reset();
    return fmt::format("The {} {} {}.\n", duel::to_text(mover), stays ? "stays on" : "jumps to",
                       duel::to_text(to));
  }

  std::string move_computer() override { return play(analysis().legal_moves.front().to); }

  std::string move_player(std::string_view typed) override {
    const std::vector<Cell> cells = cells_typed(typed, terms_.xy);
    if (cells.size() > 1) throw InputError("a move is one cell");
    const Side player = match_->position().to_move;
    const bool was_winning = analysis().winner == player;
    const Cell best = analysis().legal_moves.front().to;
    std::string text =
        play(cells.empty() ? duel::cell_of(match_->position(), player) : cells.front());
    const auto ended = match_->winner();
    if (was_winning && (ended ? *ended : analysis().winner) != player) {
      text += fmt::format("That move threw the win away; {} would have kept it.\n",
                          duel::to_text(best));
    }
    return text;
  }

  std::string hint() override {
    const duel::MoveValue& best = analysis().legal_moves.front();
    return fmt::format("Best is {}: {}.\n", duel::to_text(best.to),
                       render::describe(match_->remainder().arena, best.forced));
  }

  bool undo() override {
    if (!match_->undo(terms_.player.value())) return false;
    analysis_.reset();
    return true;
  }

  /// Of the present position, worked out once.
  const duel::Analysis& analysis() {
    if (!analysis_) analysis_ = duel::analyse(match_->remainder(), terms_.limits);
    return *analysis_;
  }

  std::optional<duel::Match> match_;
  std::optional<duel::Analysis> analysis_;
};

}  // namespace

std::unique_ptr<Playable> playable_duel(Terms terms) {
  return std::make_unique<PlayableDuel>(std::move(terms));
}

}  // namespace catmouse::play
