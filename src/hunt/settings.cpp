#include "hunt/settings.hpp"

#include <utility>

namespace catmouse::hunt {
namespace {

template <auto Field>
BoundSetting<Game> bind_reading(Setting setting) {
  return bind_setting<Game, &Game::readings, Field>(std::move(setting));
}

}  // namespace

const SettingsTable<Game>& settings() {
  static const SettingsTable<Game> table{
      bind_setting<Game, &Game::mouse_speed>({
          .name = "mouse-speed",
          .help = "Steps that a mouse takes a move",
          .most = Game::max_mouse_speed,
          .always_written = true,
      }),
      bind_reading<&Readings::cheese_ties>({
          .name = "cheese-ties",
          .help = "Which of two equally near cheeses a mouse prefers",
          .choices = "south-east|first",
          .otherwise = "a tie goes to the cheese listed first",
      }),
      bind_reading<&Readings::mouse_target>({
          .name = "mouse-target",
          .help = "Whether a mouse picks its cheese at every step, or keeps it until it is gone",
          .choices = "nearest|keep",
          .otherwise = "a mouse keeps its cheese until that is gone",
      }),
      bind_reading<&Readings::mouse_step>({
          .name = "mouse-step",
          .help = "Whether a mouse steps diagonally first, or by the nearest compass bearing",
          .choices = "diagonal|bearing",
          .otherwise = "a mouse steps by compass bearing",
      }),
      bind_reading<&Readings::after_meal>({
          .name = "after-meal",
          .help = "Whether a fast mouse runs on from a cheese, or ends its move there",
          .choices = "run|stop",
          .otherwise = "a mouse ends its move on a cheese",
      }),
      bind_reading<&Readings::capture>({
          .name = "capture",
          .help =
              "Whether a mouse is caught only as it ends its move, or also when a cat lands on it",
          .choices = "end|either",
          .otherwise = "a cat also catches a mouse by landing on it",
      }),
      bind_reading<&Readings::caught_on_cheese>({
          .name = "caught-on-cheese",
          .help = "What becomes of the cheese on which a mouse is caught",
          .choices = "saved|eaten",
          .otherwise = "a mouse caught on a cheese eats it first",
      }),
      bind_reading<&Readings::cat_pass>({
          .name = "cat-pass",
          .help = "Whether a cat may stay",
          .otherwise = "a cat may stay",
      }),
      bind_reading<&Readings::cat_moves>({
          .name = "cat-moves",
          .help = "How a cat moves",
      }),
  };
  return table;
}

std::string spell_readings(const Readings& readings) {
  return to_text(settings().changed({.readings = readings}));
}

}  // namespace catmouse::hunt
