#include "core/shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "catmouse/errors.hpp"

namespace catmouse {

Shape Shape::jump(int length) {
  if (length < 1) throw InputError(fmt::format("a jump must be 1 or more, not {}", length));
  Shape shape(Kind::jump);
  shape.jump_length_ = length;
  return shape;
}

Shape Shape::leaps(std::vector<Offset> offsets) {
  std::ranges::sort(offsets);
  offsets.erase(std::unique(offsets.begin(), offsets.end()), offsets.end());
  if (offsets.empty() || std::ssize(offsets) > max_leaps) {
    throw InputError(
        fmt::format("a shape has from 1 to {} leaps, not {}", max_leaps, offsets.size()));
  }
  for (const auto [rows, cols] : offsets) {
    if (std::min(rows, cols) < -max_leap_length || std::max(rows, cols) > max_leap_length) {
      throw InputError(
          fmt::format("the leap {},{} goes more than {} cells", rows, cols, max_leap_length));
    }
    if (rows == 0 && cols == 0) {
      throw InputError("the leap 0,0 goes nowhere; whether a piece may pass is its own setting");
    }
  }
  Shape shape(Kind::leaps);
  shape.leaps_ = std::move(offsets);
  return shape;
}

std::span<const Offset> Shape::offsets() const {
  static constexpr std::array<Offset, 8> king_steps{
      {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
  static constexpr std::array<Offset, 8> knight_leaps{
      {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  if (kind_ == Kind::king) return king_steps;
  if (kind_ == Kind::knight) return knight_leaps;
  return leaps_;
}

std::string to_text(const Shape& shape) {
  if (shape.kind() == Shape::Kind::jump) return fmt::format("jump:{}", shape.jump_length());
  if (shape.kind() == Shape::Kind::king) return "king";
  if (shape.kind() == Shape::Kind::knight) return "knight";
  std::string text;
  for (const auto [rows, cols] : shape.offsets()) {
    text += fmt::format("{}{},{}", text.empty() ? "leaps:" : "/", rows, cols);
  }
  return text;
}

}  // namespace catmouse
