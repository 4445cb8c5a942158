// Two ways to show why a side wins: its strategy, a level at a time, and the calls of minimax.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "api/workbench/match_view.hpp"
#include "api/workbench/routes.hpp"
#include "core/text.hpp"
#include "duel/minimax.hpp"
#include "pursuit/values.hpp"
#include "render/duel_text.hpp"
#include "render/minimax_text.hpp"
#include "render/strategy_text.hpp"
#include "render/turns_text.hpp"

namespace catmouse::api {
namespace {

using formats::GameKind;
using formats::JsonWriter;
using turns::Match;
using turns::Places;
using turns::Step;

constexpr std::uint64_t most_calls = 20'000;

Match match_after_moves(const PageRequest& request, std::shared_ptr<const turns::Rules> rules,
                        Budget& budget) {
  Match match(std::move(rules));
  if (const auto refused = play_moves(request, match, budget)) throw InputError(refused->message);
  if (!match.begun().empty()) throw InputError("the moves stop within the cats' turn");
  return match;
}

/// Writes the steps that come next in a match that is not over.
class BranchWriter {
 public:
  BranchWriter(const turns::Rules& rules, const Match& match, turns::Values& values, Budget& budget)
      : rules_(rules), match_(match), values_(values), budget_(budget) {}

  void write(JsonWriter& json) {
    if (!tree_.forced && match_.repeats()) json.field("verdict", render::describe_result(match_));
    json.key("branches").begin_array();
    for (const Step& step : tree_.steps) write_branch(json, step);
    json.end_array();
  }

 private:
  bool has_replies() const { return match_.position().to_move != tree_.side; }

  turns::Position after(const Step& step, const Places& reply) const {
    return tree_.position_of(step.from, reply, tree_.side);
  }

  /// The most testing first.
  std::vector<Places> ranked_replies(const Step& step) {
    std::map<Places, std::optional<turns::Forced>> value;
    for (const Places& reply : step.replies) value[reply] = values_.forced(after(step, reply));
    std::vector<Places> replies = step.replies;
    std::ranges::stable_sort(replies, [&](const Places& first, const Places& second) {
      if (first == best_ || second == best_) return second != best_;
      return pursuit::prefers(opponent(tree_.side), value.at(first), value.at(second));
    });
    return replies;
  }

  /// The reply and its answer, which the tree leaves out if it is a capture.
  void write_line(JsonWriter& json, const Step& step, const Places& reply) {
    budget_.check();
    Places moves = has_replies() ? reply : Places();
    const bool captures = step.answer.empty() && !rules_.ending(after(step, reply));
    const Places answer = captures ? values_.best_move(after(step, reply)) : step.answer;
    moves.insert(moves.end(), answer.begin(), answer.end());
    json.begin_array();
    for (const int place : moves) write_page_place(json, match_, place);
    json.end_array();
  }

  void write_branch(JsonWriter& json, const Step& step) {
    const std::vector<Places> replies = ranked_replies(step);
    const std::string clue =
        render::describe_step(match_, tree_, step, facts_of(rules_, tree_, step));
    std::optional<turns::Forced> outcome = step.outcome;
    if (outcome) outcome->turns -= match_.turns_played();
    json.begin_object().field("says", render::describe_branch(match_, tree_, step, clue));
    json.field("clue", clue).field("prospect", render::describe_prospect(match_, tree_, step));
    json.field("tone", tone_of(match_, outcome)).field("opens", step.sequel == Step::Sequel::cut);
    json.field("main", !has_replies() || replies.front() == best_).key("lines").begin_array();
    for (const Places& reply : replies) write_line(json, step, reply);
    json.end_array().end_object();
  }

