#include "render/hunt_story.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "hunt/settings.hpp"
#include "render/play_text.hpp"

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

HuntStory::HuntStory(const hunt::Game& game, const hunt::Solution& solution)
    : HuntStory(hunt::start_of(game), solution.chase ? solution.chase->plan : hunt::Plan(),
                solution.winner == Side::mouse) {}

HuntStory::HuntStory(const hunt::State& start, const hunt::Plan& plan, bool mice_win) {
  for (const Cell cat : start.cats) cat_routes.push_back({cat});
  for (const std::optional<Cell>& mouse : start.world.mice) {
    mouse_routes.push_back(mouse ? std::vector{*mouse} : std::vector<Cell>());
  }
  const auto note = [&](const std::vector<hunt::MouseMove>& mice) {
    for (std::size_t mouse = 0; mouse < mice.size(); ++mouse) {
      const hunt::MouseMove& move = mice[mouse];
      mouse_routes[mouse].insert(mouse_routes[mouse].end(), move.steps.begin(), move.steps.end());
      eaten.insert(eaten.end(), move.eaten.begin(), move.eaten.end());
      if (move.caught) captures.push_back(*move.cell);
    }
  };

  if (mice_win) {
    hunt::World world = start.world;
    while (!hunt::ending(world)) note(hunt::move_mice(world, start.rules));
    return;
  }
  hunt::Match(start).replay(plan, [&](const hunt::Move& move) {
    note(move.mice);
    for (std::size_t cat = 0; cat < move.cats.size(); ++cat) {
      cat_routes[cat].push_back(move.cats[cat]);
    }
    auto& stops = mouse_stops.emplace_back();
    for (const hunt::MouseMove& mouse : move.mice) {
      if (mouse.cell) stops.push_back(*mouse.cell);
    }
  });
}

std::string name_winner(Side winner, std::size_t cats, std::size_t mice) {
  if (winner == Side::cat) return cats == 1 ? "The cat wins" : "The cats win";
  return mice == 1 ? "The mouse wins" : "The mice win";
}

std::string cost_text(hunt::Cost cost) {
  return fmt::format("{}, with {} eaten", counted(cost.moves, "move"),
                     counted(cost.cheese_eaten, "cheese"));
}

std::string headline(const hunt::Game& game, const hunt::Solution& solution) {
  if (!solution.winner) return "The search gave up before it could tell who wins.";
  const std::string winner = name_winner(*solution.winner, game.cats.size(), game.mice.size());
  if (!solution.chase) {
    return fmt::format("{}: no plan catches {} before the cheese is gone.", winner,
                       game.mice.size() == 1 ? "it" : "them all");
  }
  const hunt::Cost cost = solution.chase->cost;
  return fmt::format("{} in {}, with {} of {} eaten. {}", winner, counted(cost.moves, "move"),
                     grouped(cost.cheese_eaten), counted(game.cheeses.size(), "cheese"),
                     assurance(solution));
}

std::string describe_readings(const hunt::Readings& readings) {
  if (readings == hunt::Readings()) return "";
  return fmt::format("Readings in force: {}.\n", hunt::spell_readings(readings));
}

std::string describe_capture(const hunt::Capture& capture, const hunt::Move& move) {
  std::vector<std::string> numbers;
  numbers.reserve(capture.mice.size());
  for (const int mouse : capture.mice) numbers.push_back(std::to_string(mouse));
  return fmt::format(
      "{} catches {} on {}", hunt::name_of(Side::cat, capture.cat - 1, move.cats.size()),
      numbers.size() == 1 ? hunt::name_of(Side::mouse, capture.mice.front() - 1, move.mice.size())
                          : "mice " + listed(numbers),
      to_text(capture.cell));
}

std::string events_of(const hunt::Move& move) {
  std::vector<std::string> events;
  for (std::size_t mouse = 0; mouse < move.mice.size(); ++mouse) {
    for (const Cell cheese : move.mice[mouse].eaten) {
      events.push_back(fmt::format(
          "{} eats {}", hunt::name_of(Side::mouse, mouse, move.mice.size()), to_text(cheese)));
    }
  }
  // A cat that lands on a mouse catches it before any mouse eats.
  std::ptrdiff_t early = 0;
  for (const hunt::Capture& capture : hunt::captures_of(move)) {
    const bool landed_on = move.mice[capture.mice.front() - 1].steps.empty();
    events.insert(landed_on ? events.begin() + early++ : events.end(),
                  describe_capture(capture, move));
  }
  return fmt::to_string(fmt::join(events, "; "));
}

std::string describe(const hunt::Move& move) {
  std::string text = fmt::format("the {} to {}", move.cats.size() == 1 ? "cat goes" : "cats go",
                                 list_cells(move.cats));
  for (std::size_t index = 0; index < move.mice.size(); ++index) {
    if (move.mice[index].steps.empty()) continue;
    text += fmt::format("; {} goes to {}", hunt::name_of(Side::mouse, index, move.mice.size()),
                        to_text(move.mice[index].steps.back()));
  }
  const std::string events = events_of(move);
  return events.empty() ? text : fmt::format("{}; {}", text, events);
}

}  // namespace catmouse::render
