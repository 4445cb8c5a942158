#include "core/bit_kernels.hpp"

#include <algorithm>

#include "catmouse/version.hpp"
#include "core/vector_dispatch.hpp"

// Highway includes this file again for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/bit_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace catmouse::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, block_words>;
using Vector = hn::Vec<Tag>;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(Tag())); }
HWY_INLINE Vector load(const Word* words) { return hn::LoadU(Tag(), words); }
HWY_INLINE void store(Vector vector, Word* words) { hn::StoreU(vector, Tag(), words); }

/// The bits that begin `offset` bits into each word, and run on into the next.
HWY_INLINE Vector load_from_bit(const Word* words, int offset) {
#if HWY_TARGET == HWY_AVX2
  // Here a count for each lane costs half as much as one for all.
  return hn::Or(load(words) >> hn::Set(Tag(), offset), load(words + 1)
                                                           << hn::Set(Tag(), word_bits - offset));
#else
  return hn::Or(hn::ShiftRightSame(load(words), offset),
                hn::ShiftLeftSame(load(words + 1), word_bits - offset));
#endif
}

/// `base` and `out` start at the range's first word.
HWY_INLINE void add_stride(const Word* in, Stride stride, WordRange range, const Word* base,
                           Word* out) {
  const int words = stride.distance / word_bits;
  const int bits = stride.distance % word_bits;
  const auto add = [&](std::ptrdiff_t word, Vector above, Vector below) HWY_ATTR {
    const std::ptrdiff_t place = word - range.begin;
    const Vector cells = hn::OrAnd(load(base + place), above, load(stride.can_rise + word));
    store(hn::OrAnd(cells, below, load(stride.can_fall + word)), out + place);
  };
  if (bits == 0) {
    for (std::ptrdiff_t word = range.begin; word < range.end; word += lanes()) {
      add(word, load(in + word + words), load(in + word - words));
    }
    return;
  }
  for (std::ptrdiff_t word = range.begin; word < range.end; word += lanes()) {
    add(word, load_from_bit(in + word + words, bits),
        load_from_bit(in + word - words - 1, word_bits - bits));
  }
}

void spread(const Word* in, std::span<const Stride> strides, WordRange range, Word* out) {
  const Word* base = in + range.begin;
  for (const Stride& stride : strides) {
    add_stride(in, stride, range, base, out);
    base = out;
  }
}

HWY_INLINE void intersect(const Word* first, const Word* second, Word* out, int count) {
  for (std::ptrdiff_t word = 0; word < count; word += lanes()) {
    store(hn::And(load(first + word), load(second + word)), out + word);
  }
}

void unite(const Word* first, const Word* second, Word* out, int count) {
  for (int word = 0; word < count; word += lanes()) {
    store(hn::Or(load(first + word), load(second + word)), out + word);
  }
}

void subtract(const Word* first, const Word* second, Word* out, int count) {
  for (int word = 0; word < count; word += lanes()) {
    store(hn::AndNot(load(second + word), load(first + word)), out + word);
  }
}

HWY_INLINE bool is_empty_block(const Word* block) {
  Vector any = load(block);
  for (int word = lanes(); word < block_words; word += lanes()) {
    any = hn::Or(any, load(block + word));
  }
  return hn::AllTrue(Tag(), hn::Eq(any, hn::Zero(Tag())));
}

WordRange extent(const Word* set, WordRange range) {
  while (!range.empty() && is_empty_block(set + range.begin)) range.begin += block_words;
  while (!range.empty() && is_empty_block(set + range.end - block_words)) range.end -= block_words;
  return range;
}

WordRange missing(const Word* set, std::span<const SetPart> parts, int spared, WordRange range,
                  Word* out) {
  std::fill_n(out + range.begin, range.size(), ~Word{0});
  for (const auto [words, within] : parts) {
    intersect(out + within.begin, words, out + within.begin, within.size());
  }
  out[spared / word_bits] |= Word{1} << (spared % word_bits);
  Vector any = hn::Zero(Tag());
  for (std::ptrdiff_t word = range.begin; word < range.end; word += lanes()) {
    const Vector cells = hn::AndNot(load(out + word), load(set + word));
    store(cells, out + word);
    any = hn::Or(any, cells);
  }
  return hn::AllTrue(Tag(), hn::Eq(any, hn::Zero(Tag()))) ? WordRange{} : extent(out, range);
}

std::uint64_t count(const Word* set, int count) {
  // The scalar instruction, which the target brings with it, beats counting in vectors.
  std::uint64_t sum = 0;
#pragma GCC unroll 4
  for (int word = 0; word < count; ++word) sum += hwy::PopCount(set[word]);
  return sum;
}

constexpr BitKernels compiled{spread, missing, intersect, unite, subtract, extent, count};

constexpr std::int64_t target = HWY_TARGET;

}  // namespace
}  // namespace catmouse::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace catmouse {

const BitKernels& kernels() { return CATMOUSE_DISPATCH(compiled); }

std::string_view vector_instructions() {
  const std::int64_t in_use = CATMOUSE_DISPATCH(target);
  return (in_use & (HWY_EMU128 | HWY_SCALAR)) != 0 ? "portable" : hwy::TargetName(in_use);
}

}  // namespace catmouse
#endif
