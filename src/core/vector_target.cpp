#include "core/vector_target.hpp"

#include <algorithm>
#include <initializer_list>

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace catmouse {
namespace {

std::vector<std::string_view> processor_features() {
  std::vector<std::string_view> features;
#if defined(__x86_64__)
  const auto note = [&](std::string_view feature, bool present) {
    if (present) features.push_back(feature);
  };
  // The built-in also asks whether the system saves the wide registers.
  note("sse2", __builtin_cpu_supports("sse2"));
  note("ssse3", __builtin_cpu_supports("ssse3"));
  note("sse4.1", __builtin_cpu_supports("sse4.1"));
  note("sse4.2", __builtin_cpu_supports("sse4.2"));
  note("popcnt", __builtin_cpu_supports("popcnt"));
  note("pclmul", __builtin_cpu_supports("pclmul"));
  note("aes", __builtin_cpu_supports("aes"));
  note("avx", __builtin_cpu_supports("avx"));
  note("avx2", __builtin_cpu_supports("avx2"));
  note("bmi", __builtin_cpu_supports("bmi"));
  note("bmi2", __builtin_cpu_supports("bmi2"));
  note("fma", __builtin_cpu_supports("fma"));
  // Clang 16's built-in does not know this one.
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  note("f16c", __get_cpuid(1, &eax, &ebx, &ecx, &edx) != 0 && (ecx & bit_F16C) != 0);
#endif
  return features;
}

VectorTarget& chosen_target() {
  static VectorTarget chosen = supported_targets().front();
  return chosen;
}

}  // namespace

std::vector<VectorTarget> targets_with(std::span<const std::string_view> features) {
  const auto has_all = [&](std::initializer_list<std::string_view> needed) {
    return std::ranges::all_of(
        needed, [&](std::string_view name) { return std::ranges::count(features, name) > 0; });
  };
  // Everything that Highway lets the compiler use for each target. SSE4.2 brings POPCNT with it.
  if (!has_all({"sse2", "ssse3", "sse4.1", "sse4.2", "popcnt", "pclmul", "aes"})) {
    return {VectorTarget::baseline};
  }
  if (!has_all({"avx", "avx2", "bmi", "bmi2", "fma", "f16c"})) {
    return {VectorTarget::sse4, VectorTarget::baseline};
  }
  return {VectorTarget::avx2, VectorTarget::sse4, VectorTarget::baseline};
}

std::span<const VectorTarget> supported_targets() {
  static const std::vector<VectorTarget> supported = targets_with(processor_features());
  return supported;
}

VectorTarget vector_target() { return chosen_target(); }

void use_target(VectorTarget target) { chosen_target() = target; }

}  // namespace catmouse
