#pragma once

#include <functional>
#include <string>

#include "formats/boards/game_kind.hpp"
#include "formats/text/json_writer.hpp"
#include "lab/trials/findings.hpp"

namespace catmouse::formats {

/// The line of `test --json`. The exhibit's board is JSON, and `add_fields` adds a game's own.
std::string trial_json(GameKind game, const lab::Score& score, const lab::Exhibit& exhibit,
                       const std::function<void(JsonWriter&)>& add_fields = {});

}  // namespace catmouse::formats
