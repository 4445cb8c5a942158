#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "formats/boards/board_reader.hpp"
#include "support/trickle.hpp"

namespace catmouse::testing {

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
  /// For each board, its summary, "error at LINE: CAUSE" or "gave up".
  std::vector<std::string> boards;
  std::vector<std::int64_t> lines;
  /// "LINE: MESSAGE"
  std::vector<std::string> warnings;
};

inline Reading read_all(formats::ByteSource source, formats::ReaderOptions options = {}) {
  Reading reading;
  options.warn = [&](const Warning& warning) {
    reading.warnings.push_back(fmt::format("{}: {}", warning.place.line, warning.message));
  };
  formats::BoardReader reader(std::move(source), options);
  for (;;) {
    try {
      const auto board = reader.next();
      if (!board) return reading;
      reading.boards.push_back(summary(*board));
      reading.lines.push_back(board->line);
    } catch (const GaveUp&) {
      reading.boards.emplace_back("gave up");
    } catch (const InputError& error) {
      reading.boards.push_back(fmt::format("error at {}: {}", error.place().line, error.what()));
    }
  }
}

inline Reading read_all(std::string_view text) { return read_all(formats::bytes_of(text)); }

}  // namespace catmouse::testing
