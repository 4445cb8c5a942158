#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "formats/text/words.hpp"
#include "lab/random_pursuit.hpp"
#include "play/playable.hpp"
#include "play/request.hpp"
#include "pursuit/resistance.hpp"
#include "render/pursuit_text.hpp"
#include "render/turns_text.hpp"

namespace catmouse::play {
namespace {

/// Most random boards are over in a move or two, and a game that is dealt lasts this long.
constexpr int fewest_turns = 7;

/// The dialogue of a duel or a pursuit. Each game adds only how it is set up.
class PlayableTurns : public Playable {
 public:
  using Playable::Playable;

 protected:
  /// Gives the words that open the game.
  std::string start(const auto& game, std::shared_ptr<const turns::Rules> rules) {
    // Two games' tables may not fit in the memory together.
    values_.reset();
    values_ = turns::values_of(game, terms_.limits);
    match_.emplace(std::move(rules));
    if (!terms_.player) return "";
    return fmt::format("You are the {}. ", render::side_name(*match_, *terms_.player));
  }

  /// The next of the seed's boards that suits. Some settings allow none, and then any has to do.
  auto next_board(int most_tries, const auto& draw, const auto& suits) {
    auto game = draw(++boards_dealt_);
    for (int tries = 1; tries < most_tries && !suits(game); ++tries) game = draw(++boards_dealt_);
    return game;
  }

  const turns::Match& match() const { return *match_; }
  std::optional<turns::Forced> forced() const { return values_->forced(match_->position()); }
  std::optional<turns::Forced> forced_after(std::span<const int> to) const {
    return values_->forced(turns::after_move(match_->position(), to));
  }
  virtual std::vector<int> best_move() const { return values_->best_move(match_->position()); }

  /// The places that a line names, in order.
  virtual std::vector<int> places_typed(std::string_view line) const {
    std::vector<int> places;
    for (const Cell cell : cells_typed(line, terms_.xy)) {
      places.push_back(match_->setup().place_at({cell.row, cell.col}));
    }
    return places;
  }

  /// Two perfect players who repeat a position would repeat it for ever.
  bool is_over() const override {
    return match_->winner() || (!terms_.player && match_->repeats());
  }

 private:
  bool lingers() const override { return true; }
  std::string result() const override { return render::describe_result(*match_); }
  bool undo() override { return match_->undo(terms_.player.value()); }

  std::optional<Side> winner() const override {
    return match_->winner() || !is_over() ? match_->winner() : match_->setup().endless_winner;
  }

  std::string picture() const override {
    return render::picture(*match_, question() ? match_->next_places() : std::vector<int>(),
                           terms_.terminal);
  }

  bool plays_several() const {
    return pieces_of(match_->position(), terms_.player.value()).size() > 1;
  }

  std::string how_to_move() const override {
    return (match_->setup().grid != nullptr ? Playable::how_to_move()
                                            : "Type the vertex to move to, or 'stay'.") +
           (plays_several() ? " Move the cats one by one, or all on one line." : "");
  }

  std::optional<std::string> question() const override {
    if (match_->position().to_move != terms_.player) return std::nullopt;
    return fmt::format("Turn {}, {}{}", match_->turns_played() + 1, to_text(*terms_.player),
                       plays_several() ? fmt::format(" {}", match_->begun().size() + 1) : "");
  }

  std::string hint() override {
    return fmt::format("Best is {}: {}.\n", render::list_places(match_->setup(), best_move()),
                       render::describe_value(*match_, forced()));
  }

  std::string play(std::span<const int> to) {
    const std::string turn = render::describe_turn(*match_, to);
    match_->play(to);
    return render::capitalised(turn) + ".\n";
  }

  std::string move_computer() override { return play(best_move()); }

  std::string move_player(std::string_view typed) override {
    // One bad place undoes the whole line.
    turns::Match next = *match_;
    bool is_whole = false;
    for (const int place : typed.empty() ? std::vector{next.mover()} : places_typed(typed)) {
      if (is_whole) throw InputError("that is more places than there are pieces to move");
      is_whole = next.move_piece(place);
    }
    // Once a lazy cat has moved, the others are not asked.
    while (!is_whole && next.next_places() == std::vector{next.mover()}) {
      is_whole = next.move_piece(next.mover());
    }
    if (is_whole) return play_and_review(pieces_of(next.position(), terms_.player.value()));
    match_ = std::move(next);
    return "";
  }

