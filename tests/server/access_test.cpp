#include "server/access.hpp"

#include <gtest/gtest.h>

namespace catmouse::server {
namespace {

TEST(Access, OnLoopbackOnlyLoopbackNamesAreOwn) {
  for (const char* host : {"localhost", "LOCALHOST:80", "127.0.0.1:1728", "[::1]:9", "[::1]"}) {
    EXPECT_TRUE(is_own_host(host, "127.0.0.1")) << host;
  }
  for (const char* host : {"", "80", "127.0.0.1.site.test", "localhost:x", "192.0.2.1:1728"}) {
    EXPECT_FALSE(is_own_host(host, "127.0.0.1")) << host;
  }
}

TEST(Access, OnANetworkAddressesAndTheGivenNameAreOwn) {
  EXPECT_TRUE(is_own_host("192.0.2.1:1728", "0.0.0.0"));
  EXPECT_TRUE(is_own_host("[2001:db8::1]:1728", "::"));
  EXPECT_TRUE(is_own_host("desk.test:1728", "desk.test"));
  EXPECT_FALSE(is_own_host("site.test:1728", "0.0.0.0"));
}

}  // namespace
}  // namespace catmouse::server
