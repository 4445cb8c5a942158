#pragma once

/// What the page's routes share.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "api/answer.hpp"
#include "catmouse/limits.hpp"
#include "formats/boards/board.hpp"
#include "formats/text/json_writer.hpp"

namespace catmouse::api {

struct PageRequest {
  formats::Board board;
  /// Which of its answers the route is to give.
  std::string want;
  /// The request's limits, less the memory that the board holds.
  Limits limits;
};

/// Throws InputError for more boards than one, or for one too large for the page.
PageRequest read_page_request(std::string_view body, std::optional<formats::GameKind> game,
                              const Limits& limits);

void require_fits_page(const formats::Board& board);

/// The first of the places played that was illegal.
struct Refused {
  std::size_t index = 0;
  std::string message;
};

/// Calls `play` with each index below `count`, until it throws InputError.
std::optional<Refused> play_each(std::size_t count, const std::function<void(std::size_t)>& play);

/// Closes an answer's object.
Answer finish(formats::JsonWriter& json, const std::optional<Refused>& refused = {});

}  // namespace catmouse::api
