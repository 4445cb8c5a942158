#pragma once

/// The pursuit's rows.

#include <optional>
#include <string_view>

#include "formats/text/json_writer.hpp"
#include "questions/question.hpp"

namespace catmouse::questions {

/// Their results are a pursuit::Solution and Analysis.
Question pursuit_solve();
Question pursuit_analyse();
/// Its result is the number, as an int, unless a count of cats was asked about.
Question pursuit_number();

constexpr std::string_view enough_cats_verdict(bool caught) { return caught ? "true" : "false"; }

/// A cell, a vertex's number or a vertex's name.
void write_place(formats::JsonWriter& json, const formats::NamedPursuit& named, int place);
void write_places(formats::JsonWriter& json, const formats::NamedPursuit& named,
                  std::span<const int> places);

/// Adds the field `why`.
void write_why(formats::JsonWriter& json, const pursuit::Why& why);

/// Adds the fields `winner` and `turns`.
void write_outcome(formats::JsonWriter& json, std::optional<pursuit::Forced> forced);

}  // namespace catmouse::questions
