#include "formats/graphs/json_graph.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// NetworkX writes a tuple as a list, and a number may be quoted or have a point.
std::string name_in(const Input& input, JsonText value) {
  if (value.is_string()) return value.plain();
  if (value.is_object() || value.is_null()) refuse_json(input, "a vertex", value);
  return value.text.ends_with(".0") ? std::string(value.text.substr(0, value.text.size() - 2))
                                    : value.compact(input.memory);
}

/// Numbers a graph's vertices as their names are added.
class JsonNames {
 public:
  JsonNames(const Input& input, WrittenGraph& graph) : input_(input), graph_(graph) {}

  /// False if the name was known, though a vertex is added even then.
  bool add(const std::string& name) {
    require_room_for_vertices(graph_.vertices + 1);
    input_.memory.require(bytes_ += 8 * name.size() + 256);
    graph_.names.push_back(name);
    return numbers_.emplace(name, graph_.vertices++).second;
  }

  std::optional<int> find(const std::string& name) const {
    const auto found = numbers_.find(name);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
  }

  /// The end of a one-way edge need have no list of its own.
  int find_or_add(const std::string& name) {
    if (const std::optional<int> known = find(name)) return *known;
    add(name);
    return graph_.vertices - 1;
  }

 private:
  const Input& input_;
  WrittenGraph& graph_;
  std::unordered_map<std::string, int> numbers_;
  std::uint64_t bytes_ = 0;
};

/// D3 puts the whole node in place of a link's end, once it has laid the graph out.
JsonText label_of(JsonText node) {
  if (!node.is_object()) return node;
  const JsonText id = node["id"];
  return id.is_null() ? node["name"] : id;
}

}  // namespace

void refuse_json(const Input& input, std::string_view wanted, JsonText value) {
  throw InputError(fmt::format("expected {}, not {}", wanted, shown(value.text)),
                   {.line = input.text.line_of(value.text)});
}

WrittenGraph read_neighbour_lists(Input& input, JsonText lists) {
  if (!lists.is_list() && !lists.is_object()) {
    refuse_json(input, "\"graph\" to list each vertex's neighbours, such as [[1], [0]]", lists);
  }
  WrittenGraph graph{.kind = Graph::Edges::one_way};
  JsonNames names(input, graph);
  const bool named = lists.is_object();
  if (named) {
    lists.for_each([&](JsonText key, JsonText) {
      if (!names.add(key.plain())) refuse_json(input, "a vertex that has no list yet", key);
    });
  }
  int from = 0;
  lists.for_each([&](JsonText, JsonText list) {
    if (!named) require_room_for_vertices(++graph.vertices);
    for_each_item(input, list, "a list of neighbours", [&](JsonText item) {
      const std::optional<int> to =
          named ? names.find_or_add(name_in(input, item)) : whole_number(unquoted(item.text));
      if (!to) refuse_json(input, "a vertex's number", item);
      graph.add({from, *to}, input.memory);
    });
    ++from;
  });
  return graph;
}

WrittenGraph read_node_links(Input& input, JsonText nodes, JsonText links) {
  WrittenGraph graph;
  JsonNames names(input, graph);
  bool all_named = true;
  bool has_numbers_as_ids = false;
  for_each_item(input, nodes, "a list of nodes", [&](JsonText node) {
    const JsonText label = label_of(node);
    const bool has_id = !node.is_object() || !node["id"].is_null();
    const bool is_new = names.add(label.is_null() ? "" : name_in(input, label));
    if (has_id && !is_new) refuse_json(input, "a node with an id of its own", node);
    all_named = all_named && is_new && !label.is_null();
    has_numbers_as_ids = has_numbers_as_ids || (has_id && whole_number(label.plain()));
  });
  const auto end_of = [&](JsonText link, std::string_view key) {
    const JsonText end = label_of(link[key]);
    if (end.is_null()) refuse_json(input, R"(an edge with a "source" and a "target")", link);
    // A number that can be no id is an index, as D3 has it.
    const bool is_index = !has_numbers_as_ids && is_digit(end.text.front());
    const std::optional<int> vertex =
        is_index ? whole_number(end.text) : names.find(name_in(input, end));
    if (!vertex || *vertex >= graph.vertices || !(is_index || all_named))
      refuse_json(input, "one of the nodes", end);
    return *vertex;
  };
  for_each_item(input, links, "a list of edges", [&](JsonText link) {
    graph.add({end_of(link, "source"), end_of(link, "target")}, input.memory);
    graph.is_called_directed = graph.is_called_directed || link["directed"].text == "true";
  });
  if (!all_named) graph.names.clear();
  return graph;
}

std::vector<std::string> read_vertices(Input& input, JsonText value) {
  if (value.is_null()) return {};
  if (!value.is_list()) return {name_in(input, value)};
  std::vector<std::string> vertices;
  value.for_each([&](JsonText, JsonText item) {
    input.memory.require(8 * sizeof(std::string) * vertices.size());
    vertices.push_back(name_in(input, item));
  });
  return vertices;
}

}  // namespace catmouse::formats
