#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/graph.hpp"
#include "core/setting.hpp"
#include "formats/text/text_reader.hpp"

namespace catmouse::formats {

/// Pieces on a graph, each as its vertex was typed: a number, or a name.
struct TypedPieces {
  std::vector<std::string> mice;
  std::vector<std::string> cats;
  std::vector<std::string> food;
};

/// A graph as it was written down, before flags and settings have had their say.
struct WrittenGraph {
  int vertices = 0;
  std::vector<Edge> edges;
  /// None where the edges are one-way only under the setting `directed`.
  std::optional<Graph::Edges> kind;
  /// Empty where the vertices have only their numbers.
  std::vector<std::string> names;
  TypedPieces pieces;
  /// The rules that its form brings with those pieces. Stated settings and flags override them.
  Settings rules;
  /// Whether its file gives the edges a direction. With no `kind`, the setting must then be given.
  bool is_called_directed = false;
  /// Its line, if it came in one of nauty's forms.
  std::string graph6;

  /// Throws InputError once there are more edges than any graph may have, and GaveUp once they
  /// outgrow the memory.
  void add(Edge edge, ReadingMemory memory = {});
};

/// Throws InputError for more vertices than a graph may have.
void require_room_for_vertices(std::uint64_t count);

/// What a whole file is read as.
enum class FileForm : std::uint8_t {
  graph6,         ///< One graph a line, in any of nauty's three forms.
  dimacs,         ///< DIMACS or PACE.
  matrix_market,  ///< The coordinate form.
  edges,          ///< An edge a line.
  lists,          ///< A vertex and its neighbours on each line.
  matrix,         ///< A square of 0 and 1.
  boards,         ///< Boards whose content shows their form.
};

/// The form that a word such as "sparse6" stands for. Throws InputError, with the good words.
FileForm file_form_named(std::string_view word);

/// Those words, as "graph6, sparse6, ... or leetcode".
std::string file_form_names();

struct GraphOptions {
  /// By default the file's name and first lines decide.
  std::optional<FileForm> form;
  /// Whether an edge list's first line is a header. By default it must show which it is.
  std::optional<bool> header;
  /// Whether to fill in Board::source.
  bool keeps_source = false;
};

}  // namespace catmouse::formats
