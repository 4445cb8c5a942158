#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace catmouse::formats {

/// The bytes that "500M", "1.5 GiB" or "4096" stands for, if that is 1 or more.
std::optional<std::uint64_t> bytes_in(std::string_view text);

}  // namespace catmouse::formats
