#include "render/graph_layout.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <set>

#include "core/geometry.hpp"
#include "core/random.hpp"

namespace catmouse::render {
namespace {

using Spot = std::complex<double>;
using PathLengths = std::vector<std::vector<int>>;

/// Edges count both ways. Vertices with no path are put a little farther apart than any others.
PathLengths path_lengths(const Graph& graph) {
  const int count = graph.vertex_count();
  PathLengths lengths(count, std::vector<int>(count, count));
  for (int from = 0; from < count; ++from) {
    for (const int to : graph.neighbours(from)) lengths[from][to] = lengths[to][from] = 1;
    lengths[from][from] = 0;
  }
  for (int via = 0; via < count; ++via) {
    for (auto& row : lengths) {
      for (int to = 0; to < count; ++to) row[to] = std::min(row[to], row[via] + lengths[via][to]);
    }
  }
  int longest = 0;
  for (const auto& row : lengths) {
    for (const int length : row) longest = std::max(longest, length % count);
  }
  for (auto& row : lengths) std::ranges::replace(row, count, longest + 1);
  return lengths;
}

/// Stress minimisation by stochastic gradient descent: each pair in turn is pulled toward its
/// length, less and less firmly.
std::vector<Spot> settle(const PathLengths& lengths) {
  constexpr int rounds = 60;
  Random random(1);
  std::vector<Spot> spots;
  std::vector<std::pair<int, int>> pairs;
  for (int one = 0; one < std::ssize(lengths); ++one) {
    const double across = random.fraction();
    spots.emplace_back(across, random.fraction());
    for (int other = 0; other < one; ++other) {
      pairs.emplace_back(one, other);
      std::swap(pairs.back(), pairs[random.below(static_cast<int>(pairs.size()))]);
    }
  }
  const double first_step = std::pow(static_cast<double>(lengths.size()), 2);
  for (int round = 0; round <= rounds; ++round) {
    const double step = first_step * std::pow(0.02 / first_step, 1.0 * round / rounds);
    for (const auto& [one, other] : pairs) {
      const double length = lengths[one][other];
      const Spot gap = spots[one] - spots[other];
      const double distance = std::max(std::sqrt(std::norm(gap)), 1e-9);
      const Spot pull =
          gap * (std::min(1.0, step / (length * length)) * (1 - length / distance) / 2);
      spots[one] -= pull;
      spots[other] += pull;
    }
  }
  return spots;
}

/// Turns the spots so that they spread most from left to right.
void lay_flat(std::vector<Spot>& spots) {
  Spot centre;
  for (const Spot spot : spots) centre += spot / static_cast<double>(spots.size());
  Spot spread;
  for (const Spot spot : spots) spread += (spot - centre) * (spot - centre);
  for (Spot& spot : spots) spot = (spot - centre) * std::polar(1.0, -std::arg(spread) / 2);
}

}  // namespace

GraphLayout lay_out(const Graph& graph) {
  std::vector<Spot> spots = settle(path_lengths(graph));
  lay_flat(spots);
  double radius = 1e-9;
  for (const Spot spot : spots) radius = std::max(radius, std::abs(spot));
  // An edge spans a few cells, and more where many vertices crowd together.
  const double scale = std::max(2.5, 1.5 * std::sqrt(graph.vertex_count() - 1) / radius);

  GraphLayout layout;
  std::set<Cell> taken;
  Cell least;
  for (const Spot spot : spots) {
    Cell cell{static_cast<int>(std::lround(spot.imag() * scale)),
              static_cast<int>(std::lround(spot.real() * scale))};
    while (!taken.insert(cell).second) ++cell.col;
    layout.cells.push_back(cell);
    least = {std::min(least.row, cell.row), std::min(least.col, cell.col)};
  }
  for (Cell& cell : layout.cells) {
    cell = cell + Offset{-least.row, -least.col};
    layout.size = {std::max(layout.size.rows, cell.row + 1),
                   std::max(layout.size.cols, cell.col + 1)};
  }
  return layout;
}

}  // namespace catmouse::render
