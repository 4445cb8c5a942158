#pragma once

/// The one table of what can be asked of a board. The command line, the routes, the page and Python
/// all work from it.

#include <span>
#include <string_view>
#include <vector>

#include "questions/asking.hpp"

namespace catmouse::questions {

struct Question {
  formats::GameKind game;
  std::string_view name;
  std::string_view alias;
  std::string_view help;
  /// Shell commands, one to a line.
  std::string_view example;
  std::vector<Option> options;

  /// Every question gives JSON, a sentence and text. It gives each of these that has its help here.
  struct Offers {
    std::string_view verdict;
    std::string_view drawing;
    std::string_view raster;
    std::string_view trace;
    std::string_view rows;
    std::string_view proof;
  } offers;

  /// Whether the answer depends on where the pieces stand.
  bool uses_pieces = true;
  /// Whether Limits::nodes bears on it.
  bool counts_nodes = false;

  /// Throws InputError, with no place, for a board that the question cannot be asked of.
  Subject (*subject_of)(formats::Board, const formats::Overrides&) = nullptr;
  /// If there is one, it throws InputError for a manner that no board could be answered in.
  void (*require_fit)(const Manner&) = nullptr;
  /// For ask() alone to call. It may throw GaveUp if it knows nothing by then.
  Reply (*answer)(const Asking&) = nullptr;
};

/// Game by game, in the order of the help.
std::span<const Question> all();

/// Throws std::out_of_range if there is none.
const Question& find(formats::GameKind game, std::string_view name);

/// Throws InputError or Cancelled. Reaching a limit is told in the reply.
Reply ask(const Question& question, const Asking& asking);

}  // namespace catmouse::questions
