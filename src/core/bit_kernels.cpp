#include "core/bit_kernels.hpp"

#include <vector>

#include "catmouse/version.hpp"

// Highway's assertions call into its library, which is not linked.
#define HWY_IS_DEBUG_BUILD 0
// Only the targets in the table at the end of this file are worth compiling.
#if defined(__x86_64__)
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_SSE4 | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_COMPILE_ONLY_STATIC
#endif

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

void spread(const Word* in, std::span<const Shift> shifts, const Word* base, Word* out,
            WordRange range) {
  for (const Shift& shift : shifts) {
    const Word* from = in + (shift.distance >> 6);
    const int bits = shift.distance & 63;
    if (bits == 0) {
      for (int word = range.begin; word < range.end; word += lanes()) {
        store(hn::OrAnd(load(base + word), load(from + word), load(shift.mask + word)), out + word);
      }
    } else {
      const Vector down = hn::Set(Tag(), bits);
      const Vector up = hn::Set(Tag(), word_bits - bits);
      for (int word = range.begin; word < range.end; word += lanes()) {
        const Vector moved = hn::Or(load(from + word) >> down, load(from + word + 1) << up);
        store(hn::OrAnd(load(base + word), moved, load(shift.mask + word)), out + word);
      }
    }
    base = out;
  }
}

void intersect(const Word* first, const Word* second, Word* out, int count) {
  for (int word = 0; word < count; word += lanes()) {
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

std::uint64_t count(const Word* set, int count) {
  Vector sum = hn::Zero(Tag());
  for (int word = 0; word < count; word += lanes()) {
    sum = hn::Add(sum, hn::PopulationCount(load(set + word)));
  }
  return hn::GetLane(hn::SumOfLanes(Tag(), sum));
}

[[maybe_unused]] constexpr BitKernels compiled{"",       spread, intersect, unite,
                                               subtract, extent, count};

}  // namespace
}  // namespace catmouse::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace catmouse {
namespace {

BitKernels named(std::string_view name, BitKernels kernels) {
  kernels.name = name;
  return kernels;
}

std::vector<BitKernels> find_supported() {
  std::vector<BitKernels> found;
#if defined(__x86_64__)
  [[maybe_unused]] const bool sse4 = __builtin_cpu_supports("sse4.2") &&
                                     __builtin_cpu_supports("aes") &&
                                     __builtin_cpu_supports("pclmul");
  [[maybe_unused]] const bool avx2 = sse4 && __builtin_cpu_supports("avx2") &&
                                     __builtin_cpu_supports("bmi2") &&
                                     __builtin_cpu_supports("fma");
#if HWY_TARGETS & HWY_AVX2
  if (avx2) found.push_back(named("AVX2", N_AVX2::compiled));
#endif
#if HWY_TARGETS & HWY_SSE4
  if (sse4) found.push_back(named("SSE4", N_SSE4::compiled));
#endif
#endif
  const bool emulated = (HWY_STATIC_TARGET & (HWY_EMU128 | HWY_SCALAR)) != 0;
  found.push_back(named(emulated ? "portable" : hwy::TargetName(HWY_STATIC_TARGET),
                        HWY_STATIC_DISPATCH(compiled)));
  return found;
}

const BitKernels*& chosen_kernels() {
  static const BitKernels* chosen = &supported_kernels().front();
  return chosen;
}

}  // namespace

std::span<const BitKernels> supported_kernels() {
  static const std::vector<BitKernels> supported = find_supported();
  return supported;
}

const BitKernels& kernels() { return *chosen_kernels(); }

void use_kernels(const BitKernels& chosen) { chosen_kernels() = &chosen; }

std::string_view vector_instructions() { return kernels().name; }

}  // namespace catmouse
#endif
