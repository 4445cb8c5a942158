#pragma once

/// What the readers of all the forms share.

#include <cstdint>
#include <exception>
#include <string>

#include "formats/boards/board_reader.hpp"
#include "formats/boards/setting_names.hpp"

namespace catmouse::formats {

/// A reader's errors and warnings name only the line; BoardReader adds the file.
struct Input : ReaderOptions {
  TextReader text;
  SettingNames names;
};

/// The first thing wrong with a board. A reader notes it and goes on to the board's end before it
/// throws, so that a bad board costs one error and leaves the next board whole.
class FirstError {
 public:
  void note(const std::string& cause, std::int64_t line) {
    attempt(line, [&] { throw InputError(cause); });
  }

  /// Runs `step` if nothing is wrong yet, and notes the InputError or GaveUp that it throws. The
  /// line is for an error that names none.
  template <typename Step>
  void attempt(std::int64_t line, Step step) {
    try {
      if (!error_) step();
    } catch (const InputError& error) {
      error_ = std::make_exception_ptr(error.place().line != 0 ? error : error.at({.line = line}));
    } catch (const GaveUp&) {
      error_ = std::current_exception();
    }
  }

  bool any() const { return error_ != nullptr; }

  void throw_if_any() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  std::exception_ptr error_;
};

}  // namespace catmouse::formats
