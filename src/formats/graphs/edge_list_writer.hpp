#pragma once

#include <string>

#include "formats/graphs/pursuits.hpp"

namespace catmouse::formats {

/// A pursuit's graph as CSV under the header "source,target". A vertex with no edge stands alone.
/// Throws InputError for names that would not be read back.
std::string to_edge_list(const NamedPursuit& named);

}  // namespace catmouse::formats
