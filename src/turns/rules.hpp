#pragma once

/// The rules of a game of alternating turns, with no solver behind them.
///
/// A duel is much like a pursuit with one cat, so both are told in the pursuit's terms: a place is
/// a vertex, or Size::index_of a cell.

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "catmouse/duel.hpp"
#include "catmouse/pursuit.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::turns {

using pursuit::after_move;
using pursuit::Forced;
using pursuit::Move;
using pursuit::pieces_of;
using pursuit::Position;

/// What stays the same all through a game.
struct Setup {
  /// Null on a graph.
  const Grid* grid = nullptr;
  /// Empty where the places are numbers or cells.
  std::span<const std::string> names;
  std::vector<int> food;
  Position start;
  /// The cats win when this turn ends.
  std::optional<int> turn_limit;
  /// Who wins a game that never ends; none where that is a standoff.
  std::optional<Side> endless_winner;

  /// "hall", "7" or "2,3"
  std::string name_of(int place) const;
  /// The place of a row and a column, or of a vertex alone. Throws InputError outside a grid.
  int place_at(const std::vector<int>& numbers) const;
};

/// Is given a move, as the places of all the mover's pieces after it.
using MoveVisitor = std::function<void(std::span<const int> to)>;

/// A turn is made whole, or one piece at a time: `begun` has the places to which its first pieces
/// have gone.
class Rules {
 public:
  explicit Rules(Setup setup) : setup_(std::move(setup)) {}
  virtual ~Rules() = default;

  const Setup& setup() const { return setup_; }

  /// Who has won, if the game has ended. The turn limit is not considered.
  virtual std::optional<Side> ending(const Position& position) const = 0;
  /// Visits each legal move, in rising order. Several cats can have many millions.
  virtual void for_each_move(const Position& position, const MoveVisitor& visit) const = 0;
  /// Throws InputError, saying what is wrong with it, unless the move is one of those.
  virtual void require_legal(const Position& position, std::span<const int> to) const = 0;

  /// Where the next piece can go, so that the turn can still be finished, in rising order.
  virtual std::vector<int> next_places(const Position& position,
                                       std::span<const int> begun) const = 0;
  /// Throws InputError, saying what is wrong with it, unless the place is one of those.
  virtual void require_next_place(const Position& position, std::span<const int> begun,
                                  int to) const = 0;

 private:
  Setup setup_;
};

/// The game and the names must outlive the rules.
std::shared_ptr<const Rules> rules_of(const duel::Game& game);
std::shared_ptr<const Rules> rules_of(const pursuit::Game& game,
                                      std::span<const std::string> names = {});

/// A position in the duel's own terms.
duel::Position to_cells(Size size, const Position& position);

}  // namespace catmouse::turns
