#pragma once

#include <cstddef>
#include <string>

#include "catmouse/hunt.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/text/byte_source.hpp"

namespace catmouse::formats {

/// A plan as it was written down, which need not be a legal one.
struct WrittenPlan {
  hunt::Plan moves;
  /// The JSON forms always put the row first, while text may put the column first.
  bool is_json = false;
};

/// Reads the JSON of `hunt solve`, a bare `plan` array, or text that lists cells in order, which
/// are dealt out to `cat_count` cats in turn. Throws InputError, naming `file`, if it is none.
WrittenPlan read_plan(ByteSource source, const std::string& file, std::size_t cat_count,
                      const WarningSink& warn = {});

}  // namespace catmouse::formats
