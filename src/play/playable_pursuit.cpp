#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "formats/text/words.hpp"
#include "lab/random_pursuit.hpp"
#include "play/playable.hpp"
#include "play/request.hpp"
#include "pursuit/match.hpp"
#include "render/pursuit_text.hpp"

namespace catmouse::play {
namespace {

/// The places that a line names, in order.
std::vector<int> places_typed(const formats::NamedPursuit& named, std::string_view line, bool xy) {
  std::vector<int> places;
  if (const auto* grid = std::get_if<Grid>(&named.game.arena.board)) {
    for (const Cell cell : cells_typed(line, xy)) {
      require_inside(grid->size(), cell, "move");
      places.push_back(grid->size().index_of(cell));
    }
    return places;
  }
  // A name may have spaces or commas of its own.
  if (const auto whole = named.find_vertex(line)) return {*whole};
  std::string words(line);
  std::ranges::replace(words, ',', ' ');
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    const auto vertex = named.find_vertex(word);
    if (!vertex) throw InputError(fmt::format("there is no vertex {}", formats::shown(word)));
    places.push_back(*vertex);
  }
  return places;
}

class PlayablePursuit : public Playable {
 public:
  using Playable::Playable;

 private:
  std::string begin(formats::Board board, const formats::Overrides& overrides) override {
    return start(formats::to_pursuit(std::move(board), overrides));
  }

  /// Looks for a board that the player can win, but not at once. Some settings allow none.
  std::string deal() override {
    lab::PursuitRecipe recipe{.foods = terms_.player == Side::mouse ? 1 : 0,
                              .settings = terms_.settings};
    recipe.size = terms_.size.value_or(recipe.size);
    constexpr int most_tries = 100;
    constexpr int fewest_turns = 7;
    pursuit::Game game;
    for (int tries = 0; tries < most_tries; ++tries) {
      game = lab::random_pursuit(recipe, terms_.seed, ++boards_dealt_);
      const auto forced = pursuit::solve(game, terms_.limits).forced;
      const bool wins = forced && forced->by == terms_.player.value_or(Side::cat);
      if (wins && forced->turns >= fewest_turns) break;
    }
    return start({game});
  }

  std::string start(formats::NamedPursuit named) {
    table_.reset();
    named_ = std::move(named);
    const pursuit::Game& game = named_.game;
    table_.emplace(game.arena, static_cast<int>(game.start.cats.size()), terms_.limits);
    match_.emplace(game, named_.place_names());
    chosen_.clear();
    const std::string_view side = terms_.player == Side::mouse ? "mouse" : cats_word();
    return fmt::format("{}With best play, {}.\n{}",
                       terms_.player ? fmt::format("You are the {}. ", side) : "",
                       value() ? render::describe_value(position(), value()) : "it is a standoff",
                       render::describe_rules(game));
  }

  const pursuit::Position& position() const { return match_->position(); }
  std::span<const int> movers() const { return pieces_of(position(), position().to_move); }
  std::optional<pursuit::Forced> value() const { return table_->forced(position(), terms_.limits); }
  std::string_view cats_word() const { return position().cats.size() == 1 ? "cat" : "cats"; }
  bool cats_are_lazy() const { return match_->arena().lazy && position().to_move == Side::cat; }

  bool lingers() const override { return true; }

  /// Where the piece whose move is asked for may go.
  std::vector<int> options() const {
    const int from = movers()[chosen_.size()];
    std::vector<int> places = pursuit::options(match_->arena(), position().to_move, from);
    const bool another_may_move = cats_are_lazy() && chosen_.size() + 1 < movers().size();
    if (another_may_move && std::ranges::count(places, from) == 0) places.push_back(from);
    return places;
  }

  std::string picture() const override {
    pursuit::Position shown = position();
    std::ranges::copy(chosen_, shown.cats.begin());
    const bool asks = !is_over() && question();
    return render::picture(named_, shown, asks ? options() : std::vector<int>(), terms_.terminal);
  }

  std::optional<Side> winner() const override { return match_->winner(); }

  /// Two perfect players who repeat a position would repeat it for ever.
  bool is_over() const override { return winner() || (!terms_.player && match_->repeats()); }

