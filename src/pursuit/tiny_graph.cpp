#include "pursuit/tiny_graph.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/vector_dispatch.hpp"

// Highway includes this file again for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pursuit/tiny_graph.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace catmouse::pursuit::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A set of vertices. A vector has one for each of several graphs.
using Set = std::uint16_t;
constexpr std::size_t most_lanes = 16;
using Tag = hn::CappedTag<Set, most_lanes>;
using Vector = hn::Vec<Tag>;
using Sets = std::array<Set, most_lanes>;
using std::size_t;

HWY_INLINE Vector load(const Sets& sets) { return hn::LoadU(Tag(), sets.data()); }
HWY_INLINE void store(Vector vector, Sets& sets) { hn::StoreU(vector, Tag(), sets.data()); }
HWY_INLINE Vector only(int vertex) { return hn::Set(Tag(), 1U << vertex); }

/// As many graphs as a vector has lanes, side by side.
class Abreast {
 public:
  explicit Abreast(std::span<const TinyGraph> graphs) {
    for (size_t lane = 0; lane < graphs.size(); ++lane) {
      const auto& [rows, vertices] = graphs[lane];
      for (int vertex = 0; vertex < vertices; ++vertex) around_[vertex][lane] = rows[vertex];
      left_[lane] = (1U << vertices) - 1;
      vertices_ = std::max(vertices_, vertices);
    }
    for (int vertex = 0; vertex < vertices_; ++vertex) {
      store(hn::Or(load(around_[vertex]), hn::And(only(vertex), load(left_))), around_[vertex]);
    }
  }

  const Sets& left() const { return left_; }

  /// Tries each vertex once. False if none was a corner in any graph.
  bool remove_corners() {
    const Vector before = load(left_);
    Vector left = before;
    for (int vertex = 0; vertex < vertices_; ++vertex) {
      const Vector own = load(around_[vertex]);
      const Vector needed = hn::And(own, left);
      // It must not cover itself. Two covers are tried at once, so that neither waits.
      store(hn::Zero(Tag()), around_[vertex]);
      Vector even = needed;
      Vector odd = needed;
      for (int cover = 0; cover < vertices_; cover += 2) {
        even = hn::Min(even, hn::AndNot(load(around_[cover]), needed));
        odd = hn::Min(odd, hn::AndNot(load(around_[cover + 1]), needed));
      }
      const auto is_corner = hn::Eq(hn::Min(even, odd), hn::Zero(Tag()));
      store(hn::IfThenZeroElse(is_corner, own), around_[vertex]);
      left = hn::AndNot(hn::IfThenElseZero(is_corner, only(vertex)), left);
    }
    store(left, left_);
    return !hn::AllTrue(Tag(), hn::Eq(left, before));
  }

  /// Empty for a graph that has a dominating pair.
  Sets undominated() const {
    Vector least = load(left_);
    for (int vertex = 0; vertex < vertices_; ++vertex) {
      const Vector far = hn::AndNot(load(around_[vertex]), load(left_));
      for (int partner = 0; partner <= vertex; ++partner) {
        least = hn::Min(least, hn::AndNot(load(around_[partner]), far));
      }
    }
    Sets sets;
    store(least, sets);
    return sets;
  }

 private:
  /// Each vertex with its neighbours, or nothing once it has been removed.
  std::array<Sets, max_tiny_vertices> around_{};
  Sets left_{};
  int vertices_ = 0;
};

std::vector<Core> find_cores(std::span<const TinyGraph> graphs) {
  std::vector<Core> cores(graphs.size());
  for (size_t first = 0; first < graphs.size(); first += hn::Lanes(Tag())) {
    const size_t count = std::min(hn::Lanes(Tag()), graphs.size() - first);
    Abreast abreast(graphs.subspan(first, count));
    while (abreast.remove_corners()) {
    }
    const Sets undominated = abreast.undominated();
    for (size_t lane = 0; lane < count; ++lane) {
      cores[first + lane] = {abreast.left()[lane], undominated[lane] == 0};
    }
  }
  return cores;
}

}  // namespace
}  // namespace catmouse::pursuit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace catmouse::pursuit {

std::vector<Core> cores_of(std::span<const TinyGraph> graphs) {
  return CATMOUSE_DISPATCH(find_cores)(graphs);
}

}  // namespace catmouse::pursuit
#endif
