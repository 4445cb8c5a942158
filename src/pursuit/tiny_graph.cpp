#include "pursuit/tiny_graph.hpp"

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

/// A set of vertices. A vector has one for each vertex, in as many pieces as the target needs.
using Set = std::uint16_t;
using Sets = std::array<Set, max_tiny_vertices>;
using Tag = hn::CappedTag<Set, max_tiny_vertices>;
using Vector = hn::Vec<Tag>;
using std::size_t;

constexpr Sets singletons{0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                          0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};

HWY_INLINE Vector load(const Sets& sets, size_t first) { return hn::LoadU(Tag(), &sets[first]); }

/// The vertices for which a test holds. It is given the first vertex of each piece.
template <typename Test>
HWY_INLINE Set vertices_where(Test test) {
  unsigned found = 0;
  for (size_t first = 0; first < max_tiny_vertices; first += hn::Lanes(Tag())) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag(), test(first), bytes.data());
    found |= (bytes[0] | bytes[1] << 8U) << first;
  }
  return found;
}

/// Leaves each of those vertices with itself and its neighbours among them, and others with none.
HWY_INLINE void keep_only(Set among, Sets& around) {
  const Vector kept = hn::Set(Tag(), among);
  for (size_t first = 0; first < max_tiny_vertices; first += hn::Lanes(Tag())) {
    const Vector self = load(singletons, first);
    const Vector near = hn::And(hn::Or(load(around, first), self), kept);
    hn::StoreU(hn::IfThenElseZero(hn::TestBit(kept, self), near), Tag(), &around[first]);
  }
}

/// Of vertices that cover each other, the highest is spared, so all these can be removed at once.
HWY_INLINE Set corners(const Sets& around, size_t count) {
  return vertices_where([&](size_t first) HWY_ATTR {
    const Vector own = load(around, first);
    Vector not_lower = load(singletons, first);
    Vector least_excuse = not_lower;
    for (size_t cover = 0; cover < count; ++cover) {
      const Vector other = hn::Set(Tag(), around[cover]);
      const Vector spared = hn::And(hn::VecFromMask(Tag(), hn::Eq(own, other)), not_lower);
      least_excuse = hn::Min(least_excuse, hn::Or(hn::AndNot(other, own), spared));
      not_lower = hn::ShiftRight<1>(not_lower);
    }
    return hn::Eq(least_excuse, hn::Zero(Tag()));
  });
}

/// The vertices that dominate the graph with one partner.
HWY_INLINE Set paired(const Sets& around, size_t count, Set all) {
  return vertices_where([&](size_t first) HWY_ATTR {
    const Vector own = load(around, first);
    Vector most = own;
    for (size_t partner = 0; partner < count; ++partner) {
      most = hn::Max(most, hn::Or(own, hn::Set(Tag(), around[partner])));
    }
    return hn::Eq(most, hn::Set(Tag(), all));
  });
}

Core find_core(std::span<const Word> rows) {
  Sets around{};
  for (size_t vertex = 0; vertex < rows.size(); ++vertex) around[vertex] = rows[vertex];
  Set left = (1U << rows.size()) - 1;
  while ((left & (left - 1)) != 0) {
    keep_only(left, around);
    const Set removed = corners(around, rows.size()) & left;
    if (removed == 0) return {left, paired(around, rows.size(), left) != 0};
    left ^= removed;
  }
  return {left, true};
}

}  // namespace
}  // namespace catmouse::pursuit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace catmouse::pursuit {

Core tiny_core(std::span<const Word> rows) { return CATMOUSE_DISPATCH(find_core)(rows); }

}  // namespace catmouse::pursuit
#endif
