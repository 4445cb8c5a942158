#include "api/workbench/match_view.hpp"

#include <algorithm>
#include <any>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "core/budget.hpp"
#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "render/duel_text.hpp"
#include "render/turns_text.hpp"

namespace catmouse::api {
namespace {

using formats::GameKind;
using formats::JsonWriter;
using turns::Match;

/// What a question found of a position.
struct Outlook {
  std::optional<Side> winner;
  std::string verdict;
  /// Its moves are left out unless it was the analysis that was asked for.
  turns::Analysis analysis;
};

/// Each place for the next piece, with the value of the best move that takes it there.
void write_values(JsonWriter& json, const Match& match, std::span<const turns::MoveValue> moves) {
  std::set<int> listed;
  json.key("values").begin_array();
  for (const auto& [to, forced] : moves) {
    const int place = to[match.begun().size()];
    if (!listed.insert(place).second) continue;
    const auto [label, words, group] = render::brief_value(match, forced);
    write_page_place(json.begin_object().key("to"), match, place);
    json.field("tone", tone_of(match, forced));
    json.field("label", label).field("description", words).field("group", group).end_object();
  }
  json.end_array();
}

/// One piece at a time, from the next to move until the game is over.
void write_best_play(JsonWriter& json, const Match& match, std::span<const turns::Move> line) {
  line = line.first(std::min<std::size_t>(line.size(), match.turns_left().value_or(line.size())));
  json.key("line").begin_array();
  for (std::size_t first = match.begun().size(); const turns::Move& move : line) {
    for (const int place : std::span(move.to).subspan(std::exchange(first, 0))) {
      write_page_place(json, match, place);
    }
  }
  json.end_array();
}

void write_outlook(JsonWriter& json, const Match& match, const Outlook& outlook) {
  const auto& [winner, verdict, analysis] = outlook;
  std::span<const int> best;
  if (!analysis.line.empty()) best = analysis.line.front().to;
  if (!analysis.legal_moves.empty()) best = analysis.legal_moves.front().to;
  json.field("winner", winner ? to_text(*winner) : "standoff").field("verdict", verdict);
  json.field("regret", render::describe_regret(match, winner, best));
  write_best_play(json, match, analysis.line);
  if (!analysis.legal_moves.empty()) write_values(json, match, analysis.legal_moves);
}

std::string joined(const std::string& first, const std::string& second) {
  return second.empty() ? first : first + ' ' + second;
}

Outlook ask_duel(JsonWriter& json, const PageRequest& request, duel::Game rest, const Match& match,
                 Budget& budget) {
  const questions::Subject subject = std::move(rest);
  const auto& game = std::get<duel::Game>(subject);
  const Size size = game.arena.grid.size();
  const questions::Reply reply = ask_for_page(GameKind::duel, request, subject);
  if (const auto* analysis = std::any_cast<duel::Analysis>(&reply.result)) {
    json.key("starts").begin_object().field("mouse", analysis->winning_mouse_starts);
    json.field("cat", analysis->winning_cat_starts).end_object();
    turns::Analysis shared = turns::to_shared(size, *analysis);
    std::string more = render::describe_race(game, analysis->reason, analysis->line, budget);
    if (more.empty()) more = render::foretell(match, shared.line);
    return {analysis->winner, joined(reply.sentence, more), std::move(shared)};
  }
  const auto* solution = std::any_cast<duel::Solution>(&reply.result);
  if (solution == nullptr || request.want != "solve") throw GaveUp(reply.gave_up.value());
  return {
      solution->winner,
      joined(reply.sentence, render::describe_race(game, solution->reason, solution->line, budget)),
      {{.line = turns::to_shared(size, solution->line)}}};
}

Outlook ask_pursuit(const PageRequest& request, formats::NamedPursuit named, const Match& match) {
  named.game.start = match.position();
  questions::Reply reply = ask_for_page(GameKind::pursuit, request, named, match.begun());
  if (reply.gave_up) throw GaveUp(*reply.gave_up);
  auto analysis = std::any_cast<pursuit::Analysis>(std::move(reply.result));
  return {match.winner_given(analysis.forced),
          joined(reply.sentence, render::foretell(match, analysis.line)), std::move(analysis)};
}

/// `ask` gives the outlook for a match that is not over, and may add fields of its own.
Answer view_turns(const PageRequest& request, Match match, const auto& ask) {
  Budget budget(request.limits);
  const auto refused = play_moves(request, match, budget);
  JsonWriter json;
  json.begin_object().field("ended", match.winner()).key("legal").begin_array();
  for (const int place : match.next_places()) write_page_place(json, match, place);
  json.end_array();
  if (match.winner()) {
    json.field("verdict", render::describe_result(match));
  } else if (!request.want.empty()) {
    write_outlook(json, match, ask(json, match, budget));
  }
  return finish(json, refused);
}

}  // namespace

std::optional<Refused> play_moves(const PageRequest& request, Match& match, Budget& budget) {
  const formats::NumberLists played = places_at(request.board, "played");
  return play_each(played.size(), [&](std::size_t index) {
    budget.check();
    match.move_piece(match.setup().place_at(played[index]));
  });
}

void write_page_place(JsonWriter& json, const Match& match, int place) {
  const Grid* const grid = match.setup().grid;
  grid != nullptr ? json.value(grid->size().cell_at(place)) : json.value(std::vector{place});
}

std::string_view tone_of(const Match& match, std::optional<turns::Forced> forced) {
  if (!forced) return "standoff";
  return match.winner_given(forced) == forced->by ? to_text(forced->by) : "late";
}

Answer view_match(std::string_view body, const Limits& limits) {
  const PageRequest request = read_page_request(body, std::nullopt, limits);
  if (formats::stated_game(request.board.settings) == GameKind::pursuit) {
    require_want(request, {"", "analyse"});
    const formats::NamedPursuit named = formats::to_pursuit(request.board);
    return view_turns(request, Match(turns::rules_of(named.game, named.names)),
                      [&](JsonWriter& /*json*/, const Match& match, Budget& /*budget*/) {
                        return ask_pursuit(request, named, match);
                      });
  }
  require_want(request, {"", "solve", "analyse"});
  const duel::Game game = formats::to_duel(request.board);
  return view_turns(request, Match(turns::rules_of(game)),
                    [&](JsonWriter& json, const Match& match, Budget& budget) {
                      return ask_duel(json, request, turns::remainder(game, match), match, budget);
                    });
}

Answer view_number(std::string_view body, const Limits& limits) {
  const PageRequest request = read_page_request(body, GameKind::pursuit, limits);
  const questions::Question& question = questions::find(GameKind::pursuit, "number");
  // No grid is drawn on a terminal with no room.
  const questions::Reply reply =
      questions::ask(question, {question.subject_of(request.board, {}),
                                {.wants = {.json = true, .text = true}, .terminal = {.columns = 0}},
                                request.limits});
  if (reply.gave_up && reply.text.empty()) throw GaveUp(*reply.gave_up);
  std::string text = reply.text;
  if (reply.gave_up) text.append("The work stopped: ").append(reply.gave_up->what()) += ".\n";
  JsonWriter json;
  return finish(json.begin_object().field("text", text).key("result").raw(reply.json));
}

}  // namespace catmouse::api
