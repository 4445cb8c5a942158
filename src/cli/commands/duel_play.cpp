#include <fmt/format.h>

#include "cli/board_input.hpp"
#include "cli/console.hpp"
#include "cli/play/request.hpp"
#include "cli/play/session.hpp"
#include "duel/match.hpp"
#include "duel/rules.hpp"
#include "formats/boards/games.hpp"
#include "lab/boards.hpp"
#include "render/duel_text.hpp"
#include "render/play_text.hpp"

namespace catmouse::cli {
namespace {

class DuelPlay : public Command, Playable {
 public:
  About about() const override {
    return {"duel", "play", "Play either side against the solver, or watch",
            "catmouse duel play --as cat\ncatmouse duel play --as watch --seed 7"};
  }

  void declare(Arguments& arguments) override { flags_.declare(arguments); }

  ExitCode run() override {
    limits_ = flags_.limits.limits();
    play_session(*this, flags_);
    return ExitCode::answered;
  }

 private:
  std::string begin() override {
    if (!flags_.has_board()) return deal();
    return start(
        read_one_game(flags_.files, flags_.board, flags_.limits.limits(), formats::to_duel));
  }

  std::string deal() override {
    lab::DuelRecipe recipe{.settings = flags_.board.overrides().settings};
    recipe.size = flags_.board.size().value_or(recipe.size);
    // Some settings allow no good game, and then any board has to do.
    constexpr int most_tries = 200;
    duel::Game game;
    for (int tries = 0; tries < most_tries; ++tries) {
      game = lab::random_duel(recipe, flags_.seed, ++boards_dealt_);
      if (is_worth_playing(game)) break;
    }
    return fmt::format("Board {} of seed {}.\n", boards_dealt_, flags_.seed) + start(game);
  }

  /// Most random boards are over in a move or two. This picks one that the player can win, with
  /// care.
  bool is_worth_playing(const duel::Game& game) const {
    const duel::Solution solution = duel::solve(game, limits_);
    return flags_.player == Side::cat ? solution.reason == duel::Reason::blocked
                                      : solution.line.size() >= 7;
  }

  std::string start(const duel::Game& game) {
    match_.emplace(game);
    analysis_.reset();
    return fmt::format(
        "{}The mouse (M) jumps up to {} and the cat (C) up to {}. Both want the food (F).\n",
        flags_.player ? fmt::format("You are the {}. ", duel::to_text(*flags_.player)) : "",
        game.arena.mouse_jump, game.arena.cat_jump);
  }

  bool lingers() const override { return true; }

  std::string picture() const override {
    const bool asks = !winner() && question();
    const auto moves =
        asks ? duel::legal_moves(match_->arena(), match_->position()) : std::vector<Cell>();
    return render::picture(match_->arena(), match_->position(), moves, terminal());
  }

  std::optional<Side> winner() const override {
    // Two perfect players who repeat a position would repeat it for ever.
    if (!flags_.player && match_->repeats()) return Side::cat;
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
    if (match_->position().to_move != flags_.player) return std::nullopt;
    return fmt::format("Turn {}, {}", match_->turns_played() + 1, duel::to_text(*flags_.player));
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
    const std::vector<Cell> cells = cells_typed(typed, flags_.board.xy());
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
    if (!match_->undo(flags_.player.value())) return false;
    analysis_.reset();
    return true;
  }

  /// Of the present position, worked out once.
  const duel::Analysis& analysis() {
    if (!analysis_) analysis_ = duel::analyse(match_->remainder(), limits_);
    return *analysis_;
  }

  PlayFlags flags_{formats::GameKind::duel};
  Limits limits_;
  std::uint64_t boards_dealt_ = 0;
  std::optional<duel::Match> match_;
  std::optional<duel::Analysis> analysis_;
};

}  // namespace

std::unique_ptr<Command> duel_play_command() { return std::make_unique<DuelPlay>(); }

}  // namespace catmouse::cli