  std::string play_and_review(std::span<const int> to) {
    const std::optional<Side> was_winning = match_->winner_given(forced());
    const std::string regret = render::describe_regret(*match_, was_winning, best_move());
    const std::string turn = play(to);
    return match_->winner_given(forced()) == was_winning ? turn : turn + regret + '\n';
  }

  std::unique_ptr<turns::Values> values_;
  std::optional<turns::Match> match_;
};

class PlayableDuel : public PlayableTurns {
 public:
  using PlayableTurns::PlayableTurns;

 private:
  std::string begin(formats::Board board, const formats::Overrides& overrides) override {
    return set_up(formats::to_duel(std::move(board), overrides));
  }

  std::string deal() override {
    lab::DuelRecipe recipe{.settings = terms_.settings};
    recipe.size = terms_.size.value_or(recipe.size);
    const auto draw = [&](auto number) { return lab::random_duel(recipe, terms_.seed, number); };
    return set_up(next_board(200, draw, [&](const duel::Game& game) {
      const duel::Solution solution = duel::solve(game, terms_.limits);
      return terms_.player == Side::cat ? solution.reason == duel::Reason::blocked
                                        : std::ssize(solution.line) >= fewest_turns;
    }));
  }

  std::string set_up(duel::Game game) {
    game_ = std::move(game);
    const std::optional<int> limit = game_.arena.turn_limit;
    const bool is_pressing = limit && limit < duel::Arena().turn_limit;
    return fmt::format(
        "{}The mouse (M) jumps up to {} and the cat (C) up to {}. Both want the food (F).\n{}",
        start(game_, turns::rules_of(game_)), game_.arena.mouse_jump, game_.arena.cat_jump,
        is_pressing ? fmt::format("The mouse must have it by turn {}.\n", *limit) : "");
  }

  duel::Game game_;
};

class PlayablePursuit : public PlayableTurns {
 public:
  using PlayableTurns::PlayableTurns;

 private:
  std::string begin(formats::Board board, const formats::Overrides& overrides) override {
    return set_up(formats::to_pursuit(std::move(board), overrides));
  }

  std::string deal() override {
    lab::PursuitRecipe recipe{.foods = terms_.player == Side::mouse ? 1 : 0,
                              .settings = terms_.settings};
    recipe.size = terms_.size.value_or(recipe.size);
    const auto draw = [&](auto number) { return lab::random_pursuit(recipe, terms_.seed, number); };
    return set_up({next_board(100, draw, [&](const pursuit::Game& game) {
      const auto win = pursuit::solve(game, terms_.limits).forced;
      return win && win->by == terms_.player.value_or(Side::cat) && win->turns >= fewest_turns;
    })});
  }

  std::string set_up(formats::NamedPursuit named) {
    named_ = std::move(named);
    const std::string opening = start(named_.game, turns::rules_of(named_.game, named_.names));
    return fmt::format("{}With best play, {}{}.\n{}", opening, forced() ? "" : "it is ",
                       render::describe_value(match(), forced()),
                       render::describe_rules(named_.game));
  }

  std::vector<int> best_move() const override {
    std::vector<int> best = PlayableTurns::best_move();
    const auto value = forced_after(best);
    if (value && value->by == match().position().to_move) return best;
    return pursuit::most_testing(named_.game.arena, match().position(), std::move(best),
                                 [&](auto to) { return forced_after(to) == value; });
  }

  bool names_a_place(std::string_view word) const override {
    return !named_.names.empty() && !is_over() && named_.find_vertex(word);
  }

  std::vector<int> places_typed(std::string_view line) const override {
    if (match().setup().grid != nullptr) return PlayableTurns::places_typed(line);
    // A name may have spaces or commas of its own.
    if (const auto whole = named_.find_vertex(line)) return {*whole};
    std::string words(line);
    std::ranges::replace(words, ',', ' ');
    std::istringstream stream(words);
    std::vector<int> places;
    for (std::string word; stream >> word;) {
      const auto vertex = named_.find_vertex(word);
      if (!vertex) throw InputError(fmt::format("there is no vertex {}", formats::shown(word)));
      places.push_back(*vertex);
    }
    return places;
  }

  formats::NamedPursuit named_;
};

}  // namespace

std::unique_ptr<Playable> playable_duel(Terms terms) {
  return std::make_unique<PlayableDuel>(std::move(terms));
}

std::unique_ptr<Playable> playable_pursuit(Terms terms) {
  return std::make_unique<PlayablePursuit>(std::move(terms));
}

}  // namespace catmouse::play
