#pragma once

/// Settings' values as people type them, and as JSON has them.

#include <string_view>

#include "core/setting.hpp"
#include "formats/text/json_writer.hpp"

namespace catmouse::formats {

/// Throws InputError, with no place, that says what the setting may be.
SettingValue parse_value(const Setting& setting, std::string_view typed);

bool is_value_of(const Setting& setting, std::string_view typed);

/// Adds a board's own setting, which may not contradict an earlier one. Throws as parse_value().
void add_setting(Settings& settings, const Setting& setting, std::string_view typed);

void write_value(JsonWriter& json, const SettingValue& value);

/// Adds a field for each setting to an object that is open.
JsonWriter& write_settings(JsonWriter& json, const Settings& settings);

}  // namespace catmouse::formats
