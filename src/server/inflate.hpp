#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace catmouse::server {

/// Undoes gzip or deflate. None if that gives more than the most bytes. Throws Refused if broken.
std::optional<std::string> inflated(std::string_view packed, std::size_t most_bytes);

}  // namespace catmouse::server
