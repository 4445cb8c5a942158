#include "questions/duel.hpp"

#include <fmt/format.h>

#include "duel/explanation.hpp"
#include "duel/minimax.hpp"
#include "duel/rules.hpp"
#include "duel/solve.hpp"
#include "formats/results/result_json.hpp"
#include "formats/results/survey_csv.hpp"
#include "questions/proving.hpp"
#include "questions/telling.hpp"
#include "render/duel_image.hpp"
#include "render/duel_text.hpp"
#include "render/survey_raster.hpp"

namespace catmouse::questions {
namespace {

using formats::JsonWriter;
using render::Terminal;

void write_reason(JsonWriter& json, std::optional<duel::Reason> reason) {
  json.field("reason", reason ? std::optional(duel::to_text(*reason)) : std::nullopt);
}

void write_forced(JsonWriter& json, std::optional<duel::Forced> forced) {
  json.key("forced");
  if (forced) {
    json.begin_object().field("by", forced->by).field("turns", forced->turns).end_object();
  } else {
    json.value(nullptr);
  }
}

/// Null unless the game ends.
void write_line(JsonWriter& json, bool ends, std::span<const duel::Move> line) {
  if (!ends) {
    json.field("line", nullptr);
    return;
  }
  json.key("line").begin_array();
  for (const auto& [by, to] : line)
    json.begin_object().field("by", by).field("to", to).end_object();
  json.end_array();
}

void write_fields(JsonWriter& json, const duel::Solution& solution) {
  write_winner(json, solution);
  write_line(json, solution.winner == Side::mouse, solution.line);
}

void write_fields(JsonWriter& json, const duel::Analysis& analysis) {
  write_reason(json.field("winner", analysis.winner), analysis.reason);
  write_forced(json, analysis.forced);
  json.key("legal_moves").begin_array();
  for (const duel::MoveValue& move : analysis.legal_moves) {
    write_forced(json.begin_object().field("to", move.to), move.forced);
    json.end_object();
  }
  write_line(json.end_array(), analysis.forced.has_value(), analysis.line);
  json.field("winning_mouse_starts", analysis.winning_mouse_starts);
  json.field("winning_cat_starts", analysis.winning_cat_starts);
}

void write_fields(JsonWriter& json, const duel::Survey& survey) {
  json.field("starts", survey.starts).field("mouse_wins", survey.mouse_wins);
  json.field("past_limit", survey.past_limit).key("longest");
  if (const auto& longest = survey.longest) {
    json.begin_object().field("turns", longest->turns).field("mouse", longest->mouse);
    json.field("cat", longest->cat).end_object();
  } else {
    json.value(nullptr);
  }
}

/// Play can use up the turn limit, and no solver takes a limit of 0.
duel::Solution solve_in_play(const duel::Game& game, Budget& budget) {
  if (game.arena.turn_limit != 0) return duel::solve(game, budget);
  duel::Game longer = game;
  longer.arena.turn_limit = 1;
  const duel::Solution solution = duel::solve(longer, budget);
  return solution.reason ? solution : duel::Solution{.reason = duel::Reason::turn_limit};
}

/// What those who look at the board are shown beyond the solution.
struct Commentary {
  std::optional<duel::Explanation> explanation;
  std::string race;
  std::string footer;
};

Commentary comment_on(const Asking& asking, const duel::Solution& solution, Budget& budget) {
  const auto& game = std::get<duel::Game>(asking.subject);
  const Wants& wants = asking.manner.wants;
  if (!wants.text && !wants.picture) return {};
  if (solution.reason == duel::Reason::over || solution.gave_up) return {};
  try {
    Commentary commentary;
    if (solution.reason) {
      commentary.explanation = duel::explain(game, budget);
      commentary.footer = "\n'catmouse duel analyse' gives the value of every move.\n";
    }
    // With an explanation, the headline has the race's figures.
    if (!commentary.explanation) {
      commentary.race = render::describe_race(game, solution.reason, solution.line, budget);
    }
    return commentary;
  } catch (const GaveUp& gave_up) {
    // With all of the memory it may fit, and the text must not depend on the threads.
    if (asking.shares_memory && gave_up.resource() == Resource::memory) throw;
    return {.footer =
                fmt::format("\n{} is left out: {}.\n",
                            solution.reason ? "How the cat does it" : "The race", gave_up.what())};
  }
}

Reply tell_duel(const Asking& asking, duel::Solution solution, const Commentary& commentary,
                const std::optional<GaveUp>& gave_up) {
  const auto& game = std::get<duel::Game>(asking.subject);
  const auto& explanation = commentary.explanation;
  const auto headline = [&] { return render::headline(game, solution, explanation); };
  const auto& line = explanation ? explanation->line : solution.line;
  return tell(asking,
              {.fields = [&](JsonWriter& json) { write_fields(json, solution); },
               .sentence = headline,
               .text =
                   [&](const Terminal& terminal) {
                     return render::describe(game, solution, explanation, terminal,
                                             commentary.race) +
                            commentary.footer;
                   },
               .verdict = duel_verdict(solution.winner == Side::mouse),
               .picture = [&] { return render::line_svg(game, line, headline()); },
               .gave_up = gave_up},
              solution);
}

Reply solve_duel(const Asking& asking) {
  const auto& game = std::get<duel::Game>(asking.subject);
  if (asking.manner.wants.verdict_alone()) {
    return tell(asking, {.verdict = duel_verdict(duel::mouse_wins(game, asking.limits))});
  }
  Budget budget(asking.limits);
  duel::Solution solution = solve_in_play(game, budget);
  const Commentary commentary = comment_on(asking, solution, budget);
  const std::optional<GaveUp> gave_up = solution.gave_up;
  return tell_duel(asking, std::move(solution), commentary, gave_up);
}

Reply analyse_duel(const Asking& asking) {
  const auto& game = std::get<duel::Game>(asking.subject);
  require_turns_left(game);
  try {
    duel::Analysis analysis = duel::analyse(game, asking.limits);
    return tell(
        asking,
        {.fields = [&](JsonWriter& json) { write_fields(json, analysis); },
         .sentence = [&] { return render::headline(game, analysis); },
         .text = [&](const Terminal& shown) { return render::describe(game, analysis, shown); }},
        analysis);
  } catch (const duel::AnalysisGaveUp& gave_up) {
    return tell_duel(asking, gave_up.solution(),
                     {.footer = "\nThe values of the moves are not known.\n"}, gave_up);
  }
}

Reply survey_duel(const Asking& asking) {
  const auto& input = std::get<formats::SurveyInput>(asking.subject);
  const duel::Arena& arena = input.arena;
  duel::StartVisitor visit;
  if (asking.manner.wants.rows) {
    asking.stream(formats::survey_csv_header);
    visit = [&](Cell mouse, std::span<const int> turns) {
      asking.stream(formats::survey_csv_rows(arena, mouse, turns));
    };
  }
  Budget budget(asking.limits);
  duel::Survey survey = duel::survey(arena, input.to_move, budget, visit);
  return tell(asking,
              {.fields = [&](JsonWriter& json) { write_fields(json, survey); },
               .text = [&](const Terminal&) { return render::describe(arena, survey); },
               .picture = [&] { return render::survey_raster(arena, survey); }},
              survey);
}

std::string call_json(const duel::MinimaxCall& call, std::string_view id) {
  JsonWriter json = formats::begin_result(formats::GameKind::duel, id);
  json.field("call", call.number).field("turns_played", call.turns_played);
  json.field("mouse", call.position.mouse).field("cat", call.position.cat);
  json.field("to_move", call.position.to_move).field("result", call.winner);
  return json.field("from", duel::to_text(call.source)).end_object().take_line();
}

/// Streams each call, under a heading if it is text.
duel::MinimaxObserver trace_calls(const Asking& asking) {
  if (!asking.manner.wants.trace) return {};
  return [&asking, is_first = true](const duel::MinimaxCall& call) mutable {
    if (asking.manner.wants.json) return asking.stream(call_json(call, asking.id));
    if (std::exchange(is_first, false)) asking.stream(render::minimax_heading);
    asking.stream(render::describe(call));
  };
}

Reply minimax_duel(const Asking& asking) {
  const auto& game = std::get<duel::Game>(asking.subject);
  duel::MinimaxResult found = duel::minimax(game, asking.limits, trace_calls(asking));
  const auto fields = [&](JsonWriter& json) {
    json.field("winner", found.winner).field("states", found.states);
  };
  const auto text = [&](const Terminal&) { return render::describe(game, found); };
  return tell(asking, {.fields = fields, .text = text}, found);
}

}  // namespace

void write_winner(JsonWriter& json, const duel::Solution& solution) {
  const bool wins = solution.winner == Side::mouse;
  json.field("winner", solution.winner);
  json.field("turns", wins ? std::optional(solution.line.size()) : std::nullopt);
  write_reason(json, solution.reason);
}

void require_turns_left(const duel::Game& game) {
  if (game.arena.turn_limit == 0) throw InputError("the game is over: its turn limit has run out");
}

Question duel_solve() {
  return {.game = formats::GameKind::duel,
          .name = "solve",
          .help = "Say who wins, in how many turns, and how",
          .example = R"(echo '["####F","#C...","M...."], 1, 2' | catmouse duel solve)"
                     "\ncatmouse duel solve --size 9x9 --mouse 0,0 --cat 3,3 --food 8,8 \\\n"
                     "  --cat-jump 1 --mouse-jump 2 --image line.svg",
          .offers = {.verdict = "Print only true (the mouse wins) or false",
                     .drawing = "Draw the board and the line",
                     .proof = proof_help},
          .subject_of = subject_by<formats::to_duel>,
          .answer = solve_duel};
}

Question duel_analyse() {
  return {.game = formats::GameKind::duel,
          .name = "analyse",
          .alias = "analyze",
          .help = "Give the value of every legal move",
          .example = R"(echo '["####F","#C...","M...."], 1, 2' | catmouse duel analyse)",
          .subject_of = subject_by<formats::to_duel>,
          .answer = analyse_duel};
}

Question duel_survey() {
  return {
      .game = formats::GameKind::duel,
      .name = "survey",
      .help = "Solve every pair of starting cells on one map",
      .example =
          "catmouse duel survey --size 32x32 --food 8,8 --cat-jump 1 --mouse-jump 2 \\\n"
          "  --image share.png",
      .offers = {.raster = "Colour each cell by the share of cat starts that a mouse there beats",
                 .rows = "Save a row for each start"},
      .subject_of = subject_by<formats::to_survey_input>,
      .answer = survey_duel};
}

Question duel_minimax() {
  return {
      .game = formats::GameKind::duel,
      .name = "minimax",
      .help = "Solve a small board by the textbook method",
      .example =
          R"(echo '["####F","#C...","M...."], 1, 2' | catmouse duel minimax --turn-limit 20)",
      .offers = {.trace = "First print each call as it returns, and where its result came from"},
      .subject_of = subject_by<formats::to_duel>,
      .answer = minimax_duel};
}

}  // namespace catmouse::questions