  const turns::Rules& rules_;
  const Match& match_;
  turns::Values& values_;
  Budget& budget_;
  turns::StrategyTree tree_ = turns::next_steps(rules_, match_, values_, budget_);
  /// The loser's best defence.
  Places best_ = has_replies() ? values_.best_move(match_.position()) : Places();
};

/// `solve` gives the values for the rest of a match.
Answer view_branches(const PageRequest& request, const std::shared_ptr<const turns::Rules>& rules,
                     const auto& solve) {
  Budget budget(request.limits);
  const Match match = match_after_moves(request, rules, budget);
  JsonWriter json;
  json.begin_object().field("ended", match.winner());
  if (match.winner()) {
    json.field("verdict", render::describe_result(match)).key("branches").begin_array().end_array();
  } else {
    BranchWriter(*rules, match, *solve(match, budget), budget).write(json);
  }
  return finish(json);
}

/// Halves the turn limit until the calls are few enough, as they always are for one turn.
int fitting_limit(duel::Game game, Budget& budget) {
  int limit = game.arena.turn_limit.value_or(duel::Arena().turn_limit.value());
  for (; limit > 1; limit /= 2) {
    game.arena.turn_limit = limit;
    if (duel::minimax_calls(game, most_calls, budget)) break;
  }
  return limit;
}

void write_calls(JsonWriter& json, const duel::Game& game,
                 const std::vector<duel::MinimaxCall>& calls) {
  // Few sentences differ, so each is sent once.
  std::vector<std::string> sentences;
  const auto number_of = [&](std::string sentence) {
    const auto at = std::ranges::find(sentences, sentence) - sentences.begin();
    if (at == std::ssize(sentences)) sentences.push_back(std::move(sentence));
    return at;
  };
  std::size_t states = 0;
  json.key("calls").begin_array();
  for (const duel::MinimaxCall& call : calls) {
    json.begin_object().field("depth", call.turns_played).field("mouse", call.position.mouse);
    json.field("cat", call.position.cat).field("winner", call.winner);
    json.field("from", duel::to_text(call.source));
    if (call.source == duel::MinimaxCall::Source::moves) {
      ++states;
      json.field("begins", number_of(render::describe_beginning(call)));
    }
    json.field("returns", number_of(render::describe_return(call))).end_object();
  }
  json.end_array().field("sentences", sentences);
  json.field("verdict", render::describe(game, duel::MinimaxResult{calls.front().winner, states}));
}

}  // namespace

Answer view_why(std::string_view body, const Limits& limits) {
  const PageRequest request = read_page_request(body, std::nullopt, limits);
  if (formats::stated_game(request.board.settings) == GameKind::pursuit) {
    const formats::NamedPursuit named = formats::to_pursuit(request.board);
    pursuit::Game rest = named.game;
    return view_branches(request, turns::rules_of(named.game, named.names),
                         [&](const Match& match, Budget& budget) {
                           rest.start = match.position();
                           return turns::searched_values_of(rest, budget);
                         });
  }
  const duel::Game game = formats::to_duel(request.board);
  return view_branches(request, turns::rules_of(game), [&](const Match&, Budget& budget) {
    return turns::values_of(game, budget);
  });
}

Answer view_minimax(std::string_view body, const Limits& limits) {
  const PageRequest request = read_page_request(body, GameKind::duel, limits);
  const duel::Game whole = formats::to_duel(request.board);
  Budget budget(request.limits);
  const Match match = match_after_moves(request, turns::rules_of(whole), budget);
  if (match.winner()) throw InputError("the game is over");
  const duel::Game game = turns::remainder(whole, match);
  JsonWriter json;
  json.begin_object();
  if (!game.arena.turn_limit) {
    json.field("verdict", "Minimax would never return, as there is no turn limit to stop it.");
  } else if (const auto calls = duel::minimax_calls(game, most_calls, budget)) {
    write_calls(json, game, *calls);
    return finish(json);
  } else {
    json.field("verdict",
               fmt::format("Too many calls to step through: minimax makes more than {} "
                           "to look {} ahead on this board.",
                           grouped(most_calls), counted(*game.arena.turn_limit, "turn")));
  }
  return finish(json.field("fittingLimit", match.turns_played() + fitting_limit(game, budget)));
}

}  // namespace catmouse::api
