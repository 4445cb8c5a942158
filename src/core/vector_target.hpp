#pragma once

/// Which instruction set the vector kernels run on. vector_dispatch.hpp compiles them for each.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace catmouse {

/// `baseline` is whatever the compiler may assume: NEON, WebAssembly's SIMD, or plain words.
enum class VectorTarget : std::uint8_t { avx2, sse4, baseline };

/// The targets that a processor with these x86 features can run, the fastest first.
/// Features are spelt as in a compiler's `target` attribute.
std::vector<VectorTarget> targets_with(std::span<const std::string_view> features);

/// The targets that this processor can run, the fastest first.
std::span<const VectorTarget> supported_targets();

/// The target in use: the fastest, unless use_target() chose another.
VectorTarget vector_target();

/// Lets tests run the solvers on each target. Not to be called while a solver runs.
void use_target(VectorTarget target);

}  // namespace catmouse
