#pragma once

/// What the questions' functions share.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "formats/text/json_writer.hpp"
#include "questions/asking.hpp"

namespace catmouse::questions {

/// How to tell one answer in each way. Those that are left out have nothing to say.
struct Telling {
  /// The JSON's own fields, without the game, the id, the settings or what was given up.
  std::function<void(formats::JsonWriter&)> fields;
  /// By default, the first line of the text.
  std::function<std::string()> sentence;
  std::function<std::string(const render::Terminal&)> text;
  /// With no line end.
  std::string_view verdict = "unknown";
  std::function<Picture()> picture;
  std::optional<GaveUp> gave_up;
  /// The cats' start that goes with a number, so that its proof need not find one again.
  std::span<const int> start;
};

/// Makes the parts that are wanted.
Reply tell(const Asking& asking, const Telling& telling);

/// The same, with the solver's result, which the telling may refer to.
template <typename Result>
Reply tell(const Asking& asking, const Telling& telling, Result& result) {
  Reply reply = tell(asking, telling);
  reply.result = std::move(result);
  return reply;
}

/// Fits a function of formats, such as to_duel, to Question::subject_of.
template <auto Convert>
Subject subject_by(formats::Board board, const formats::Overrides& overrides) {
  return Convert(std::move(board), overrides);
}

}  // namespace catmouse::questions
