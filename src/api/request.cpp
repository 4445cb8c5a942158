#include "api/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/budget.hpp"
#include "formats/boards/board_reader.hpp"

namespace catmouse::api {
namespace {

using Json = nlohmann::json;
using formats::Board;

constexpr std::size_t most_boards = 1000;

/// The reader would take the other input forms too, and they have no place for a route's keys.
void require_json(std::string_view body) {
  const std::size_t start = body.find_first_not_of("\xEF\xBB\xBF \t\r\n[");
  if (start == std::string_view::npos || body[start] == '{' || body[start] == '/') return;
  throw InputError(R"(the body must be JSON in UTF-8, such as {"grid": ["M.C.F"]})");
}

/// With room for an `id` to be echoed, and for the keys' values to be decoded.
std::uint64_t bytes_held_by(const Board& board) {
  const auto& [mice, cats, food] = board.pieces;
  std::uint64_t bytes = board.grid.size().cell_count() + 4 * std::uint64_t{board.id.size()};
  bytes += (mice.size() + cats.size() + food.size()) * sizeof(Cell);
  if (const auto& graph = board.graph) {
    // The game made from it holds each edge twice more.
    const auto& [typed_mice, typed_cats, typed_food] = graph->pieces;
    bytes += std::uint64_t{graph->edges.capacity()} * 3 * sizeof(Edge);
    bytes += (typed_mice.size() + typed_cats.size() + typed_food.size()) * 2 * sizeof(std::string);
  }
  for (const formats::RequestedKey& key : board.requested) {
    bytes += std::uint64_t{key.json.size()} * (key.json.starts_with('"') ? 4 : 40);
  }
  return bytes;
}

Json value_at(const Board& board, std::string_view key) {
  const auto& keys = board.requested;
  const auto last =
      std::ranges::find(keys.rbegin(), keys.rend(), key, &formats::RequestedKey::name);
  if (last == keys.rend()) return nullptr;
  return Json::parse(last->json, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
}

[[noreturn]] void refuse_value(const Board& board, std::string_view key, std::string_view kind) {
  throw InputError(fmt::format("\"{}\" must be {}", key, kind), {.line = board.line});
}

/// Whether it is a number that could be a row, a column or a vertex of some board, or be just off.
bool is_coordinate(const Json& value) {
  constexpr int farthest = 1'000'000;
  return value.is_number_unsigned() ? value <= unsigned{farthest}
                                    : value.is_number_integer() && value >= -farthest;
}

}  // namespace

Request read_request(std::string_view body, std::optional<formats::GameKind> game,
                     std::span<const std::string_view> keys, const Limits& limits) {
  require_json(body);
  Request request{.limits = limits};
  Budget budget(limits);
  std::vector<Warning> warnings;
  const auto warn = [&](const Warning& warning) {
    // It is held here, and then in the answer.
    budget.claim(2 * (sizeof(Warning) + warning.message.size()));
    warnings.push_back(warning);
  };
  formats::BoardReader reader(formats::bytes_of(body),
                              {.warn = warn,
                               .game = game,
                               .requested_keys = keys,
                               .memory = formats::ReadingMemory(budget.room()),
                               .limits = limits});
  while (auto board = reader.next()) {
    if (request.boards.size() == most_boards) {
      throw InputError(fmt::format("a request may hold at most {} boards", most_boards));
    }
    budget.claim(bytes_held_by(*board));
    request.boards.push_back(*std::move(board));
    request.warnings.push_back(std::exchange(warnings, {}));
  }
  request.limits.memory_bytes = budget.room();
  return request;
}

std::optional<std::string> text_at(const Board& board, std::string_view key) {
  const Json value = value_at(board, key);
  if (value.is_null()) return std::nullopt;
  if (!value.is_string()) refuse_value(board, key, "text in quotes");
  return value.get<std::string>();
}

std::vector<std::string> texts_at(const Board& board, std::string_view key) {
  const Json value = value_at(board, key);
  if (value.is_null()) return {};
  const auto is_text = [](const Json& item) { return item.is_string(); };
  if (!value.is_array() || !std::all_of(value.begin(), value.end(), is_text)) {
    refuse_value(board, key, "a list of texts in quotes");
  }
  return value.get<std::vector<std::string>>();
}

bool flag_at(const Board& board, std::string_view key) {
  const Json value = value_at(board, key);
  if (!value.is_null() && !value.is_boolean()) refuse_value(board, key, "true or false");
  return value == true;
}

std::vector<Cell> cells_at(const Board& board, std::string_view key) {
  const auto is_cell = [](const Json& item) {
    return item.is_array() && item.size() == 2 && is_coordinate(item[0]) && is_coordinate(item[1]);
  };
  const Json value = value_at(board, key);
  if (!value.is_null() && !(value.is_array() && std::all_of(value.begin(), value.end(), is_cell))) {
    refuse_value(board, key, "a list of cells");
  }
  std::vector<Cell> cells;
  for (const Json& item : value) cells.push_back({item[0].get<int>(), item[1].get<int>()});
  return cells;
}

std::vector<int> vertices_at(const Board& board, std::string_view key) {
  const Json value = value_at(board, key);
  if (value.is_null()) return {};
  if (!value.is_array() || !std::all_of(value.begin(), value.end(), is_coordinate)) {
    refuse_value(board, key, "a list of vertices");
  }
  return value.get<std::vector<int>>();
}

std::optional<int> number_at(const Board& board, std::string_view key) {
  const Json value = value_at(board, key);
  if (value.is_null()) return std::nullopt;
  if (!is_coordinate(value)) refuse_value(board, key, "a small whole number");
  return value.get<int>();
}

questions::Options options_at(const Board& board, const questions::Question& question) {
  using Type = questions::Option::Type;
  questions::Options options;
  for (const questions::Option& option : question.options) {
    if (option.type == Type::flag) {
      if (flag_at(board, option.key)) options.set_flag(option);
    } else if (option.type == Type::count) {
      if (const auto count = number_at(board, option.key)) options.set_count(option, *count);
    } else if (const auto word = text_at(board, option.key)) {
      options.set_word(option, *word);
    }
  }
  return options;
}

}  // namespace catmouse::api
