#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "core/shape.hpp"
#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "hunt/match.hpp"
#include "hunt/solve.hpp"
#include "lab/boards.hpp"
#include "play/playable.hpp"
#include "play/request.hpp"
#include "render/hunt_story.hpp"
#include "render/play_text.hpp"

namespace catmouse::play {
namespace {

/// With no way to win, the cats still give chase.
std::vector<Cell> moves_toward_a_mouse(const hunt::State& state) {
  const Cell mouse = **std::ranges::find_if(state.world.mice, hunt::is_free);
  std::vector<Cell> moves;
  moves.reserve(state.cats.size());
  for (const Cell cat : state.cats) {
    moves.push_back(std::ranges::min(hunt::legal_moves(state.size, state.rules.readings, cat), {},
                                     [&](Cell to) { return hunt::squared_distance(to, mouse); }));
  }
  return moves;
}

class PlayableHunt : public Playable {
 public:
  PlayableHunt(Terms terms, lab::HuntRecipe pieces, hunt::Options search)
      : Playable(std::move(terms)), options_(std::move(search)), recipe_(std::move(pieces)) {
    recipe_.size = terms_.size.value_or(recipe_.size);
    recipe_.apply(terms_.settings);
  }

 private:
  const hunt::State& state() const { return match_->state(); }
  std::optional<Side> winner() const override { return match_->winner(); }
  bool lingers() const override { return false; }
  bool undo() override { return match_->undo(); }

  std::string begin(formats::Board board, const formats::Overrides& overrides) override {
    const hunt::Game game = formats::to_hunt(std::move(board), overrides);
    recipe_ = lab::recipe_like(game);
    return start(game);
  }

  std::string deal() override {
    return start(lab::random_hunt(recipe_, terms_.seed, ++boards_dealt_));
  }

  std::string start(const hunt::Game& game) {
    match_.emplace(game);
    const std::string text =
        fmt::format("Cats (C) {}. Mice (M) take {} a move toward the nearest cheese (F).\n{}",
                    game.readings.cat_moves == Shape::knight()
                        ? "leap like knights"
                        : "move by the shape " + to_text(game.readings.cat_moves),
                    counted(game.mouse_speed, "step"), render::describe_readings(game.readings));
    return terms_.player ? text : text + make_plan();
  }

  std::string make_plan() {
    const hunt::Solution solution = hunt::solve(state(), options_, terms_.limits);
    if (!solution.winner) throw GaveUp(solution.gave_up.value());
    plan_.clear();
    if (!solution.chase) return fmt::format("{} proves that no plan wins.\n", solution.search);
    plan_.assign(solution.chase->plan.begin(), solution.chase->plan.end());
    return fmt::format("{} plans {}, after expanding {}.\n", solution.search,
                       render::cost_text(solution.chase->cost), counted(solution.expanded, "node"));
  }

  std::string picture() const override {
    hunt::State shown = state();
    std::ranges::copy(match_->moved_cats(), shown.cats.begin());
    return render::picture(shown, terms_.player ? match_->legal_moves() : std::vector<Cell>(),
                           terms_.terminal);
  }

  std::string result() const override { return render::describe_result(*match_); }

  std::optional<std::string> question() const override {
    if (!terms_.player) return std::nullopt;
    const std::size_t cat = match_->moved_cats().size();
    return fmt::format("Move {}, {} on {}", match_->cost().moves + 1,
                       hunt::name_of(Side::cat, cat, state().cats.size()),
                       to_text(state().cats[cat]));
  }

  std::string describe_last_move() const {
    const hunt::Move& move = match_->last_move();
    return fmt::format("Move {}: {}.\n", move.number, render::describe(move));
  }

  std::string move_computer() override {
    match_->play(plan_.empty() ? moves_toward_a_mouse(state()) : plan_.front());
    if (!plan_.empty()) plan_.pop_front();
    return describe_last_move();
  }

  std::string move_player(std::string_view typed) override {
    std::vector<Cell> cells = cells_typed(typed, terms_.xy);
    const std::size_t first = match_->moved_cats().size();
    if (cells.empty()) cells = {state().cats[first]};
    if (first + cells.size() > state().cats.size()) {
      throw InputError(
          fmt::format("that is too many cells for {}", counted(state().cats.size(), "cat")));
    }
    // One bad cell undoes the whole line.
    hunt::Match next = *match_;
    for (const Cell cell : cells) {
      try {
        next.move_cat(cell);
      } catch (const InputError& error) {
        throw InputError(fmt::format("{}; it can go to {}", error.what(),
                                     render::list_cells(next.legal_moves())));
      }
    }
    const hunt::Solution before = next.moved_cats().empty() ? outlook() : hunt::Solution();
    const hunt::Cost spent_before = match_->cost();
    match_ = std::move(next);
    return match_->moved_cats().empty() ? describe_last_move() + judge(before, spent_before) : "";
  }

  /// The best plan from here, if it can be found without keeping the player waiting.
  hunt::Solution outlook() const {
    constexpr double patience_seconds = 3;
    Limits limits = terms_.limits;
    limits.seconds = limits.seconds.value_or(patience_seconds);
    return hunt::solve(state(), {}, limits);
  }

  /// Speaks only of what has been proved.
  std::string judge(const hunt::Solution& before, hunt::Cost spent_before) const {
    if (!before.chase) return "";
    const hunt::Solution after = outlook();
    if (after.winner == Side::mouse) {
      return fmt::format("That move threw the win away; {} would have kept it.\n",
                         render::list_cells(before.chase->plan.front()));
    }
    if (!after.chase || !after.chase->optimal) return "";
    const hunt::Cost was = spent_before + before.chase->cost;
    const hunt::Cost now = match_->cost() + after.chase->cost;
    if (now <= was) return "";
    return fmt::format("The best game is now {}; it was {}.\n", render::cost_text(now),
                       render::cost_text(was));
  }

  std::string hint() override {
    const hunt::Solution solution = hunt::solve(state(), options_, terms_.limits);
    if (!solution.winner) return fmt::format("No hint: {}.\n", solution.gave_up->what());
    if (!solution.chase) return "No plan wins from here.\n";
    return fmt::format("{} is {}: it wins in {}.\n", solution.chase->optimal ? "Best" : "One way",
                       render::list_cells(solution.chase->plan.front()),
                       render::cost_text(solution.chase->cost));
  }

  hunt::Options options_;
  /// For random boards, until a board that was given takes its place.
  lab::HuntRecipe recipe_;
  std::optional<hunt::Match> match_;
  /// What is left of the plan being watched.
  std::deque<std::vector<Cell>> plan_;
};

}  // namespace

std::unique_ptr<Playable> playable_hunt(Terms terms, const lab::HuntRecipe& pieces,
                                        const hunt::Options& search) {
  return std::make_unique<PlayableHunt>(std::move(terms), pieces, search);
}

}  // namespace catmouse::play
