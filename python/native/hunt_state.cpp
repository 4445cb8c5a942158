#include <fmt/format.h>

#include <functional>
#include <tuple>

#include "boards.hpp"
#include "core/hash.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "games.hpp"
#include "hunt/rules.hpp"
#include "hunt/settings.hpp"
#include "leaving.hpp"
#include "render/hunt_svg.hpp"

namespace catmouse::python {
namespace {

using hunt::State;

std::vector<std::optional<Cell>> optional_cells_of(nb::handle pairs, std::string_view what) {
  std::vector<std::optional<Cell>> cells;
  for (const nb::handle pair : items_of(pairs, what, "a list of cells")) {
    cells.push_back(pair.is_none() ? std::nullopt
                                   : std::optional(cell_of(pair, fmt::format("each of {}", what))));
  }
  return cells;
}

State make_hunt(nb::handle source, const nb::dict& given) {
  Keywords keywords(given);
  Draft draft = draft_of(source, formats::GameKind::hunt, keywords);
  auto& [mice, cats, food] = draft.board.pieces;
  if (const nb::handle cells = keywords.take("cats")) cats = cells_of(cells, "cats");
  if (const nb::handle cells = keywords.take("mice")) mice = cells_of(cells, "mice");
  if (const nb::handle cells = keywords.take("cheeses")) food = cells_of(cells, "cheeses");
  keywords.finish();
  return hunt::start_of(game_from(std::move(draft), formats::to_hunt));
}

Draft draft_of_hunt(const State& state) {
  const hunt::Game game = hunt::game_at(state);
  return {{.grid = Grid(game.size),
           .pieces = {game.mice, game.cats, game.cheeses},
           .settings = hunt::settings().in_force(game)}};
}

State make_state(nb::handle size, nb::handle cats, nb::handle mice, nb::handle cheeses,
                 nb::handle targets, const nb::dict& settings) {
  Keywords keywords(settings);
  const hunt::Game rules =
      hunt::settings().blank_game(keywords.take_settings(hunt::settings().all()));
  keywords.finish();
  State state{size_of(size),
              {rules.mouse_speed, rules.readings},
              cells_of(cats, "cats"),
              {optional_cells_of(mice, "mice"), cells_of(cheeses, "cheeses")}};
  if (!targets.is_none()) {
    state.world.targets = optional_cells_of(targets, "targets");
  } else if (rules.readings.mouse_target == hunt::MouseTarget::keep) {
    state.world.targets.resize(state.world.mice.size());
  }
  hunt::require_valid(state);
  return state;
}

nb::dict settings_of_state(const State& state) {
  return to_python(hunt::settings().in_force(hunt::game_at(state)));
}

nb::dict stated_settings(const State& state) {
  return to_python(hunt::settings().changed(hunt::game_at(state)));
}

nb::tuple state_parts(const State& state) {
  const auto& [mice, cheeses, targets] = state.world;
  return nb::make_tuple(to_python(state.size), to_tuple(state.cats), to_tuple(mice),
                        to_tuple(cheeses), to_tuple(targets), stated_settings(state));
}

nb::object free_mice(const hunt::World& world) {
  nb::object cells = checked(PyTuple_New(hunt::free_mouse_count(world)));
  Py_ssize_t index = 0;
  for (const std::optional<Cell>& mouse : world.mice) {
    if (mouse) PyTuple_SetItem(cells.ptr(), index++, to_python(*mouse).release().ptr());
  }
  return cells;
}

nb::list joint_moves(const State& state) {
  if (hunt::ending(state.world)) return {};
  nb::list choices;
  double count = 1;
  for (const Cell cat : state.cats) {
    const std::vector<Cell> cells = hunt::legal_moves(state.size, state.rules.readings, cat);
    count *= static_cast<double>(cells.size());
    choices.append(to_tuple(cells));
  }
  LongList moves(count, state.cats.size());
  for (const nb::handle move : nb::module_::import_("itertools").attr("product")(*choices)) {
    moves.append(move);
  }
  return moves.take();
}

nb::list forecast(const State& state, nb::handle moves) {
  const std::uint64_t most = moves.is_none() ? UINT64_MAX : count_of(moves, "moves");
  hunt::World world = state.world;
  LongList cells(0, world.mice.size());
  for (std::uint64_t move = 0; move < most && !hunt::ending(world); ++move) {
    hunt::move_mice(world, state.rules);
    cells.append(free_mice(world));
  }
  return cells.take();
}

std::size_t hash_state(const State& state) {
  std::uint64_t hash = state.world.cheeses.size();
  const auto add = [&](Cell cell) { hash = Hash()(std::pair(hash, cell)); };
  for (const Cell cat : state.cats) add(cat);
  for (const std::optional<Cell>& mouse : state.world.mice) add(mouse.value_or(Cell{-1, -1}));
  for (const Cell cheese : state.world.cheeses) add(cheese);
  return hash;
}

/// Any order will do for a heap's ties, so long as only equal states are level.
int compare_states(const State& one, const State& other) {
  const auto pieces = [](const State& state) {
    const auto& [mice, cheeses, targets] = state.world;
    return std::tie(state.cats, mice, cheeses, targets, state.size, state.rules.mouse_speed);
  };
  if (pieces(one) != pieces(other)) return pieces(one) < pieces(other) ? -1 : 1;
  if (one.rules == other.rules) return 0;
  return hunt::spell_readings(one.rules.readings)
      .compare(hunt::spell_readings(other.rules.readings));
}

template <typename Holds>
void bind_comparison(nb::class_<State>& type, const char* name) {
  type.def(
      name,
      [](const State& one, const State& other) { return Holds()(compare_states(one, other), 0); },
      nb::is_operator());
}

std::string chase_svg(const State& state, nb::handle moves, bool mice_win,
                      std::string_view caption) {
  return render::to_svg(state, render::HuntStory(state, plan_of(moves), mice_win), caption);
}

/// It is shortened as the games' and the results' are.
nb::object state_repr(const State& state) {
  nb::dict fields;
  fields["size"] = to_python(state.size);
  fields["cats"] = to_tuple(state.cats);
  fields["mice"] = to_tuple(state.world.mice);
  fields["cheeses"] = to_tuple(state.world.cheeses);
  if (!state.world.targets.empty()) fields["targets"] = to_tuple(state.world.targets);
  fields.update(stated_settings(state));
  return call(nb::module_::import_("catmouse._base").attr("short_repr"), nb::str("hunt.State"),
              fields);
}

void bind_state_values(nb::class_<State>& type) {
  type.def_prop_ro(
          "size", [](const State& state) { return to_python(state.size); }, "(rows, cols)")
      .def_prop_ro(
          "cats", [](const State& state) { return to_tuple(state.cats); }, "The cats' cells.")
      .def_prop_ro(
          "mice", [](const State& state) { return free_mice(state.world); },
          "The cells of the mice that are still free.")
      .def_prop_ro(
          "all_mice", [](const State& state) { return to_tuple(state.world.mice); },
          "Every mouse's cell, or None for one that has been caught.")
      .def_prop_ro(
          "cheeses", [](const State& state) { return to_tuple(state.world.cheeses); },
          "The cheese that is left.")
      .def_prop_ro(
          "targets", [](const State& state) { return to_tuple(state.world.targets); },
          "Under mouse_target='keep', the cheese that each of all_mice is making for.")
      .def_prop_ro("mouse_speed", [](const State& state) { return state.rules.mouse_speed; })
      .def_prop_ro("settings", settings_of_state, "Every setting, by its keyword.")
      .def_prop_ro(
          "winner", [](const State& state) { return to_python(hunt::ending(state.world)); },
          "'cat' or 'mouse' if the game has ended, or else None.")
      .def_prop_ro("_stated", stated_settings);
}

void bind_state_play(nb::class_<State>& type) {
  using namespace nb::literals;
  type.def("legal_moves", joint_moves, "Every move, as a tuple with a cell for each cat.")
      .def(
          "cat_moves",
          [](const State& state, nb::handle cat) {
            return nb::list(to_tuple(hunt::legal_moves(state, count_of(cat, "a cat's index"))));
          },
          "cat"_a, "Where the cat with that index, from 0, may go.")
      .def(
          "after",
          [](const State& state, nb::handle move) {
            return hunt::next_state(state, cells_of(move, "a move"));
          },
          "move"_a.none(), "The state after the cats go to these cells and the mice reply.")
      .def("forecast", forecast, "moves"_a = nb::none(),
           "The free mice's cells after each coming move, if none is caught.");
}

}  // namespace

hunt::Plan plan_of(nb::handle moves) {
  hunt::Plan plan;
  for (const nb::handle move : items_of(moves, "a plan", "a list of moves")) {
    plan.push_back(cells_of(move, "a move"));
  }
  return plan;
}

void bind_hunt_state(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<State> type(module, "State", "A hunt between two moves. It never changes.");
  type.attr("__module__") = "catmouse.hunt";
  bind_state_values(type);
  bind_state_play(type);
  bind_comparison<std::less<>>(type, "__lt__");
  bind_comparison<std::less_equal<>>(type, "__le__");
  bind_comparison<std::greater<>>(type, "__gt__");
  bind_comparison<std::greater_equal<>>(type, "__ge__");
  type.def(
          "__init__",
          [](State* state, nb::handle size, nb::handle cats, nb::handle mice, nb::handle cheeses,
             nb::handle targets, const nb::kwargs& settings) {
            new (state) State(make_state(size, cats, mice, cheeses, targets, settings));
          },
          "size"_a, "cats"_a, "mice"_a, "cheeses"_a, "targets"_a = nb::none(), "settings"_a)
      .def(
          "__eq__", [](const State& one, const State& other) { return one == other; },
          nb::is_operator())
      .def("__hash__", hash_state)
      .def("__reduce_ex__", reduce_for_any_protocol)
      .def("__getstate__", state_parts)
      .def("__setstate__",
           [](State& state, const nb::tuple& parts) {
             new (&state) State(
                 make_state(parts[0], parts[1], parts[2], parts[3], parts[4], nb::dict(parts[5])));
           })
      .def("__repr__", state_repr)
      .def(
          "to_svg", [](const State& state) { return chase_svg(state, nb::tuple(), false, ""); },
          "The board as an SVG document.");
  type.attr("_repr_svg_") = type.attr("to_svg");
  module.def("make_hunt", make_hunt, "source"_a.none(), "keywords"_a);
  module.def("hunt_draft", draft_of_hunt);
  module.def("hunt_text",
             [](const State& state) { return formats::to_board_text(hunt::game_at(state)); });
  module.def("hunt_json",
             [](const State& state) { return formats::to_board_json(hunt::game_at(state)); });
  module.def("chase_svg", chase_svg);
}

}  // namespace catmouse::python
