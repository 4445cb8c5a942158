#pragma once

#include <algorithm>
#include <vector>

#include "duel/tiles/tile_store.hpp"

namespace catmouse::duel {

/// The cells within each number of cat moves of one cell, worked out as they are needed.
class Balls {
 public:
  Balls(TileStore& store, Cell centre, const Budget& budget)
      : store_(store), budget_(budget), balls_{store.with(TileSet::empty, centre)} {}

  TileSet within(int moves) {
    while (std::ssize(balls_) <= moves && !is_full()) {
      budget_.check();
      balls_.push_back(store_.dilate(balls_.back(), store_.floor()));
    }
    return balls_[std::min<std::size_t>(moves, balls_.size() - 1)];
  }

 private:
  bool is_full() const {
    return balls_.size() > 1 && !store_.differ(balls_.back(), balls_.end()[-2]);
  }

  TileStore& store_;
  const Budget& budget_;
  std::vector<TileSet> balls_;
};

}  // namespace catmouse::duel
