#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "catmouse/grid.hpp"

namespace catmouse {

/// The difference between two cells.
struct Offset {
  int rows = 0;
  int cols = 0;

  friend constexpr auto operator<=>(const Offset&, const Offset&) = default;
};

/// How a piece moves on a grid. Whether it may also stay is for each game to say.
class Shape {
 public:
  enum class Kind : std::uint8_t { jump, king, knight, leaps };

  static constexpr int max_leaps = 64;
  /// The most rows, and the most columns, that a leap may cross.
  static constexpr int max_leap_length = 64;

  /// From 1 to `length` cells north, south, east or west, but not across a wall.
  /// Throws InputError for a length below 1.
  static Shape jump(int length);
  static Shape king() { return Shape(Kind::king); }
  static Shape knight() { return Shape(Kind::knight); }
  /// By any one of the offsets, which need not be symmetric, and over walls. Their order and
  /// repeats do not matter. Throws InputError for none, too many, or one that is too long.
  static Shape leaps(std::vector<Offset> offsets);

  Kind kind() const { return kind_; }
  /// 0 unless it is a jump.
  int jump_length() const { return jump_length_; }
  /// In the reading order of the cells that they land on. Empty for a jump.
  std::span<const Offset> offsets() const;

  friend bool operator==(const Shape&, const Shape&) = default;

 private:
  explicit Shape(Kind kind) : kind_(kind) {}

  Kind kind_;
  int jump_length_ = 0;
  std::vector<Offset> leaps_;
};

}  // namespace catmouse
