#pragma once

/// Keeps other web sites from using the server through a visitor's browser.

#include <string_view>

namespace catmouse::server {

/// Whether an address to listen on can be reached from this machine alone.
bool is_loopback(std::string_view address);

/// Whether a Host header names this server, and not a site whose name has been pointed at it.
/// Any port will do, so that the server can be reached through a tunnel.
bool is_own_host(std::string_view host, std::string_view listening_on);

/// Whether an Origin header is that of a page which came from that host.
bool is_own_origin(std::string_view origin, std::string_view host);

}  // namespace catmouse::server
