#pragma once

#include "catmouse/hunt.hpp"
#include "core/setting.hpp"

namespace catmouse::hunt {

const SettingsTable<Game>& settings();

}  // namespace catmouse::hunt
