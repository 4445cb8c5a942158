#include "formats/results/result_json.hpp"

#include "core/text.hpp"
#include "formats/boards/setting_values.hpp"

namespace catmouse::formats {

JsonWriter begin_result(GameKind game, std::string_view id) {
  JsonWriter json;
  json.begin_object().field("game", name_of(game));
  if (!id.empty()) json.key("id").raw(id);
  return json;
}

std::string end_result(JsonWriter& json, const Settings& in_force) {
  write_settings(json.key("settings").begin_object(), in_force);
  return json.end_object().end_object().take_line();
}

void write_gave_up(JsonWriter& json, const GaveUp& gave_up) {
  json.field("gave_up", catmouse::to_text(gave_up.resource())).field("message", gave_up.what());
}

void write_warnings(JsonWriter& json, std::span<const Warning> warnings) {
  if (warnings.empty()) return;
  json.key("warnings").begin_array();
  for (const Warning& warning : warnings) {
    json.begin_object().field("message", warning.message).field("line", warning.place.line);
    json.end_object();
  }
  json.end_array();
}

std::string unread_json(GameKind game, const GaveUp& gave_up) {
  JsonWriter json = begin_result(game, "");
  write_gave_up(json.field("winner", nullptr), gave_up);
  return json.end_object().take_line();
}

JsonWriter begin_error(const InputError& error, std::string_view id) {
  const Place& place = error.place();
  JsonWriter json;
  json.begin_object().key("error").begin_object().field("message", error.what());
  json.field("file", place.file.empty() ? std::nullopt : std::optional(place.file));
  json.field("line", place.line == 0 ? std::nullopt : std::optional(place.line));
  json.end_object();
  if (!id.empty()) json.key("id").raw(id);
  return json;
}

std::string error_json(const InputError& error, std::string_view id) {
  return begin_error(error, id).end_object().take_line();
}

}  // namespace catmouse::formats
