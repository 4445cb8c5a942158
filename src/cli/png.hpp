#pragma once

#include <string>

#include "render/raster.hpp"

namespace catmouse::cli {

/// The bytes of a PNG file. It is here so that only the program needs stb and zlib.
std::string to_png(const render::Raster& raster);

}  // namespace catmouse::cli
