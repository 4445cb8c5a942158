#pragma once

/// What the routes for a duel or a pursuit in progress share.

#include <optional>
#include <string_view>

#include "api/workbench/page_request.hpp"
#include "core/budget.hpp"
#include "turns/match.hpp"

namespace catmouse::api {

/// Plays the request's moves, up to any that is illegal.
std::optional<Refused> play_moves(const PageRequest& request, turns::Match& match, Budget& budget);

/// As the page holds a place: a cell, or a vertex's number alone.
void write_page_place(formats::JsonWriter& json, const turns::Match& match, int place);

/// Which mark a value gets: the winner's, "standoff", or "late" if the turn limit spoils the win.
std::string_view tone_of(const turns::Match& match, std::optional<turns::Forced> forced);

}  // namespace catmouse::api
