#include "render/pursuit_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/text.hpp"
#include "pursuit/settings.hpp"
#include "render/turns_text.hpp"

namespace catmouse::render {
namespace {

using formats::NamedPursuit;

turns::Match match_of(const NamedPursuit& named) {
  return turns::Match(turns::rules_of(named.game, named.names));
}

std::string_view ending_note(const pursuit::Position& end) {
  return std::ranges::count(end.cats, end.mouse) > 0 ? ": caught" : ": the food";
}

/// The middle of a long game is left out.
std::string list_turns(turns::Match match, std::span<const pursuit::Move> line) {
  constexpr std::size_t shown_first = 76;
  constexpr std::size_t shown_last = 4;
  std::string text = line.empty() ? "" : "\n";
  for (std::size_t turn = 1; turn <= line.size(); ++turn) {
    const std::string words = describe_turn(match, line[turn - 1].to);
    match.play(line[turn - 1].to);
    if (turn <= shown_first || turn + shown_last > line.size()) {
      text += fmt::format("{:>4}. {}{}\n", turn, words,
                          turn == line.size() ? ending_note(match.position()) : "");
    } else if (turn + shown_last == line.size()) {
      text += "      ... (--json lists every turn)\n";
    }
  }
  return text;
}

}  // namespace

std::string headline(const pursuit::Game& game, const pursuit::Solution& solution) {
  if (solution.forced) return describe_win(turns::Match(turns::rules_of(game)), *solution.forced);
  if (!game.arena.food.empty()) {
    return "A standoff: neither side can force a win, so with best play the game never ends.";
  }
  return fmt::format("A standoff: whatever the {}, the mouse escapes for ever.",
                     game.start.cats.size() == 1 ? "cat does" : "cats do");
}

std::string describe_rules(const pursuit::Game& game) {
  const Settings changed = pursuit::settings().changed(game);
  return changed.empty() ? "" : fmt::format("Under {}.\n", to_text(changed));
}

std::string describe(const NamedPursuit& named, const pursuit::Solution& solution,
                     const Terminal& terminal) {
  const turns::Match match = match_of(named);
  return paint(headline(named.game, solution), Ink::strong, terminal) + '\n' +
         describe_rules(named.game) +
         draw_line(match.setup(), solution.line, terminal)
             .value_or(tell_places(match.setup(), match.position())) +
         list_turns(match, solution.line);
}

std::string describe(const NamedPursuit& named, const pursuit::Analysis& analysis,
                     const Terminal& terminal) {
  return describe(named, static_cast<const pursuit::Solution&>(analysis), terminal) +
         list_values(match_of(named), analysis.legal_moves);
}

std::string describe(const formats::NumberTally& tally) {
  const std::string total = grouped(tally.total());
  std::string text;
  const auto add = [&](std::uint64_t count, std::string_view what) {
    text += fmt::format("{:>{}} {}\n", grouped(count), total.size(), what);
  };
  for (const auto& [number, count] : tally.counts) {
    const std::string_view need = count == 1 ? "needs" : "need";
    if (!tally.cats) {
      add(count, fmt::format("{} {}", need, counted(number, "cat")));
      continue;
    }
    add(count, fmt::format("{}: {} {} {}", number != 0, need, number != 0 ? "at most" : "more than",
                           counted(*tally.cats, "cat")));
  }
  if (tally.unknown > 0) add(tally.unknown, "given up on");
  return text + fmt::format("{} in all\n", total);
}

}  // namespace catmouse::render
