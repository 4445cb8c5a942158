#include "render/pursuit_svg.hpp"

#include <gtest/gtest.h>

#include <string>

namespace catmouse::render {
namespace {

TEST(PursuitSvg, ALoopAddsOnePathAndMovesNothing) {
  const std::string plain = cats_svg(Graph({{1}, {0, 2}, {1}}), {}, "");
  std::string looped = cats_svg(Graph({{1}, {0, 2}, {1, 2}}), {}, "");
  const std::size_t loop = looped.find("<path d=\"M.12");
  ASSERT_NE(loop, std::string::npos);
  EXPECT_EQ(looped.erase(loop, looped.find('\n', loop) + 1 - loop), plain);
}

}  // namespace
}  // namespace catmouse::render
