#pragma once

#include "catmouse/duel.hpp"
#include "core/setting.hpp"

namespace catmouse::duel {

const SettingsTable<Game>& settings();

}  // namespace catmouse::duel
