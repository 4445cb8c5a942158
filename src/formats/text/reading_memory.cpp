#include "formats/text/reading_memory.hpp"

#include <fmt/format.h>

#include "catmouse/errors.hpp"
#include "core/text.hpp"

namespace catmouse::formats {

void ReadingMemory::refuse_text(std::int64_t line) const {
  if (most_text() < longest_text) give_up();
  throw InputError("the board's text is longer than 64 MiB", {.line = line});
}

void ReadingMemory::give_up() const {
  throw GaveUp(Resource::memory,
               fmt::format("reading the board needs more than the {} of memory that it may use",
                           byte_size(bytes_)));
}

}  // namespace catmouse::formats
