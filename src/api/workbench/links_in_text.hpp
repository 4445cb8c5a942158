#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/boards/board_reader.hpp"

namespace catmouse::api {

/// The links in a file, be they lines, comments or strings of JSON. Read as a board, a link loses
/// how it is to be shown, and a puzzle would open solved.
class LinksInText {
 public:
  /// Keeps the first `most`. Throws GaveUp at the options' limits.
  LinksInText(std::string_view bytes, const formats::ReaderOptions& options, std::size_t most);

  /// The link, if the file holds nothing else.
  const std::optional<std::string>& alone() const { return alone_; }

  /// One that leads to just this game.
  std::optional<std::string> to(const formats::Board& board) const;

 private:
  void add(std::string_view link, const formats::ReaderOptions& options);

  std::optional<std::string> alone_;
  /// By their games' JSON.
  std::map<std::string, std::string> links_;
};

}  // namespace catmouse::api
