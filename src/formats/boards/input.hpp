#pragma once

/// What the readers of all the forms share.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/boards/board_reader.hpp"
#include "formats/boards/setting_names.hpp"
#include "formats/text/text_reader.hpp"

namespace catmouse::formats {

/// A reader's errors and warnings name only the line; BoardReader adds the file.
struct Input {
  TextReader text;
  WarningSink warn;
  SettingNames names;
  std::span<const std::string_view> requested_keys;
  GraphOptions graphs;
};

/// The first thing wrong with a board. A reader notes it and goes on to the board's end before it
/// throws, so that a bad board costs one error and leaves the next board whole.
class FirstError {
 public:
  void note(const std::string& cause, std::int64_t line) {
    if (!error_) error_.emplace(cause, Place{.line = line});
  }

  /// Runs `step`, and notes the error if it throws one.
  template <typename Step>
  void attempt(std::int64_t line, Step step) {
    try {
      if (!error_) step();
    } catch (const InputError& error) {
      error_ = error.at({.line = line});
    }
  }

  bool any() const { return error_.has_value(); }

  void throw_if_any() const {
    if (error_) throw InputError(*error_);
  }

 private:
  std::optional<InputError> error_;
};

inline constexpr auto board_too_long = "the board's text is longer than 64 MiB";

}  // namespace catmouse::formats
