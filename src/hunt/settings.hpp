#pragma once

#include <string>

#include "catmouse/hunt.hpp"
#include "core/setting.hpp"

namespace catmouse::hunt {

const SettingsTable<Game>& settings();

/// Those that are not the default, as in "mouse-step: bearing, cat-pass: yes".
std::string spell_readings(const Readings& readings);

}  // namespace catmouse::hunt
