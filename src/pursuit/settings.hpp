#pragma once

#include "catmouse/pursuit.hpp"
#include "core/setting.hpp"

namespace catmouse::pursuit {

const SettingsTable<Game>& settings();

}  // namespace catmouse::pursuit
