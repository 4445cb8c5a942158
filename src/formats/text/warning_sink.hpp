#pragma once

#include <functional>

#include "catmouse/errors.hpp"

namespace catmouse::formats {

using WarningSink = std::function<void(const Warning&)>;

}  // namespace catmouse::formats
