#include "raster/raster.hpp"

#include <png.h>

#include <algorithm>
#include <stdexcept>

namespace catmouse::render {

void Raster::fill(Cell corner, Size extent, Colour colour) {
  const int bottom = std::min(size_.rows, corner.row + extent.rows);
  const int right = std::min(size_.cols, corner.col + extent.cols);
  for (int row = std::max(0, corner.row); row < bottom; ++row) {
    for (int col = std::max(0, corner.col); col < right; ++col) {
      pixels_[size_.index_of({row, col})] = colour;
    }
  }
}

std::string Raster::to_png() const {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(size_.cols),
                  .height = static_cast<png_uint_32>(size_.rows),
                  .format = PNG_FORMAT_RGB};
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(length, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &length, 0, pixels_.data(), 0, nullptr) ==
      0) {
    throw std::runtime_error(image.message);
  }
  bytes.resize(length);
  return bytes;
}

}  // namespace catmouse::render
