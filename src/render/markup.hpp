#pragma once

#include <string>
#include <string_view>

namespace catmouse::render {

/// Any bytes, made safe as the text or the attribute value of an HTML or SVG element.
std::string escape_markup(std::string_view text);

}  // namespace catmouse::render
