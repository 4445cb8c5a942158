#pragma once

/// What a face hands to a question, and what it gets back.

#include <any>
#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "catmouse/duel.hpp"
#include "catmouse/hunt_state.hpp"
#include "formats/boards/games.hpp"
#include "formats/graphs/pursuits.hpp"
#include "questions/option.hpp"
#include "render/raster.hpp"
#include "render/text_board.hpp"

namespace catmouse::questions {

/// What a question is asked of. Each question takes one of these.
using Subject = std::variant<duel::Game, formats::SurveyInput, hunt::State, formats::NamedPursuit>;

/// The ways of telling an answer. Only those that are wanted are made.
struct Wants {
  bool json = false;
  bool sentence = false;
  bool text = false;
  bool verdict = false;
  bool picture = false;
  /// The steps of the work as they are taken: as JSON if that is wanted, and otherwise as text.
  bool trace = false;
  /// Rows of CSV, as they are found.
  bool rows = false;
  /// Both sides' strategies, once the answer is known.
  bool proof = false;

  /// Then a question does only the work that its verdict needs.
  bool verdict_alone() const { return verdict && !json && !sentence && !text && !picture; }
};

/// How a question is put, which can be the same for many boards.
struct Manner {
  Options options;
  Wants wants;
  render::Terminal terminal;
};

struct Asking {
  const Subject& subject;
  const Manner& manner;
  const Limits& limits;
  /// The board's `id` as JSON text, or empty. The JSON echoes it.
  std::string_view id;
  /// What reading the board gave, which the JSON passes on.
  std::span<const Warning> warnings;
  /// Takes the trace, the rows or the proof, if one is wanted.
  std::function<void(std::string_view)> stream;
  /// Where the first pieces of a pursuit's side to move have gone already, for its analysis.
  std::span<const int> begun;
  /// Whether the limits hold only a share of the memory, so that giving up brings a second try.
  bool shares_memory = false;
  /// If set, it is given the first lines of the reply's text while the rest will take long.
  std::function<void(std::string_view)> foretell;
  /// When the time limit began to run.
  std::chrono::steady_clock::time_point asked_at = std::chrono::steady_clock::now();
};

/// An SVG document, or pixels.
using Picture = std::variant<std::string, render::Raster>;

/// A part is empty if it was not wanted, or if a limit left nothing to tell in that way.
struct Reply {
  /// One line.
  std::string json;
  /// The answer alone, with no line end.
  std::string sentence;
  /// Lines for people.
  std::string text;
  /// One line, as a judge would want it.
  std::string verdict;
  std::optional<Picture> picture;
  /// Set if the work stopped at a limit. The parts then tell what was known by then.
  std::optional<GaveUp> gave_up;
  /// The solver's own result, such as a duel::Analysis, if it got that far.
  std::any result;
};

}  // namespace catmouse::questions
