#include <fmt/format.h>

#include "questions/pursuit.hpp"
#include "questions/telling.hpp"
#include "render/pursuit_text.hpp"

namespace catmouse::questions {
namespace {

using formats::JsonWriter;
using formats::NamedPursuit;
using render::Terminal;

Reply tell_number_alone(const Asking& asking, const pursuit::Arena& arena,
                        std::optional<int> cats) {
  if (cats) {
    const bool caught = pursuit::can_catch(arena, *cats, asking.limits);
    return tell(asking, {.verdict = enough_cats_verdict(caught)});
  }
  int number = pursuit::number(arena, asking.limits);
  return tell(asking, {.verdict = std::to_string(number)}, number);
}

Reply tell_capture(const Asking& asking, const NamedPursuit& named, std::optional<int> cats) {
  const pursuit::Arena& arena = named.game.arena;
  const auto capture = cats ? pursuit::capture_with(arena, *cats, asking.limits)
                            : pursuit::capture(arena, asking.limits);
  int count = cats ? *cats : static_cast<int>(capture.value().start.size());
  const auto fields = [&](JsonWriter& json) {
    json.field(cats ? "cats" : "number", count).field("caught", capture.has_value());
    if (capture) {
      write_places(json.field("rounds", capture->rounds).key("start"), named, capture->start);
    } else {
      json.field("rounds", nullptr).field("start", nullptr);
    }
  };
  const auto text = [&](const Terminal& terminal) {
    return render::describe_number(named, cats, capture, terminal);
  };
  const std::string verdict =
      cats ? std::string(enough_cats_verdict(capture.has_value())) : std::to_string(count);
  const Telling telling{.fields = fields, .text = text, .verdict = verdict};
  return cats ? tell(asking, telling) : tell(asking, telling, count);
}

Reply tell_what_is_proved(const Asking& asking, const GaveUp& gave_up, std::optional<int> cats) {
  const auto* proved = dynamic_cast<const pursuit::NumberGaveUp*>(&gave_up);
  const int more_than = proved != nullptr ? proved->more_than() : 0;
  const std::optional<int> number = proved != nullptr && !cats ? proved->number() : std::nullopt;
  const auto fields = [&](JsonWriter& json) {
    if (cats) json.field("cats", *cats);
    if (!cats) json.field("number", number).field("more_than", more_than);
    json.field("caught", number ? std::optional(true) : std::nullopt);
    json.field("rounds", nullptr).field("start", nullptr);
  };
  Telling telling{.fields = fields,
                  .text = [&](const Terminal&) { return render::describe_number(gave_up); },
                  .gave_up = gave_up};
  // A verdict has no room for it, so the message says it.
  if (asking.manner.wants.verdict_alone() && more_than > 0) {
    telling.gave_up.emplace(
        gave_up.resource(),
        fmt::format("the number is more than {}, and then {}", more_than, gave_up.what()),
        gave_up.bytes_wanted());
  }
  return tell(asking, telling);
}

Reply number_pursuit(const Asking& asking) {
  const auto& named = std::get<NamedPursuit>(asking.subject);
  const std::optional<int> cats = asking.manner.options.count("cats");
  try {
    return asking.manner.wants.verdict_alone() ? tell_number_alone(asking, named.game.arena, cats)
                                               : tell_capture(asking, named, cats);
  } catch (const GaveUp& gave_up) {
    return tell_what_is_proved(asking, gave_up, cats);
  }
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
          .offers = {.verdict = "Print only each number, or with --cats true or false"},
          .uses_pieces = false,
          .subject_of = subject_by<formats::to_bare_pursuit>,
          .answer = number_pursuit};
}

}  // namespace catmouse::questions
