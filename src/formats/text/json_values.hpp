#pragma once

/// What every reader of JSON takes for a number or a cell. Only source files include this.

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "catmouse/grid.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {

inline constexpr int max_json_depth = 32;
inline constexpr auto json_too_deep = "the JSON is nested more than 32 deep";
/// The memory for each byte of JSON that is parsed as a document.
inline constexpr std::uint64_t json_document_cost = 48;

/// A number may be quoted.
inline std::optional<int> whole_number_in(const nlohmann::json& value) {
  if (value.is_string()) return whole_number(value.get_ref<const std::string&>());
  return value.is_number() ? whole_number(value.dump()) : std::nullopt;
}

/// `[5, 4]`
inline std::optional<Cell> cell_in(const nlohmann::json& value) {
  if (!value.is_array() || value.size() != 2) return std::nullopt;
  const std::optional<int> row = whole_number_in(value[0]);
  const std::optional<int> col = whole_number_in(value[1]);
  return row && col ? std::optional(Cell{*row, *col}) : std::nullopt;
}

}  // namespace catmouse::formats
