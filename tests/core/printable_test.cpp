#include "core/printable.hpp"

#include <gtest/gtest.h>

namespace catmouse {
namespace {

TEST(Printable, SpellsOutEveryKindOfControlAndKeepsTheRest) {
  EXPECT_EQ(printable("\033[2J\r\n\177"), R"(\x1b[2J\x0d\x0a\x7f)");
  EXPECT_EQ(printable("\xc2\x9b[2J"), R"(\x9b[2J)");
  EXPECT_EQ(printable("\x9b[2J"), "\uFFFD[2J");
  EXPECT_EQ(printable("é\t\u00a0ě🐭"), "é\t\u00a0ě🐭");
}

}  // namespace
}  // namespace catmouse
