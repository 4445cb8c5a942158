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

/// Strides of 1 and 2 cells along a row read the same three vectors, so they share a pass.
HWY_INLINE void add_steps(const Word* in, Stride one, Stride two, WordRange range, Word* out) {
  for (std::ptrdiff_t word = range.begin; word < range.end; word += lanes()) {
    const Vector here = load(in + word);
    const Vector next = load(in + word + 1);
    const Vector last = load(in + word - 1);
    const auto add = [&]<int Bits>(Vector cells, const Stride& stride) HWY_ATTR {
      const Vector above =
          hn::Or(hn::ShiftRight<Bits>(here), hn::ShiftLeft<word_bits - Bits>(next));
      const Vector below =
          hn::Or(hn::ShiftLeft<Bits>(here), hn::ShiftRight<word_bits - Bits>(last));
      return hn::OrAnd(hn::OrAnd(cells, above, load(stride.can_rise + word)), below,
                       load(stride.can_fall + word));
    };
    store(add.template operator()<2>(add.template operator()<1>(here, one), two),
          out + (word - range.begin));
  }
}

void spread(const Word* in, std::span<const Stride> strides, WordRange range, Word* out) {
  const Word* base = in + range.begin;
  if (strides.size() >= 2 && strides[0].distance == 1 && strides[1].distance == 2) {
    add_steps(in, strides[0], strides[1], range, out);
    strides = strides.subspan(2);
    base = out;
  }
  for (const Stride& stride : strides) {
    add_stride(in, stride, range, base, out);
    base = out;
  }
}

void intersect(const Word* first, const Word* second, Word* out, int count) {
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

/// Narrows some vectors of one sheet, which stay in registers from part to part. Writes the cells
/// lost only if there are some, and says so.
template <int Count>
HWY_INLINE bool narrow_vectors(const Narrowing& narrowing, std::ptrdiff_t word) {
  const Word* const set = narrowing.set + word;
  Vector cells[Count];  // NOLINT(*-avoid-c-arrays): a template argument would drop its alignment
  for (Vector& vector : cells) vector = hn::Set(Tag(), ~Word{0});
  for (const auto& [words, within] : narrowing.parts) {
    if (word < within.begin || word >= within.end) continue;
    const Word* const from = words + (word - within.begin);
    for (std::ptrdiff_t at = 0; at < Count; ++at) {
      cells[at] = hn::And(cells[at], load(from + at * lanes()));
    }
  }
  Vector any = hn::Zero(Tag());
  for (std::ptrdiff_t at = 0; at < Count; ++at) {
    const Vector safe = hn::Or(cells[at], load(narrowing.spared + word + at * lanes()));
    cells[at] = hn::AndNot(safe, load(set + at * lanes()));
    any = hn::Or(any, cells[at]);
  }
  const bool changed = !hn::AllTrue(Tag(), hn::Eq(any, hn::Zero(Tag())));
  Word* const kept = narrowing.kept + word;
  Word* const lost = narrowing.lost + word;
  if (!changed && kept == set) return false;
  for (std::ptrdiff_t at = 0; at < Count; ++at) {
    store(cells[at], lost + at * lanes());
    store(hn::Xor(cells[at], load(set + at * lanes())), kept + at * lanes());
  }
  return changed;
}

WordRange narrow(const Narrowing& narrowing, WordRange range) {
  constexpr int count = sheet_words / block_words;
  constexpr int block_vectors = block_words / hn::MaxLanes(Tag());
  WordRange changed;
  for (int word = range.begin, end = 0; word < range.end; word = end) {
    const bool is_whole = word + count * lanes() <= range.end;
    end = word + (is_whole ? count * lanes() : block_words);
    const bool lost = is_whole ? narrow_vectors<count>(narrowing, word)
                               : narrow_vectors<block_vectors>(narrowing, word);
    if (!lost) continue;
    if (changed.empty()) changed = {word, word};
    std::fill(narrowing.lost + changed.end, narrowing.lost + word, 0);
    changed.end = end;
  }
  return extent(narrowing.lost, changed);
}

std::uint64_t count(const Word* set, int count) {
  // The scalar instruction, which the target brings with it, beats counting in vectors.
  std::uint64_t sum = 0;
#pragma GCC unroll 4
  for (int word = 0; word < count; ++word) sum += hwy::PopCount(set[word]);
  return sum;
}

constexpr BitKernels compiled{spread, narrow, intersect, unite, subtract, extent, count};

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
