#pragma once

/// Turns boards into pursuits. Each function throws InputError, with no place, if it cannot.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/pursuit.hpp"
#include "formats/boards/board.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::formats {

/// A pursuit, and what its user calls the places.
struct NamedPursuit {
  pursuit::Game game;
  /// The vertices' names, or empty where the places are numbers or cells.
  std::vector<std::string> names;
  /// The graph's line, if it came in one of nauty's forms. Its results echo it.
  std::string graph6;

  /// "a", "7" or "2,3"
  std::string text_of(int place) const;
  /// The same, for the rules' messages. It refers to this object.
  pursuit::PlaceNames place_names() const;

  /// The vertex of a graph that is typed so, if there is one.
  std::optional<int> find_vertex(std::string_view typed) const;
  /// The same, or else an error that speaks of the `piece`, such as "mouse".
  int vertex_for(std::string_view piece, std::string_view typed) const;
};

NamedPursuit to_pursuit(Board board, const Overrides& overrides = {});

/// The board and its rules with no piece and no food, which is all that its number depends on.
/// The rules that a form brings with its pieces are left out too.
NamedPursuit to_bare_pursuit(Board board, const Overrides& overrides = {});

}  // namespace catmouse::formats
