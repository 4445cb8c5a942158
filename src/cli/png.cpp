#include "cli/png.hpp"

#include <png.h>

#include <stdexcept>

namespace catmouse::cli {

std::string to_png(const render::Raster& raster) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(raster.size().cols),
                  .height = static_cast<png_uint_32>(raster.size().rows),
                  .format = PNG_FORMAT_RGB};
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(length, '\0');
  const void* const pixels = raster.pixels().data();
  if (png_image_write_to_memory(&image, bytes.data(), &length, 0, pixels, 0, nullptr) == 0) {
    throw std::runtime_error(image.message);
  }
  bytes.resize(length);
  return bytes;
}

}  // namespace catmouse::cli
