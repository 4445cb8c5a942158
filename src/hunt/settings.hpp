#pragma once

#include "catmouse/hunt.hpp"
#include "core/setting.hpp"

namespace catmouse::hunt {

const SettingsTable<Game>& settings();

/// The readings that are not the default, in the order of the table.
Settings changed_readings(const Readings& readings);

}  // namespace catmouse::hunt
