#pragma once

#include <cstdint>
#include <string>

#include "hunt/solve.hpp"

namespace catmouse::render {

/// A textbook search's expansions, as a table that is printed a line at a time.
class TraceTable {
 public:
  TraceTable(const hunt::Game& game, const hunt::Search& search);

  const std::string& heading() const { return heading_; }
  /// Expansions count from 1.
  std::string line(std::uint64_t number, const hunt::Expansion& expansion) const;

 private:
  std::string cost_column(hunt::Cost cost) const;

  bool weighs_cheese_;
  int cost_width_;
  int cell_width_;
  /// A mouse that keeps its target is shown with it.
  int mouse_width_;
  std::string heading_;
};

}  // namespace catmouse::render
