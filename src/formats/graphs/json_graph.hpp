#pragma once

/// Lists and graphs in JSON. Each function throws InputError or GaveUp.

#include <string>
#include <string_view>
#include <vector>

#include "formats/boards/input.hpp"
#include "formats/text/json_text.hpp"

namespace catmouse::formats {

/// Throws the InputError for a value that is not what is `wanted`.
[[noreturn]] void refuse_json(const Input& input, std::string_view wanted, JsonText value);

/// Visits the items of what must be a list, within the time limit.
void for_each_item(Input& input, JsonText list, std::string_view wanted, const auto& visit) {
  if (!list.is_list()) refuse_json(input, wanted, list);
  list.for_each([&](JsonText, JsonText item) {
    input.text.clock().count(item.text.size());
    visit(item);
  });
}

/// A list of each vertex's neighbours, or for named vertices an object of such lists.
WrittenGraph read_neighbour_lists(Input& input, JsonText lists);

/// As NetworkX and D3 write them.
WrittenGraph read_node_links(Input& input, JsonText nodes, JsonText links);

/// A vertex or a list of them, or none for null, each as it would be typed.
std::vector<std::string> read_vertices(Input& input, JsonText value);

}  // namespace catmouse::formats
