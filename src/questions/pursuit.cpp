#include "questions/pursuit.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "pursuit/begun_turn.hpp"
#include "questions/proving.hpp"
#include "questions/telling.hpp"
#include "render/pursuit_svg.hpp"
#include "render/pursuit_text.hpp"

namespace catmouse::questions {
namespace {

using formats::JsonWriter;
using formats::NamedPursuit;
using render::Terminal;

void write_fields(JsonWriter& json, const NamedPursuit& named, const pursuit::Solution& solution) {
  write_outcome(json, solution.forced);
  if (!solution.forced) {
    json.field("line", nullptr);
    return;
  }
  json.key("line").begin_array();
  for (const pursuit::Move& move : solution.line) {
    write_places(json.begin_object().field("by", move.by).key("to"), named, move.to);
    json.end_object();
  }
  json.end_array();
}

void write_fields(JsonWriter& json, const NamedPursuit& named, const pursuit::Analysis& analysis) {
  write_fields(json, named, static_cast<const pursuit::Solution&>(analysis));
  json.key("legal_moves").begin_array();
  for (const pursuit::MoveValue& move : analysis.legal_moves) {
    write_places(json.begin_object().key("to"), named, move.to);
    write_outcome(json, move.forced);
    json.end_object();
  }
  json.end_array();
}

/// As LeetCode 913 has it.
std::string_view pursuit_verdict(std::optional<Side> winner) {
  if (!winner) return "0";
  return winner == Side::mouse ? "1" : "2";
}

/// For a solution or an analysis.
Reply tell_pursuit(const Asking& asking, auto result) {
  const auto& named = std::get<NamedPursuit>(asking.subject);
  const auto headline = [&] { return render::headline(named.game, result); };
  const auto winner = result.forced ? std::optional(result.forced->by) : std::nullopt;
  return tell(
      asking,
      {.fields = [&](JsonWriter& json) { write_fields(json, named, result); },
       .sentence = headline,
       .text = [&](const Terminal& shown) { return render::describe(named, result, shown); },
       .verdict = pursuit_verdict(winner),
       .picture = [&] { return render::line_svg(named.game, result.line, headline()); }},
      result);
}

Reply solve_pursuit(const Asking& asking) {
  const pursuit::Game& game = std::get<NamedPursuit>(asking.subject).game;
  const Wants& wants = asking.manner.wants;
  if (wants.verdict_alone()) {
    return tell(asking, {.verdict = pursuit_verdict(pursuit::winner(game, asking.limits))});
  }
  if (wants.picture && std::holds_alternative<Graph>(game.arena.board)) {
    throw InputError("--image draws only grids; 'catmouse serve' draws graphs");
  }
  return tell_pursuit(asking, pursuit::solve(game, asking.limits));
}

/// The moves multiply with the cats, and their JSON can be many times larger than their list.
std::uint64_t bytes_with_json(const NamedPursuit& named, const pursuit::Analysis& analysis) {
  constexpr std::uint64_t bytes_a_move = 48;
  constexpr std::uint64_t bytes_a_place = 12;
  std::uint64_t json = 0;
  for (const pursuit::MoveValue& move : analysis.legal_moves) {
    json += bytes_a_move + bytes_a_place * move.to.size();
    if (named.names.empty()) continue;
    for (const int place : move.to) json += named.names[place].size();
  }
  // The text is copied as it grows, and once more to be sent.
  return 2 * json + analysis.legal_moves.size() * 3 * sizeof(pursuit::MoveValue);
}

Reply analyse_pursuit(const Asking& asking) {
  Budget budget(asking.limits);
  const auto& named = std::get<NamedPursuit>(asking.subject);
  pursuit::Analysis analysis = pursuit::analyse(named.game, asking.begun, budget);
  if (asking.manner.wants.json) budget.require_room(bytes_with_json(named, analysis));
  return tell_pursuit(asking, std::move(analysis));
}

}  // namespace

void write_place(JsonWriter& json, const NamedPursuit& named, int place) {
  if (const auto* grid = std::get_if<Grid>(&named.game.arena.board)) {
    json.value(grid->size().cell_at(place));
  } else if (named.names.empty()) {
    json.value(place);
  } else {
    json.value(named.names.at(place));
  }
}

void write_places(JsonWriter& json, const NamedPursuit& named, std::span<const int> places) {
  json.begin_array();
  for (const int place : places) write_place(json, named, place);
  json.end_array();
}

void write_why(JsonWriter& json, const pursuit::Why& why) {
  json.key("why").begin_object().field("lower", why.lower).field("upper", why.upper).end_object();
}

void write_outcome(JsonWriter& json, std::optional<pursuit::Forced> forced) {
  json.field("winner", forced ? to_text(forced->by) : "standoff");
  json.field("turns", forced ? std::optional(forced->turns) : std::nullopt);
}

Question pursuit_solve() {
  return {.game = formats::GameKind::pursuit,
          .name = "solve",
          .help = "Say who wins, in how many turns, and how",
          .example =
              "echo '[[1,3],[0],[3],[0,2]]' | catmouse pursuit solve\n"
              "catmouse pursuit solve --size 5x5 --mouse 2,2 --cat 0,0 --cat 4,4 --image line.svg",
          .offers = {.verdict = "Print only 1 (the mouse wins), 2 (the cats) or 0 (a standoff)",
                     .drawing = "Draw a grid and the line",
                     .proof = proof_help},
          .subject_of = subject_by<formats::to_pursuit>,
          .answer = solve_pursuit};
}

Question pursuit_analyse() {
  return {.game = formats::GameKind::pursuit,
          .name = "analyse",
          .alias = "analyze",
          .help = "Give the value of every legal move",
          .example =
              "catmouse pursuit analyse --size 4x4 --mouse 1,1 --cat 0,3 --cat 3,0 --to-move cat",
          .subject_of = subject_by<formats::to_pursuit>,
          .answer = analyse_pursuit};
}

}  // namespace catmouse::questions