  std::string result() const override {
    if (!winner()) return "A standoff: the position has repeated, and would do so for ever.";
    const bool caught = std::ranges::count(position().cats, position().mouse) > 0;
    const bool several = winner() == Side::cat && position().cats.size() > 1;
    return fmt::format("The {} {} {} after {}.", winner() == Side::cat ? cats_word() : "mouse",
                       several ? "win: they have" : "wins: it has",
                       caught ? "the mouse" : "the food", counted(match_->turns_played(), "turn"));
  }

  std::string how_to_move() const override {
    const bool several = terms_.player == Side::cat && position().cats.size() > 1;
    return (std::holds_alternative<Grid>(match_->arena().board)
                ? Playable::how_to_move()
                : "Type the vertex to move to, or 'stay'.") +
           (several ? " Move the cats one by one, or all on one line." : "");
  }

  bool names_a_place(std::string_view word) const override {
    return !named_.names.empty() && !is_over() && named_.find_vertex(word);
  }

  std::optional<std::string> question() const override {
    if (position().to_move != terms_.player) return std::nullopt;
    return fmt::format("Turn {}, {}{}", match_->turns_played() + 1, to_text(*terms_.player),
                       movers().size() > 1 ? fmt::format(" {}", chosen_.size() + 1) : "");
  }

  std::string play(std::span<const int> to) {
    const pursuit::Position before = position();
    match_->play(to);
    chosen_.clear();
    std::string text = render::describe_turn(named_, before, to) + ".\n";
    text.front() = text.front() == 't' ? 'T' : 'C';
    return text;
  }

  std::string move_computer() override {
    return play(table_->best_move(position(), terms_.limits)->to);
  }

  std::string move_player(std::string_view typed) override {
    std::vector<int> to = chosen_;
    if (typed.empty()) to.push_back(movers()[to.size()]);
    for (const int place : places_typed(named_, typed, terms_.xy)) to.push_back(place);
    if (to.size() > movers().size())
      throw InputError("that is more places than there are pieces to move");
    if (to.size() < movers().size() && cats_are_lazy() &&
        !std::ranges::equal(to, movers().first(to.size()))) {
      to.insert(to.end(), movers().begin() + std::ssize(to), movers().end());
    }
    if (to.size() == movers().size()) return play_and_review(to);
    require_possible(to);
    chosen_ = to;
    return "";
  }

  /// Checks the first cats' moves, by finishing the turn in a way that is sure to be legal.
  void require_possible(std::vector<int> to) const {
    if (cats_are_lazy()) return;
    while (to.size() < movers().size()) {
      to.push_back(pursuit::options(match_->arena(), Side::cat, movers()[to.size()]).front());
    }
    pursuit::require_legal(match_->arena(), position(), to, named_.place_names());
  }

  std::string play_and_review(std::span<const int> to) {
    const auto worth = [&](std::optional<pursuit::Forced> forced) {
      return !forced ? 0 : forced->by == terms_.player ? 1 : -1;
    };
    const int before = worth(value());
    const std::vector<int> best = table_->best_move(position(), terms_.limits)->to;
    std::string text = play(to);
    if (worth(value()) >= before) return text;
    return text + fmt::format("That move threw the {} away; {} would have kept it.\n",
                              before > 0 ? "win" : "standoff", render::list_places(named_, best));
  }

  std::string hint() override {
    const std::vector<int> best = table_->best_move(position(), terms_.limits)->to;
    return fmt::format("Best is {}: {}.\n", render::list_places(named_, best),
                       render::describe_value(position(), value()));
  }

  bool undo() override {
    return !std::exchange(chosen_, {}).empty() || match_->undo(terms_.player.value());
  }

  formats::NamedPursuit named_;
  std::optional<pursuit::Table> table_;
  std::optional<pursuit::Match> match_;
  /// Where the player's first cats go, while the others have yet to move.
  std::vector<int> chosen_;
};

}  // namespace

std::unique_ptr<Playable> playable_pursuit(Terms terms) {
  return std::make_unique<PlayablePursuit>(std::move(terms));
}

}  // namespace catmouse::play
