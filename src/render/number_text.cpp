#include "render/number_text.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "render/pursuit_text.hpp"
#include "render/turns_text.hpp"

namespace catmouse::render {

std::string cats_within(const pursuit::Bounds& bounds) {
  std::string most = counted(bounds.at_most.value(), "cat");
  if (bounds.number()) return most;
  if (bounds.more_than == 0) return "at most " + most;
  return fmt::format("more than {} and at most {}", counted(bounds.more_than, "cat"),
                     grouped(*bounds.at_most));
}

std::string describe_bounds(const pursuit::Game& game, const pursuit::Bounds& bounds,
                            const Terminal& terminal) {
  std::string text =
      paint(fmt::format("This board needs {}.", cats_within(bounds)), Ink::strong, terminal) +
      '\n' + describe_rules(game);
  // That it takes a cat goes without saying.
  if (bounds.more_than > 0) text += bounds.why.lower + '\n';
  return text + bounds.why.upper + '\n';
}

std::string describe_enough(const pursuit::Game& game, int cats, bool caught,
                            const Terminal& terminal) {
  const std::string verdict =
      fmt::format("{} {} {}", counted(cats, "cat"), cats == 1 ? "is" : "are",
                  caught ? "enough." : "too few: the mouse escapes for ever.");
  return paint(verdict, Ink::strong, terminal) + '\n' + describe_rules(game);
}

std::string describe_capture(const formats::NamedPursuit& named, const pursuit::Capture& capture,
                             const Terminal& terminal) {
  turns::Setup setup = turns::Match(turns::rules_of(named.game, named.names)).setup();
  setup.start = {.mouse = -1, .cats = capture.start};
  const std::string start = list_places(setup, capture.start);
  return (capture.rounds == 0 ? fmt::format("A start on {} leaves the mouse no place.\n", start)
                              : fmt::format("From {}, the capture takes {} at most.\n", start,
                                            counted(capture.rounds, "round"))) +
         draw_line(setup, {}, terminal).value_or("");
}

}  // namespace catmouse::render
