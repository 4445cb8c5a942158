#include "hunt/knight.hpp"

#include <utility>
#include <vector>

#include "catmouse/shape.hpp"
#include "core/geometry.hpp"

namespace catmouse::hunt {
namespace {

const Shape& knight_shape() {
  static const Shape shape = Shape::knight();
  return shape;
}

/// Breadth-first distances from one cell to all, in reading order.
std::vector<int> distances_from(Cell from, Size size) {
  std::vector<int> distances(size.cell_count(), Knight::unreachable);
  std::vector<Cell> queue{from};
  distances[size.index_of(from)] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    for (const Offset leap : knight_shape().offsets()) {
      const Cell to = cell + leap;
      if (!size.contains(to) || distances[size.index_of(to)] != Knight::unreachable) continue;
      distances[size.index_of(to)] = distances[size.index_of(cell)] + 1;
      queue.push_back(to);
    }
  }
  return distances;
}

/// Distances on every board of a few rows. A shortest way strays only a little to the left of its
/// left end or the right of its right end, and in the middle of a long one every four columns take
/// two leaps. So each question shrinks to one about a small board.
class Strip {
 public:
  explicit Strip(int rows) {
    for (int left = 0; left <= margin; ++left) {
      for (int right = 0; right <= margin; ++right) {
        for (int gap = 0; gap < gaps; ++gap) tabulate(rows, left, gap, right);
      }
    }
  }

  /// `from` is not to the right of `to`.
  int distance(Cell from, Cell to, int cols) const {
    const int gap = to.col - from.col;
    const int periods = gap < gaps ? 0 : (gap - gaps) / 4 + 1;
    const int left = std::min(from.col, margin);
    const int right = std::min(cols - 1 - to.col, margin);
    const int shrunk = distances_[slot(left, gap - 4 * periods, right)][from.row][to.row];
    return std::min(shrunk + 2 * periods, Knight::unreachable);
  }

 private:
  static constexpr int margin = 3;
  static constexpr int gaps = 12;
  using ByRows = std::array<std::array<int, Knight::max_narrow>, Knight::max_narrow>;

  static int slot(int left, int gap, int right) {
    return (left * (margin + 1) + right) * gaps + gap;
  }

  void tabulate(int rows, int left, int gap, int right) {
    const Size size{rows, left + gap + 1 + right};
    for (int from = 0; from < rows; ++from) {
      const std::vector<int> distances = distances_from({from, left}, size);
      for (int to = 0; to < rows; ++to) {
        distances_[slot(left, gap, right)][from][to] = distances[size.index_of({to, left + gap})];
      }
    }
  }

  std::array<ByRows, (margin + 1) * (margin + 1) * gaps> distances_{};
};

}  // namespace

constinit const decltype(Knight::nearby) Knight::nearby = [] {
  std::array<std::array<std::uint8_t, tabled>, tabled> table{};
  for (int rows = 0; rows < tabled; ++rows) {
    for (int cols = 0; cols < tabled; ++cols) table[rows][cols] = open_plane_distance(rows, cols);
  }
  return table;
}();

bool Knight::is_stuck(Cell cell) const {
  return std::ranges::none_of(knight_shape().offsets(),
                              [&](Offset leap) { return size_.contains(cell + leap); });
}

int Knight::narrow_distance(Cell from, Cell to) const {
  static const std::array<Strip, max_narrow> strips{Strip(1), Strip(2), Strip(3), Strip(4)};
  Size size = size_;
  if (size.rows > size.cols) {
    std::swap(size.rows, size.cols);
    std::swap(from.row, from.col);
    std::swap(to.row, to.col);
  }
  if (from.col > to.col) std::swap(from, to);
  return strips[size.rows - 1].distance(from, to, size.cols);
}

}  // namespace catmouse::hunt
