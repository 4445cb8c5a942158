#include "formats/boards/piece_lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <vector>

#include "formats/graphs/adjacency_lists.hpp"
#include "formats/text/json_values.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// Far more than the most pieces that a game takes, and little enough to parse as a document.
constexpr std::size_t longest_list = 1 << 20;

nlohmann::json parse_list(std::string_view key, std::string_view text) {
  if (text.size() > longest_list) throw InputError(fmt::format("\"{}\" is too long", key));
  return nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
}

std::vector<Cell> cells_listed(const ListedValues& values, std::string_view key) {
  const auto found = values.find(key);
  if (found == values.end()) return {};
  const nlohmann::json list = parse_list(key, found->second);
  std::vector<Cell> cells;
  for (const nlohmann::json& item : list) {
    if (const auto cell = cell_in(item)) cells.push_back(*cell);
  }
  if (list.is_array() && cells.size() == list.size()) return cells;
  throw InputError(fmt::format("\"{}\" must be a list of cells, such as [[6, 2]], not {}", key,
                               shown(found->second)));
}

/// A vertex or a list of them, or none for null.
void add_vertices_listed(const ListedValues& values, std::string_view key,
                         std::vector<std::string>& vertices) {
  const auto found = values.find(key);
  if (found == values.end()) return;
  for (const nlohmann::json& item : parse_list(key, found->second)) {
    const auto vertex = whole_number_in(item);
    if (!vertex) {
      throw InputError(fmt::format("\"{}\" must have the numbers of vertices, not {}", key,
                                   shown(found->second)));
    }
    vertices.push_back(std::to_string(*vertex));
  }
}

WrittenGraph graph_listed(const ListedValues& values, ReadingMemory memory) {
  const std::string_view lists = values.at("graph");
  if (!lists.starts_with('[')) {
    throw InputError(fmt::format(
        "\"graph\" must list each vertex's neighbours, such as [[1], [0]], not {}", shown(lists)));
  }
  std::size_t end = 0;
  WrittenGraph graph = parse_adjacency_lists(
      [&](std::size_t offset) { return offset < lists.size() ? lists[offset] : '\0'; }, end,
      memory);
  for (const auto* key : {"mouse", "mice"}) add_vertices_listed(values, key, graph.pieces.mice);
  for (const auto* key : {"cat", "cats"}) add_vertices_listed(values, key, graph.pieces.cats);
  for (const auto* key : {"food", "cheeses"}) add_vertices_listed(values, key, graph.pieces.food);
  return graph;
}

}  // namespace

std::string_view list_key(std::string_view name) {
  for (const std::string_view key :
       {"size", "cats", "mice", "cheeses", "graph", "mouse", "cat", "food"}) {
    if (is_word(name, key)) return key;
  }
  return {};
}

void read_piece_lists(const ListedValues& values, ReadingMemory memory, Board& board) {
  for (const auto& [key, text] : values) {
    if (key != "graph") memory.require(json_document_cost * std::min(text.size(), longest_list));
  }
  if (values.contains("graph")) {
    board.graph = graph_listed(values, memory);
    return;
  }
  const auto size = values.find("size");
  if (size == values.end()) {
    throw InputError(
        R"(the JSON object has no "grid" or "graph", nor a "size" with lists of pieces)");
  }
  const auto extent = cell_in(parse_list("size", size->second));
  if (!extent) {
    throw InputError(fmt::format("\"size\" must be [rows, columns], not {}", shown(size->second)));
  }
  board.grid = Grid({extent->row, extent->col});
  board.pieces = {.mice = cells_listed(values, "mice"),
                  .cats = cells_listed(values, "cats"),
                  .food = cells_listed(values, "cheeses")};
}

}  // namespace catmouse::formats
