#include "render/hunt_story.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "hunt/settings.hpp"

namespace catmouse::render {
namespace {

std::string_view assurance(const hunt::Solution& solution) {
  if (solution.chase->optimal) return "No plan is better.";
  if (solution.gave_up) return "The search gave up, so this plan is not proved to be the best.";
  return solution.search.starts_with("astar")
             ? "This heuristic may overestimate, so there may be a better plan."
             : "This is the first plan found, so there may be a better one.";
}

}  // namespace

HuntStory::HuntStory(const hunt::Game& game, const hunt::Solution& solution) {
  for (const Cell cat : game.cats) cat_routes.push_back({cat});
  for (const Cell mouse : game.mice) mouse_routes.push_back({mouse});
  const auto note = [&](const std::vector<hunt::MouseMove>& mice) {
    for (std::size_t mouse = 0; mouse < mice.size(); ++mouse) {
      const hunt::MouseMove& move = mice[mouse];
      mouse_routes[mouse].insert(mouse_routes[mouse].end(), move.steps.begin(), move.steps.end());
      eaten.insert(eaten.end(), move.eaten.begin(), move.eaten.end());
      if (move.caught) captures.push_back(*move.cell);
    }
  };

  if (solution.chase) {
    hunt::Match(game).replay(solution.chase->plan, [&](const hunt::Move& move) {
      note(move.mice);
      for (std::size_t cat = 0; cat < move.cats.size(); ++cat)
        cat_routes[cat].push_back(move.cats[cat]);
    });
  } else if (solution.winner == Side::mouse) {
    hunt::State state = hunt::start_of(game);
    while (!hunt::ending(state.world)) note(hunt::move_mice(state.world, state.rules));
  }
}

std::string headline(const hunt::Game& game, const hunt::Solution& solution) {
  if (!solution.winner) return "The search gave up before it could tell who wins.";
  if (!solution.chase) {
    return game.mice.size() == 1
               ? "The mouse wins: no plan catches it before the cheese is gone."
               : "The mice win: no plan catches them all before the cheese is gone.";
  }
  const hunt::Cost cost = solution.chase->cost;
  return fmt::format("{} in {}, with {} of {} eaten. {}",
                     game.cats.size() == 1 ? "The cat wins" : "The cats win",
                     counted(cost.moves, "move"), grouped(cost.cheese_eaten),
                     counted(game.cheeses.size(), "cheese"), assurance(solution));
}

std::string describe_readings(const hunt::Readings& readings) {
  const Settings changed = hunt::changed_readings(readings);
  return changed.empty() ? "" : fmt::format("Readings in force: {}.\n", to_text(changed));
}

std::string describe(const hunt::Capture& capture, const hunt::Move& move) {
  std::vector<std::string> numbers;
  numbers.reserve(capture.mice.size());
  for (const int mouse : capture.mice) numbers.push_back(std::to_string(mouse));
  return fmt::format(
      "{} catches {} on {}", hunt::name_of(Side::cat, capture.cat - 1, move.cats.size()),
      numbers.size() == 1 ? hunt::name_of(Side::mouse, capture.mice.front() - 1, move.mice.size())
                          : "mice " + listed(numbers),
      to_text(capture.cell));
}

}  // namespace catmouse::render
