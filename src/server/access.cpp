#include "server/access.hpp"

#include <algorithm>
#include <boost/asio/ip/address.hpp>
#include <cctype>
#include <string>

namespace catmouse::server {
namespace {

bool same_name(std::string_view first, std::string_view second) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(first, second, {}, lower, lower);
}

bool is_numeric(std::string_view address) {
  boost::system::error_code error;
  boost::asio::ip::make_address(std::string(address), error);
  return !error;
}

/// "[::1]:80" gives "::1", and "localhost:80" gives "localhost".
std::string_view name_in(std::string_view host) {
  const std::size_t before_port = host.find_last_not_of("0123456789");
  if (before_port != std::string_view::npos && host[before_port] == ':') {
    host = host.substr(0, before_port);
  }
  return host.starts_with('[') && host.ends_with(']') ? host.substr(1, host.size() - 2) : host;
}

}  // namespace

bool is_loopback(std::string_view address) {
  return same_name(address, "localhost") || address == "::1" ||
         (address.starts_with("127.") && is_numeric(address));
}

bool is_own_host(std::string_view host, std::string_view listening_on) {
  const std::string_view name = name_in(host);
  if (is_loopback(name) || same_name(name, listening_on)) return true;
  // On a network the server has addresses that it does not know, and only names can be re-pointed.
  return !is_loopback(listening_on) && is_numeric(name);
}

bool is_own_origin(std::string_view origin, std::string_view host) {
  return same_name(origin, "http://" + std::string(host));
}

}  // namespace catmouse::server
