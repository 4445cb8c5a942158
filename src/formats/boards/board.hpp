#pragma once

/// A board as it was written down, before it is known to be a valid game.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/duel.hpp"
#include "catmouse/errors.hpp"
#include "catmouse/grid.hpp"
#include "core/setting.hpp"
#include "formats/boards/game_kind.hpp"
#include "formats/graphs/written_graph.hpp"

namespace catmouse::formats {

struct Pieces {
  std::vector<Cell> mice;
  std::vector<Cell> cats;
  std::vector<Cell> food;
};

/// A key of a board's JSON object that the reader's caller asked for.
struct RequestedKey {
  /// As the caller spelt it.
  std::string_view name;
  /// Its value as JSON text.
  std::string json;
};

/// Many valid boards of one kind, which cost less to solve than to handle one by one.
struct Bundle {
  /// About a tenth of a millisecond's work, so that threads share it out evenly and cheaply.
  static constexpr std::size_t most_text = 1 << 14;

  std::uint64_t boards = 0;
  /// Lines for split_small_graphs().
  std::string small_graphs;
  /// LeetCode's cases of up to 8x8.
  std::vector<duel::Game> small_duels;
};

struct Board {
  Grid grid;
  Pieces pieces;
  /// The settings that were stated.
  Settings settings;
  /// The `id` of a JSON input, as JSON text; empty if it had none.
  std::string id;
  /// The line on which the board begins. The file is the reader's.
  std::int64_t line = 0;
  std::vector<RequestedKey> requested;
  /// In place of the grid and its pieces.
  std::optional<WrittenGraph> graph;
  /// A graph or a JSON object as it came, with no last line end, if the reader was to keep it.
  std::string source;
  /// In place of all else but the line.
  std::optional<Bundle> bundle;
  /// The time that reading it took, which is part of its time limit. A small board's is 0.
  double reading_seconds = 0;
};

/// What flags lay over every board: a stated setting wins, and pieces replace all of their kind.
struct Overrides {
  Settings settings;
  Pieces pieces;
  /// The pieces as they were typed, for a board that turns out to be a graph.
  TypedPieces typed;
};

}  // namespace catmouse::formats
