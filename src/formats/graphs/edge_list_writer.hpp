#pragma once

#include <string>

#include "formats/graphs/pursuits.hpp"

namespace catmouse::formats {

/// A pursuit's graph as CSV under the header "source,target", which is read back with the same
/// names in the same order. Throws InputError for names that no edge list keeps.
std::string to_edge_list(const NamedPursuit& named);

}  // namespace catmouse::formats
