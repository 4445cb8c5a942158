#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "formats/boards/board_reader.hpp"

namespace catmouse::testing {

/// A source that gives at most `step` bytes at a time.
inline formats::ByteSource trickle(std::string_view text, std::size_t step) {
  return [whole = formats::bytes_of(text), step](std::span<char> buffer) {
    return whole(buffer.first(std::min(step, buffer.size())));
  };
}

/// "M.C/..F 1 2 limit 5": the rows, then the jumps and other settings that were stated.
inline std::string summary(const formats::Board& board) {
  const Size size = board.grid.size();
  std::vector<std::string> rows(size.rows);
  for (int index = 0; index < size.cell_count(); ++index) {
    rows[index / size.cols] += board.grid.is_floor(size.cell_at(index)) ? '.' : '#';
  }
  for (const Cell cell : board.pieces.mice) rows[cell.row][cell.col] = 'M';
  for (const Cell cell : board.pieces.cats) rows[cell.row][cell.col] = 'C';
  for (const Cell cell : board.pieces.food) rows[cell.row][cell.col] = 'F';
  std::string text = fmt::to_string(fmt::join(rows, "/"));
  const auto add = [&](std::string_view label, std::string_view name) {
    if (const SettingValue* value = board.settings.find(name)) {
      text += fmt::format(" {}{}", label, to_text(*value));
    }
  };
  add("", "cat-jump");
  add("", "mouse-jump");
  add("limit ", "turn-limit");
  add("first ", "to-move");
  add("speed ", "mouse-speed");
  if (!board.id.empty()) text += " id " + board.id;
  return text;
}

struct Reading {
  /// For each board, its summary or "error at LINE: CAUSE".
  std::vector<std::string> boards;
  /// "LINE: MESSAGE"
  std::vector<std::string> warnings;
};

inline Reading read_all(formats::ByteSource source) {
  Reading reading;
  formats::BoardReader reader(
      std::move(source),
      {.file = "boards", .warn = [&](const formats::Warning& warning) {
         reading.warnings.push_back(fmt::format("{}: {}", warning.place.line, warning.message));
       }});
  for (;;) {
    try {
      const auto board = reader.next();
      if (!board) return reading;
      reading.boards.push_back(summary(*board));
    } catch (const InputError& error) {
      reading.boards.push_back(fmt::format("error at {}: {}", error.place().line, error.what()));
    }
  }
}

inline Reading read_all(std::string_view text) { return read_all(formats::bytes_of(text)); }

}  // namespace catmouse::testing
