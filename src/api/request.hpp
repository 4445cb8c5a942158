#pragma once

/// The body of a request: boards in the JSON input form, each with the keys that its route reads.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/limits.hpp"
#include "formats/boards/board.hpp"
#include "questions/question.hpp"

namespace catmouse::api {

struct Request {
  /// At least one.
  std::vector<formats::Board> boards;
  /// What reading each of them gave.
  std::vector<std::vector<Warning>> warnings;
  /// The request's limits, less the memory that the boards hold.
  Limits limits;
};

/// Parses the body, once. `keys` are in lower case, and must outlive the request. Throws InputError
/// for any bad board, a misspelt key, or more than 1000 boards.
Request read_request(std::string_view body, std::optional<formats::GameKind> game,
                     std::span<const std::string_view> keys, const Limits& limits);

// The value of one of those keys, which may be null or left out. Each throws InputError, with the
// board's line, for a value of another kind.

std::optional<std::string> text_at(const formats::Board& board, std::string_view key);
std::vector<std::string> texts_at(const formats::Board& board, std::string_view key);
bool flag_at(const formats::Board& board, std::string_view key);
std::vector<Cell> cells_at(const formats::Board& board, std::string_view key);
std::vector<int> vertices_at(const formats::Board& board, std::string_view key);
std::optional<int> number_at(const formats::Board& board, std::string_view key);

/// From the keys of the question's options.
questions::Options options_at(const formats::Board& board, const questions::Question& question);

}  // namespace catmouse::api
