#pragma once

#include <string_view>

namespace catmouse {

/// The library's version, such as "1.0.0".
std::string_view version();

/// The vector instructions chosen for this processor, such as "AVX2".
std::string_view vector_instructions();

}  // namespace catmouse
