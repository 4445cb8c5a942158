#pragma once

/// Reads games from any input form: board text, pasted LeetCode cases, JSON, a spreadsheet's CSV,
/// a Moving AI map, and for the pursuit the files of graphs.
///
/// Each function throws InputError, with the line, for the first bad board or if there is none.

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/duel.hpp"
#include "catmouse/errors.hpp"
#include "catmouse/hunt.hpp"
#include "catmouse/pursuit.hpp"

namespace catmouse {

/// What to lay over every board, as the command line's flags do, and where warnings go.
struct ReadOptions {
  /// Names the text in errors and warnings.
  std::string file;
  /// Spelt as in board text, such as {"cat-jump", "2"}. They win over a board's own.
  std::map<std::string, std::string> settings;
  /// Any of these that is not empty replaces all the pieces of its kind.
  std::vector<Cell> mice;
  std::vector<Cell> cats;
  std::vector<Cell> food;
  std::function<void(const Warning&)> on_warning;
  /// Such as "graph6", "edges" or "grid", where the file's name and content may not tell.
  std::string form;
  /// "CAT,MOUSE,FOOD,FLOOR", for rows that use other characters than C, M, F and a full stop.
  std::string symbols;
  /// Further characters that are walls, and that are floor.
  std::string wall;
  std::string floor;
  /// "yes" or "no", where it is in doubt whether an edge list's first line is a header.
  std::string header;
};

/// For one of the types below.
template <typename Game>
std::vector<Game> read_games(std::string_view text, const ReadOptions& options = {});

template <>
std::vector<duel::Game> read_games(std::string_view text, const ReadOptions& options);
template <>
std::vector<hunt::Game> read_games(std::string_view text, const ReadOptions& options);
template <>
std::vector<pursuit::Game> read_games(std::string_view text, const ReadOptions& options);
/// Boards and their rules with no pieces, as pursuit::number() takes them. An edge list's vertices
/// are numbered as they first appear.
template <>
std::vector<pursuit::Arena> read_games(std::string_view text, const ReadOptions& options);

/// The same, with no options.
std::vector<duel::Game> read_duels(std::string_view text);
std::vector<hunt::Game> read_hunts(std::string_view text);

struct PlanReadOptions {
  /// Names the text in errors and warnings.
  std::string file;
  /// Whether the plan's cells are column,row, and whether they count from 1.
  bool xy = false;
  bool one_based = false;
  std::function<void(const Warning&)> on_warning;
  /// Whether the moves run from the capture back to the start.
  bool reversed = false;
  /// If not empty, the plan is on the last line whose label holds this, in any case.
  std::string label;
};

/// Someone's answer to a hunt, in any form that `hunt check` takes: a plan for hunt::grade(), or
/// none for the claim that no plan wins. Throws InputError if it is neither, or if the text leaves
/// the plan in doubt and what was read does not win.
std::optional<hunt::Plan> read_plan(std::string_view text, const hunt::Game& game,
                                    const PlanReadOptions& options = {});

}  // namespace catmouse
