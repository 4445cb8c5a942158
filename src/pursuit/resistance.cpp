#include "pursuit/resistance.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <utility>

#include "pursuit/rules.hpp"

namespace catmouse::pursuit {
namespace {

/// How far places are from some goals: in moves close by, and beyond that as the crow flies.
class Vicinity {
 public:
  Vicinity(const Board& board, const Shape& shape, std::span<const int> goals)
      : grid_(std::get_if<Grid>(&board)), goals_(goals.first(std::min(goals.size(), most))) {
    for (const int goal : goals_) add(goal, 0);
    for (std::size_t next = 0; next < count_ && count_ < most; ++next) {
      for_each_neighbour(board, shape, places_[next], [&](int to) { add(to, moves_[next] + 1); });
    }
  }

  int moves_to(int place) const {
    const std::size_t index = index_of(place);
    return index < count_ ? moves_[index] : static_cast<int>(most);
  }

  /// Squared, and 0 on a graph.
  int flight_to(int place) const {
    if (grid_ == nullptr) return 0;
    const Cell cell = grid_->size().cell_at(place);
    int least = std::numeric_limits<int>::max();
    for (const int goal : goals_) {
      const auto [row, col] = grid_->size().cell_at(goal);
      least = std::min(least,
                       (row - cell.row) * (row - cell.row) + (col - cell.col) * (col - cell.col));
    }
    return least;
  }

 private:
  static constexpr std::size_t most = 64;

  std::size_t index_of(int place) const {
    return std::find(places_.begin(), places_.begin() + count_, place) - places_.begin();
  }

  void add(int place, int moves) {
    if (count_ == most || index_of(place) < count_) return;
    places_[count_] = place;
    moves_[count_++] = moves;
  }

  const Grid* grid_;
  std::span<const int> goals_;
  std::array<int, most> places_{};
  std::array<int, most> moves_{};
  std::size_t count_ = 0;
};

/// Where one piece may go, the most testing first.
std::vector<int> options_by_pressure(const Arena& arena, Side side, int from,
                                     const Vicinity& vicinity, bool flees) {
  const int sign = flees ? -1 : 1;
  std::vector<int> places = options(arena, side, from);
  std::vector<std::tuple<int, bool, int, int>> ranked;
  ranked.reserve(places.size());
  for (const int to : places) {
    ranked.emplace_back(sign * vicinity.moves_to(to), to == from, sign * vicinity.flight_to(to),
                        to);
  }
  std::ranges::sort(ranked);
  std::ranges::transform(ranked, places.begin(),
                         [](const auto& rank) { return std::get<3>(rank); });
  return places;
}

/// The one lazy cat that moves: the one that does in `best`, or else the nearest that can.
std::size_t lazy_mover(const Arena& arena, std::span<const int> cats, std::span<const int> best,
                       const Vicinity& vicinity) {
  auto mover = std::ranges::mismatch(cats, best).in1;
  if (mover == cats.end()) {
    mover = std::ranges::min_element(cats, {}, [&](int cat) {
      return std::tuple(steps(arena, Side::cat, cat).empty(), vicinity.moves_to(cat),
                        vicinity.flight_to(cat));
    });
  }
  return mover - cats.begin();
}

}  // namespace

std::vector<int> most_testing(const Arena& arena, const Position& position, std::vector<int> best,
                              const std::function<bool(std::span<const int>)>& is_as_good) {
  const Side side = position.to_move;
  const std::span<const int> from = pieces_of(position, side);
  const bool seeks_food = side == Side::mouse && !arena.food.empty();
  const Vicinity vicinity(arena.board, seeks_food ? arena.mouse_moves : arena.cat_moves,
                          seeks_food ? std::span(arena.food) : pieces_of(position, opponent(side)));
  const bool flees = side == Side::mouse && !seeks_food;
  const auto improve = [&](std::size_t piece) {
    const int known = best[piece];
    for (const int to : options_by_pressure(arena, side, from[piece], vicinity, flees)) {
      best[piece] = to;
      if (to == known || is_as_good(best)) return;
    }
    best[piece] = known;
  };
  if (side == Side::cat && arena.lazy) {
    improve(lazy_mover(arena, from, best, vicinity));
  } else {
    for (std::size_t piece = 0; piece < from.size(); ++piece) improve(piece);
  }
  return best;
}

}  // namespace catmouse::pursuit
