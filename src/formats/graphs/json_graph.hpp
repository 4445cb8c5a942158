#pragma once

/// Graphs in JSON. Each function throws InputError or GaveUp.

#include <string>
#include <vector>

#include "formats/boards/input.hpp"
#include "formats/text/json_text.hpp"

namespace catmouse::formats {

/// A list of each vertex's neighbours, or for named vertices an object of such lists.
WrittenGraph read_neighbour_lists(Input& input, JsonText lists);

/// As NetworkX and D3 write them.
WrittenGraph read_node_links(Input& input, JsonText nodes, JsonText links);

/// A vertex or a list of them, or none for null, each as it would be typed.
std::vector<std::string> read_vertices(Input& input, JsonText value);

}  // namespace catmouse::formats
