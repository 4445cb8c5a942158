#include "cli/png.hpp"

#include <zlib.h>

#include <cstdlib>
#include <new>

namespace catmouse::cli {
namespace {

/// stb's own compression gives far larger files. It frees the result.
unsigned char* deflated(const unsigned char* bytes, int count, int* length, int /*quality*/) {
  uLongf room = compressBound(count);
  auto* packed = static_cast<unsigned char*>(std::malloc(room));
  if (packed != nullptr && compress(packed, &room, bytes, count) == Z_OK) {
    *length = static_cast<int>(room);
    return packed;
  }
  std::free(packed);
  return nullptr;
}

}  // namespace
}  // namespace catmouse::cli

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS catmouse::cli::deflated
#include <stb_image_write.h>

namespace catmouse::cli {

std::string to_png(const render::Raster& raster) {
  const auto append = [](void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
  };
  std::string png;
  const Size size = raster.size();
  if (stbi_write_png_to_func(append, &png, size.cols, size.rows, sizeof(render::Colour),
                             raster.pixels().data(), 0) == 0) {
    throw std::bad_alloc();
  }
  return png;
}

}  // namespace catmouse::cli
