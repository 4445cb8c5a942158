#pragma once

/// What the page's routes share.

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "api/answer.hpp"
#include "catmouse/limits.hpp"
#include "formats/boards/games.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/links/link.hpp"
#include "formats/text/json_writer.hpp"
#include "questions/question.hpp"

namespace catmouse::api {

struct PageRequest {
  formats::Board board;
  /// Which of its answers the route is to give.
  std::string want;
  /// The request's limits, less the memory that the board holds.
  Limits limits;
};

/// The page gives a graph's vertices by number, with any `names` beside them. Throws InputError for
/// more boards than one, for one too large for the page, or for a key that would be ignored.
PageRequest read_page_request(std::string_view body, std::optional<formats::GameKind> game,
                              const Limits& limits);

void require_fits_page(const formats::Board& board);

/// Throws InputError unless the request wants one of these.
void require_want(const PageRequest& request, std::initializer_list<std::string_view> wants);

/// The cells or the vertices, as the board has them, under a key.
formats::NumberLists places_at(const formats::Board& board, std::string_view key);

/// Calls `use` with the board as the game that it says it is.
auto with_game(const formats::Board& board, const auto& use) {
  const auto game = formats::stated_game(board.settings);
  if (game == formats::GameKind::hunt) return use(formats::to_hunt(board));
  if (game == formats::GameKind::pursuit) return use(formats::to_pursuit(board));
  return use(formats::to_duel(board));
}

/// The sentence and the result of the question that the request wants.
questions::Reply ask_for_page(formats::GameKind game, const PageRequest& request,
                              const questions::Subject& subject, std::span<const int> begun = {});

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
