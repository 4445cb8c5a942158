#pragma once

/// Python's way to the table of questions.

#include <string>
#include <string_view>
#include <utility>

#include "keywords.hpp"
#include "questions/question.hpp"

namespace catmouse::python {

/// A result as its line of JSON, and as a sentence for people.
using Report = std::pair<std::string, std::string>;

/// A question, with the options and the limits that a call's keywords give it.
class Inquiry {
 public:
  /// Raises TypeError for any other keyword.
  Inquiry(formats::GameKind game, std::string_view name, const nb::dict& given);

  const questions::Manner& manner() const { return manner_; }
  const Limits& limits() const { return limits_; }

  /// Keeps the interpreter's lock, for work that is over in microseconds.
  questions::Reply ask_at_once(const questions::Subject& subject) const;
  questions::Reply ask_unlocked(const questions::Subject& subject) const;

  /// Takes the reply's JSON and sentence. Throws GaveUp unless the objects that Python will make of
  /// them fit the memory limit.
  Report report(questions::Reply&& reply) const;

  /// Asks without the lock, for the report and the whole text for people.
  std::pair<Report, std::string> describe(const questions::Subject& subject) &&;

 private:
  const questions::Question& question_;
  questions::Manner manner_{.wants = {.json = true, .sentence = true}};
  Limits limits_;
};

}  // namespace catmouse::python
