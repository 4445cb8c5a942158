#pragma once

#include <functional>
#include <string>

#include "server/service.hpp"

namespace catmouse::server {

/// Serves until `options.limits.cancelled`, which must be set, returns true. Calls `on_listening`
/// with the page's address once it can be reached. Throws InputError if it cannot listen.
void serve(const Options& options, const std::function<void(const std::string&)>& on_listening);

}  // namespace catmouse::server
