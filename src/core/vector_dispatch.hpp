#pragma once

/// Sets Highway up for a file of kernels, with none of its compiled library.
///
/// Include it before <hwy/foreach_target.h>, and keep that file out of unity batches.
/// bit_kernels.cpp is the one to copy from.

#include "core/vector_target.hpp"

// Highway's assertions call into its library.
#define HWY_IS_DEBUG_BUILD 0
#if defined(__x86_64__)
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_SSE4 | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_COMPILE_ONLY_STATIC
#endif

/// The version, for the target in use, of a function or object defined in HWY_NAMESPACE.
#define CATMOUSE_DISPATCH(name)                                       \
  (*::catmouse::version_in_use<decltype(&HWY_STATIC_DISPATCH(name))>( \
      HWY_CHOOSE_AVX2(name), HWY_CHOOSE_SSE4(name), &HWY_STATIC_DISPATCH(name)))

namespace catmouse {

/// A version is null when the baseline is better than it, and so it was not compiled.
template <typename Pointer>
Pointer version_in_use(Pointer avx2, Pointer sse4, Pointer baseline) {
  const VectorTarget target = vector_target();
  if (target == VectorTarget::avx2 && avx2 != nullptr) return avx2;
  return target == VectorTarget::sse4 && sse4 != nullptr ? sse4 : baseline;
}

}  // namespace catmouse
