#pragma once

#include <functional>
#include <string>

#include "server/service.hpp"

namespace catmouse::server {

/// Serves until `options.limits.cancelled`, which must be set, returns true. Calls `on_listening`
/// with the page's address once it can be reached. Throws InputError if it cannot listen.
///
/// The calling thread does all of the waiting for clients. A request gets a thread only once it has
/// arrived whole, so a client that stalls costs no more than its socket.
void serve(const Options& options, const std::function<void(const std::string&)>& on_listening);

}  // namespace catmouse::server
