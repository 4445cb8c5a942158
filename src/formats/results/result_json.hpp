#pragma once

/// The JSON that the results of all the games have in common.

#include <span>
#include <string>
#include <string_view>

#include "catmouse/errors.hpp"
#include "formats/boards/board.hpp"
#include "formats/text/json_writer.hpp"

namespace catmouse::formats {

/// Opens a result object with its `game`, and the board's `id` if it has one.
JsonWriter begin_result(GameKind game, std::string_view id);

/// Closes it with its `settings`, spelt as the JSON input form spells them.
std::string end_result(JsonWriter& json, const Settings& in_force);

/// Adds the fields `gave_up` and `message`.
void write_gave_up(JsonWriter& json, const GaveUp& gave_up);

/// Adds the field `warnings`, if there are any.
void write_warnings(JsonWriter& json, std::span<const Warning> warnings);

/// The line for a board that was too large to read.
std::string unread_json(GameKind game, const GaveUp& gave_up);

/// Opens the object of error_json(), for more fields.
JsonWriter begin_error(const InputError& error, std::string_view id);

/// The line `{"error": {"message", "file", "line"}}`, with the board's `id` if it has one.
std::string error_json(const InputError& error, std::string_view id = {});

}  // namespace catmouse::formats
