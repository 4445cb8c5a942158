#include "questions/explain.hpp"

#include <array>
#include <utility>
#include <vector>

#include "duel/solve.hpp"
#include "questions/duel.hpp"
#include "questions/pursuit.hpp"
#include "questions/telling.hpp"
#include "render/duel_text.hpp"
#include "render/pursuit_text.hpp"
#include "render/strategy_text.hpp"

namespace catmouse::questions {
namespace {

using formats::JsonWriter;

struct Explained {
  turns::Match match;
  turns::StrategyTree tree;
  /// One for each step.
  std::vector<std::string> sentences;
};

Explained explain_by(const Asking& asking, const std::shared_ptr<const turns::Rules>& rules,
                     turns::Values& values, Budget& budget) {
  Explained explained{
      turns::Match(rules),
      turns::strategy_tree(*rules, values, asking.manner.options.count("depth"), budget)};
  const auto& tree = explained.tree;
  for (const turns::Step& step : tree.steps) {
    budget.check();
    const auto facts = facts_of(*rules, tree, step);
    explained.sentences.push_back(render::describe_step(explained.match, tree, step, facts));
  }
  return explained;
}

/// What differs between the games.
struct Dialect {
  std::string headline;
  /// Whole lines, to go under the headline.
  std::string preface;
  /// The fields before the tree's.
  std::function<void(JsonWriter&)> write_result;
  /// A move, as that game's `line` has it.
  std::function<void(JsonWriter&, const turns::Places&)> write_move;
};

void write_step(JsonWriter& json, const turns::Step& step, const Dialect& dialect) {
  constexpr std::array sequels{"steps", "ending", "turn-limit", "shown", "cut"};
  json.field("parent", step.parent ? std::optional(*step.parent + 1) : std::nullopt);
  json.field("turn", step.turn).key("replies").begin_array();
  for (const turns::Places& reply : step.replies) {
    if (step.turn > 1) dialect.write_move(json, reply);
  }
  json.end_array().key("answer");
  if (step.answer.empty()) {
    json.value(nullptr);
  } else {
    dialect.write_move(json, step.answer);
  }
  write_outcome(json.key("outcome").begin_object(), step.outcome);
  json.end_object().field("sequel", sequels.at(static_cast<std::size_t>(step.sequel)));
  json.key("shown_in").begin_array();
  for (const std::size_t index : step.shown_in) json.value(index + 1);
  json.end_array();
}

Reply tell_explained(const Asking& asking, Explained explained, const Dialect& dialect) {
  turns::StrategyTree& tree = explained.tree;
  const auto fields = [&](JsonWriter& json) {
    dialect.write_result(json);
    json.field("side", tree.side).field("depth", tree.depth).field("complete", tree.is_complete());
    json.key("steps").begin_array();
    for (std::size_t index = 0; index < tree.steps.size(); ++index) {
      write_step(json.begin_object().field("step", index + 1), tree.steps[index], dialect);
      json.field("says", explained.sentences[index]).end_object();
    }
    json.end_array();
  };
  const auto text = [&](const render::Terminal& terminal) {
    return render::paint(dialect.headline, render::Ink::strong, terminal) + '\n' + dialect.preface +
           render::describe(explained.match, tree, explained.sentences, terminal);
  };
  return tell(asking,
              {.fields = fields, .sentence = [&] { return dialect.headline; }, .text = text}, tree);
}

Reply explain_solved(const Asking& asking, const duel::Solution& solution, Budget& budget) {
  const auto& game = std::get<duel::Game>(asking.subject);
  if (solution.gave_up) throw GaveUp(*solution.gave_up);
  Explained explained =
      explain_by(asking, turns::rules_of(game), *turns::values_of(game, budget), budget);
  const std::string race = render::describe_race(game, solution.reason, solution.line, budget);
  const Size size = game.arena.grid.size();
  return tell_explained(
      asking, std::move(explained),
      {.headline = render::headline(game, solution, {}),
       .preface = race.empty() ? "" : race + '\n',
       .write_result = [&](JsonWriter& json) { write_winner(json, solution); },
       .write_move = [&](JsonWriter& json, const auto& to) { json.value(size.cell_at(to[0])); }});
}

Reply explain_duel(const Asking& asking) {
  const auto& game = std::get<duel::Game>(asking.subject);
  require_turns_left(game);
  Budget budget(asking.limits);
  const duel::Solution solution = duel::solve(game, budget);
  try {
    return explain_solved(asking, solution, budget);
  } catch (const GaveUp& gave_up) {
    return tell(asking,
                {.fields = [&](JsonWriter& json) { write_winner(json, solution); },
                 .text = [&](const auto&) { return render::headline(game, solution, {}) + '\n'; },
                 .gave_up = gave_up});
  }
}

Reply explain_pursuit(const Asking& asking) {
  const auto& named = std::get<formats::NamedPursuit>(asking.subject);
  Budget budget(asking.limits);
  Explained explained = explain_by(asking, turns::rules_of(named.game, named.names),
                                   *turns::searched_values_of(named.game, budget), budget);
  const std::optional<turns::Forced> forced = explained.tree.forced;
  return tell_explained(
      asking, std::move(explained),
      {.headline = render::headline(named.game, {forced}),
       .preface = render::describe_rules(named.game),
       .write_result = [&](JsonWriter& json) { write_outcome(json, forced); },
       .write_move = [&](JsonWriter& json, const auto& to) { write_places(json, named, to); }});
}

constexpr std::string_view explain_help = "Show why: the winner's answer to every defence";

Option depth_option() {
  return {.name = "depth",
          .key = "depth",
          .type = Option::Type::count,
          .placeholder = "N",
          .help = "Follow so many of the winner's moves (default: as many as fit a screen)"};
}

}  // namespace

Question duel_explain() {
  return {.game = formats::GameKind::duel,
          .name = "explain",
          .help = explain_help,
          .example = R"(echo '["####F","#C...","M...."], 1, 2' | catmouse duel explain)",
          .options = {depth_option()},
          .subject_of = subject_by<formats::to_duel>,
          .answer = explain_duel};
}

Question pursuit_explain() {
  return {
      .game = formats::GameKind::pursuit,
      .name = "explain",
      .help = explain_help,
      .example = "catmouse pursuit explain --size 3x3 --mouse 1,1 --cat 0,0 --cat 2,2 --depth 3",
      .options = {depth_option()},
      .subject_of = subject_by<formats::to_pursuit>,
      .answer = explain_pursuit};
}

}  // namespace catmouse::questions
