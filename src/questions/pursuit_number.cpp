#include <fmt/format.h>

#include "pursuit/number.hpp"
#include "questions/proving.hpp"
#include "questions/pursuit.hpp"
#include "questions/telling.hpp"
#include "render/number_text.hpp"

namespace catmouse::questions {
namespace {

using formats::JsonWriter;
using formats::NamedPursuit;
using pursuit::NumberAnswer;
using render::Terminal;

/// All of the text that comes before the rounds.
std::string text_before_rounds(const Asking& asking, const NumberAnswer& answer,
                               const Terminal& terminal) {
  const pursuit::Game& game = std::get<NamedPursuit>(asking.subject).game;
  return asking.manner.options.count("cats")
             ? render::describe_enough(game, answer.cats, answer.caught, terminal)
             : render::describe_bounds(game, {answer.cats - 1, answer.cats, answer.why}, terminal);
}

Reply tell_number(const Asking& asking, const NumberAnswer& answer, bool counts_given) {
  const auto& named = std::get<NamedPursuit>(asking.subject);
  const std::optional<pursuit::Capture>& capture = answer.capture;
  const auto fields = [&](JsonWriter& json) {
    json.field(counts_given ? "cats" : "number", answer.cats).field("caught", answer.caught);
    if (capture) {
      write_places(json.field("rounds", capture->rounds).key("start"), named, capture->start);
    } else {
      json.field("rounds", nullptr).field("start", nullptr);
    }
    if (!counts_given) write_why(json, answer.why);
  };
  const auto text = [&](const Terminal& terminal) {
    return text_before_rounds(asking, answer, terminal) +
           (capture ? render::describe_capture(named, *capture, terminal) : "");
  };
  int number = answer.cats;
  const std::string verdict =
      counts_given ? std::string(enough_cats_verdict(answer.caught)) : std::to_string(number);
  Telling telling{.fields = fields, .text = text, .verdict = verdict};
  if (capture) telling.start = capture->start;
  return counts_given ? tell(asking, telling) : tell(asking, telling, number);
}

Reply tell_what_is_proved(const Asking& asking, const pursuit::NumberGaveUp& gave_up,
                          std::optional<int> cats) {
  const pursuit::Bounds& bounds = gave_up.bounds();
  const std::optional<int> asked = cats ? cats : bounds.number();
  const bool caught = asked && bounds.at_most && *bounds.at_most <= *asked;
  const auto fields = [&](JsonWriter& json) {
    json.field(cats ? "cats" : "number", asked);
    json.field("more_than", bounds.more_than).field("at_most", bounds.at_most);
    json.field("caught", caught ? std::optional(true) : std::nullopt);
    json.field("rounds", nullptr).field("start", nullptr);
    if (bounds.at_most) write_why(json, bounds.why);
  };
  const auto text = [&](const Terminal& terminal) {
    if (caught) {
      return text_before_rounds(asking, {*asked, true, bounds.why}, terminal) +
             "In how many rounds is not known.\n";
    }
    const pursuit::Game& game = std::get<NamedPursuit>(asking.subject).game;
    return bounds.at_most ? render::describe_bounds(game, bounds, terminal) : "";
  };
  Telling telling{.fields = fields, .text = text, .gave_up = gave_up};
  // A verdict has no room for it, so the message says it.
  if (asking.manner.wants.verdict_alone() && bounds.at_most) {
    telling.gave_up.emplace(
        gave_up.resource(),
        fmt::format("the board needs {}, but {}", render::cats_within(bounds), gave_up.what()),
        gave_up.bytes_wanted());
  }
  return tell(asking, telling);
}

Reply number_pursuit(const Asking& asking) {
  const pursuit::Arena& arena = std::get<NamedPursuit>(asking.subject).game.arena;
  const std::optional<int> cats = asking.manner.options.count("cats");
  const Wants& wants = asking.manner.wants;
  const auto foretell = [&](const NumberAnswer& answer) {
    if (!wants.text || !asking.foretell) return;
    asking.foretell(text_before_rounds(asking, answer, asking.manner.terminal));
  };
  try {
    const pursuit::NumberQuestion question{.cats = cats, .rounds = !wants.verdict_alone()};
    return tell_number(asking, pursuit::answer_number(arena, question, asking.limits, foretell),
                       cats.has_value());
  } catch (const pursuit::NumberGaveUp& gave_up) {
    return tell_what_is_proved(asking, gave_up, cats);
  }
}

void require_number_to_prove(const Manner& manner) {
  if (!manner.wants.proof || !manner.options.count("cats")) return;
  throw InputError("--proof proves the number, so it cannot be used with --cats");
}

}  // namespace

Question pursuit_number() {
  return {.game = formats::GameKind::pursuit,
          .name = "number",
          .help = "Find the fewest cats that can catch the mouse",
          .example =
              "catmouse pursuit number --size 7x8\n"
              "nauty-geng -c 8 | catmouse pursuit number --tally",
          .options = {{.name = "cats",
                       .key = "catcount",
                       .type = Option::Type::count,
                       .placeholder = "K",
                       .help = "Ask only whether this many cats are enough"}},
          .offers = {.verdict = "Print only each number, or with --cats true or false",
                     .proof = proof_help},
          .uses_pieces = false,
          .subject_of = subject_by<formats::to_bare_pursuit>,
          .require_fit = require_number_to_prove,
          .answer = number_pursuit};
}

}  // namespace catmouse::questions
