#pragma once

#include <string>
#include <utility>

#include "catmouse/duel.hpp"

namespace catmouse::bench {

/// An arena with no turn limit.
struct Map {
  std::string title;
  duel::Arena arena;
};

/// The Moving AI maps in a folder or, with no folder, seeded mocks of the same kinds and sizes.
class Maps {
 public:
  explicit Maps(std::string folder) : folder_(std::move(folder)) {}

  bool are_public() const { return !folder_.empty(); }
  /// The food goes on the first floor cell from the one given.
  Map get(const std::string& name, int cat_jump, int mouse_jump, Cell food) const;

 private:
  std::string folder_;
};

}  // namespace catmouse::bench
