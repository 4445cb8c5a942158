#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>

#include "core/cell_set.hpp"
#include "core/vector_target.hpp"

// The lists of what Highway lets the compiler use, so that an upgrade which adds to them is
// noticed.
#include <hwy/ops/set_macros-inl.h>

namespace catmouse {
namespace {

std::vector<std::string> feature_names(const char* list) {
  std::vector<std::string> names;
  std::istringstream stream(list);
  for (std::string name; std::getline(stream, name, ',');) names.push_back(name);
  return names;
}

TEST(VectorTarget, NeedsEveryFeatureThatHighwayUses) {
  const std::vector<std::string> all = feature_names(HWY_TARGET_STR_AVX2 ",popcnt");
  const auto best_without = [&](std::string_view missing) {
    std::vector<std::string_view> features(all.begin(), all.end());
    std::erase(features, missing);
    return targets_with(features).front();
  };
  EXPECT_EQ(best_without(""), VectorTarget::avx2);
  for (const std::string& name : all) EXPECT_NE(best_without(name), VectorTarget::avx2) << name;
  for (const std::string& name : feature_names(HWY_TARGET_STR_SSE4)) {
    EXPECT_EQ(best_without(name), VectorTarget::baseline) << name;
  }
  EXPECT_EQ(best_without("f16c"), VectorTarget::sse4);
}

TEST(SetTable, CountsMoreBytesThan32BitsHold) {
  EXPECT_EQ(SetTable::bytes_for(512 * 512, words_for(512 * 512)), std::uint64_t{8} << 30);
}

}  // namespace
}  // namespace catmouse
