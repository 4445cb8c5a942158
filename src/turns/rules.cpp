#include "turns/rules.hpp"

#include <functional>
#include <variant>

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "duel/rules.hpp"
#include "pursuit/begun_turn.hpp"

namespace catmouse::turns {
namespace {

class DuelRules : public Rules {
 public:
  DuelRules(Setup setup, const duel::Arena& arena) : Rules(std::move(setup)), arena_(arena) {}

  std::optional<Side> ending(const Position& position) const override {
    return duel::ending(arena_, to_cells(size(), position));
  }

  void for_each_move(const Position& position, const MoveVisitor& visit) const override {
    for (const Cell cell : duel::legal_moves(arena_, to_cells(size(), position))) {
      const int to = size().index_of(cell);
      visit({&to, 1});
    }
  }

  void require_legal(const Position& position, std::span<const int> to) const override {
    if (to.size() != 1) throw InputError("the move needs 1 place");
    require_next_place(position, {}, to.front());
  }

  std::vector<int> next_places(const Position& position,
                               std::span<const int> /*begun*/) const override {
    std::vector<int> places;
    for (const Cell to : duel::legal_moves(arena_, to_cells(size(), position))) {
      places.push_back(size().index_of(to));
    }
    return places;
  }

  void require_next_place(const Position& position, std::span<const int> /*begun*/,
                          int to) const override {
    duel::require_legal(arena_, to_cells(size(), position), size().cell_at(to));
  }

 private:
  Size size() const { return arena_.grid.size(); }

  const duel::Arena& arena_;
};

class PursuitRules : public Rules {
 public:
  PursuitRules(Setup setup, const pursuit::Arena& arena) : Rules(std::move(setup)), arena_(arena) {}

  std::optional<Side> ending(const Position& position) const override {
    return pursuit::ending(arena_, position);
  }

  void for_each_move(const Position& position, const MoveVisitor& visit) const override {
    pursuit::for_each_move(arena_, position, visit);
  }

  void require_legal(const Position& position, std::span<const int> to) const override {
    pursuit::require_legal(arena_, position, to, names_);
  }

  std::vector<int> next_places(const Position& position,
                               std::span<const int> begun) const override {
    return pursuit::next_places(arena_, position, begun);
  }

  void require_next_place(const Position& position, std::span<const int> begun,
                          int to) const override {
    pursuit::require_next_place(arena_, position, begun, to, names_);
  }

 private:
  const pursuit::Arena& arena_;
  pursuit::PlaceNames names_ = std::bind_front(&Setup::name_of, &setup());
};

}  // namespace

std::string Setup::name_of(int place) const {
  if (grid != nullptr) return to_text(grid->size().cell_at(place));
  return names.empty() ? std::to_string(place) : names[place];
}

int Setup::place_at(const std::vector<int>& numbers) const {
  if (grid == nullptr) return numbers.at(0);
  const Cell cell{numbers.at(0), numbers.at(1)};
  require_inside(grid->size(), cell, "move");
  return grid->size().index_of(cell);
}

std::shared_ptr<const Rules> rules_of(const duel::Game& game) {
  const auto& [arena, start] = game;
  const Size size = arena.grid.size();
  return std::make_shared<DuelRules>(
      Setup{.grid = &arena.grid,
            .food = {size.index_of(arena.food)},
            .start = {size.index_of(start.mouse), {size.index_of(start.cat)}, start.to_move},
            .turn_limit = arena.turn_limit,
            .endless_winner = Side::cat},
      arena);
}

std::shared_ptr<const Rules> rules_of(const pursuit::Game& game,
                                      std::span<const std::string> names) {
  return std::make_shared<PursuitRules>(
      Setup{std::get_if<Grid>(&game.arena.board), names, game.arena.food, game.start}, game.arena);
}

duel::Position to_cells(Size size, const Position& position) {
  return {size.cell_at(position.mouse), size.cell_at(position.cats.front()), position.to_move};
}

}  // namespace catmouse::turns
