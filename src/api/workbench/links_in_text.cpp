#include "api/workbench/links_in_text.hpp"

#include <algorithm>

#include "api/workbench/page_request.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/links/link_reader.hpp"
#include "formats/text/words.hpp"

namespace catmouse::api {
namespace {

struct GameJson {
  std::string operator()(const auto& game) const { return formats::to_board_json(game); }
  std::string operator()(const formats::NamedPursuit& named) const {
    return formats::to_board_json(named.game, named.names);
  }
};

}  // namespace

LinksInText::LinksInText(std::string_view bytes, const formats::ReaderOptions& options,
                         std::size_t most) {
  formats::TextReader text(formats::bytes_of(bytes), options.memory, options.limits);
  std::size_t lines = 0;
  while (const auto next = text.next_line()) {
    std::string_view line = formats::trimmed(*next);
    if (line.empty()) continue;
    alone_ =
        ++lines == 1 && formats::is_link(line) ? std::optional<std::string>(line) : std::nullopt;
    if (line.find("game=") == formats::absent) continue;
    while (!line.empty() && most > 0) {
      const std::string_view word = line.substr(0, line.find_first_of(" \t\""));
      line.remove_prefix(std::min(word.size() + 1, line.size()));
      if (!formats::is_link(word)) continue;
      add(word, options);
      --most;
    }
  }
}

void LinksInText::add(std::string_view link, const formats::ReaderOptions& options) try {
  formats::BoardReader reader(formats::bytes_of(link),
                              {.memory = options.memory, .limits = options.limits});
  const formats::Board board = reader.next().value();
  require_fits_page(board);
  links_.emplace(with_game(board, GameJson()), link);
} catch (const InputError&) {
  // Where it stands for a board, reading the boards will say what is wrong with it.
}

std::optional<std::string> LinksInText::to(const formats::Board& board) const try {
  if (links_.empty()) return std::nullopt;
  const auto found = links_.find(with_game(board, GameJson()));
  return found == links_.end() ? std::nullopt : std::optional(found->second);
} catch (const InputError&) {
  // A link holds a whole game, and this is less.
  return std::nullopt;
}

}  // namespace catmouse::api
