
#include <array>
#include <memory>

#include "arrays.hpp"
#include "asking.hpp"
#include "boards.hpp"
#include "core/hash.hpp"
#include "duel/mouse_sweep.hpp"
#include "duel/rules.hpp"
#include "duel/settings.hpp"
#include "duel/tables.hpp"
#include "duel/word_jump.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/boards/games.hpp"
#include "formats/boards/puzzle_writer.hpp"
#include "games.hpp"
#include "lab/duel_filter.hpp"
#include "lab/long_wins.hpp"
#include "leaving.hpp"
#include "render/duel_image.hpp"
#include "render/heat_map.hpp"
#include "running.hpp"
#include "turns/match.hpp"

namespace catmouse::python {
namespace {

Draft duel_draft(nb::handle source, Keywords& keywords) {
  Draft draft = draft_of(source, formats::GameKind::duel, keywords);
  auto& [mice, cats, food] = draft.board.pieces;
  if (const nb::handle cell = keywords.take("mouse")) mice = {cell_of(cell, "mouse")};
  if (const nb::handle cell = keywords.take("cat")) cats = {cell_of(cell, "cat")};
  if (const nb::handle cell = keywords.take("food")) food = {cell_of(cell, "food")};
  return draft;
}

duel::Game make_duel(nb::handle source, const nb::dict& given) {
  Keywords keywords(given);
  Draft draft = duel_draft(source, keywords);
  keywords.finish();
  return game_from(std::move(draft), formats::to_duel);
}

/// For a survey or a table, which need no players. They are put on the food.
duel::Game make_arena(nb::handle source, const nb::dict& given) {
  Keywords keywords(given);
  Draft draft = duel_draft(source, keywords);
  keywords.finish();
  auto [arena, to_move] = game_from(std::move(draft), formats::to_survey_input);
  const Cell food = arena.food;
  return {std::move(arena), {food, food, to_move}};
}

Draft draft_of_duel(const duel::Game& game) {
  return {{.grid = game.arena.grid,
           .pieces = {{game.start.mouse}, {game.start.cat}, {game.arena.food}},
           .settings = duel::settings().in_force(game)}};
}

// Play can use up the turn limit. No board can state a limit of 0, and no solver takes one.

bool is_out_of_turns(const duel::Game& game) { return game.arena.turn_limit == 0; }

std::optional<Side> winner_of_duel(const duel::Game& game) {
  if (const auto ended = duel::ending(game.arena, game.start)) return ended;
  return is_out_of_turns(game) ? std::optional(Side::cat) : std::nullopt;
}

duel::Game duel_after(const duel::Game& game, nb::handle to) {
  if (is_out_of_turns(game)) throw InputError("the game is over");
  turns::Match match(turns::rules_of(game));
  const Cell cell = cell_of(to, "a move");
  match.move_piece(match.setup().place_at({cell.row, cell.col}));
  duel::Game rest = turns::remainder(game, match);
  if (is_out_of_turns(rest) && duel::ending(rest.arena, rest.start)) rest.arena.turn_limit = 1;
  return rest;
}

nb::tuple duel_state(const duel::Game& game) {
  nb::dict keywords = to_python(duel::settings().in_force(game));
  if (is_out_of_turns(game)) keywords["turn_limit"] = 1;
  keywords["mouse"] = to_python(game.start.mouse);
  keywords["cat"] = to_python(game.start.cat);
  keywords["food"] = to_python(game.arena.food);
  return nb::make_tuple(formats::rows_of(game.arena.grid), keywords, is_out_of_turns(game));
}

void restore_duel(duel::Game& game, const nb::tuple& state) {
  new (&game) duel::Game(make_duel(state[0], nb::dict(state[1])));
  if (nb::cast<bool>(state[2])) game.arena.turn_limit = 0;
}

/// Solving a board of one word takes less time than letting go of the lock does.
bool is_trifling(const duel::Game& game) { return duel::fits_one_word(game.arena.grid.size()); }

bool verdict(const duel::Game& game, const Limits& limits) {
  if (is_out_of_turns(game)) return false;
  const auto work = [&](const Limits& given) { return duel::mouse_wins(game, given); };
  return is_trifling(game) ? work(limits) : unlocked(limits, work);
}

bool verdict_of_board(nb::handle source, const nb::dict& given) {
  Keywords keywords(given);
  Draft draft = duel_draft(source, keywords);
  const Limits limits = keywords.take_limits();
  keywords.finish();
  return verdict(game_from(std::move(draft), formats::to_duel), limits);
}

Report ask_duel(const duel::Game& game, std::string_view name, const nb::dict& keywords) {
  const Inquiry inquiry(formats::GameKind::duel, name, keywords);
  const bool at_once = name == "solve" && is_trifling(game);
  return inquiry.report(at_once ? inquiry.ask_at_once(game) : inquiry.ask_unlocked(game));
}

std::pair<Report, std::string> describe_duel(const duel::Game& game, std::string_view name,
                                             const nb::dict& keywords) {
  return Inquiry(formats::GameKind::duel, name, keywords).describe(game);
}

/// The report, and the arrays unless it gave up.
nb::tuple duel_survey(const duel::Game& game, const nb::dict& keywords) {
  const duel::Arena& arena = game.arena;
  const Inquiry inquiry(formats::GameKind::duel, "survey", keywords);
  questions::Reply reply = inquiry.ask_unlocked(formats::SurveyInput{arena, game.start.to_move});
  if (reply.gave_up)
    return nb::make_tuple(inquiry.report(std::move(reply)), nb::none(), nb::none());
  auto wins = std::move(std::any_cast<duel::Survey&>(reply.result).wins_by_mouse_cell);
  const std::size_t rows = arena.grid.size().rows;
  const std::size_t cols = arena.grid.size().cols;
  const nb::object shares = to_array(render::shares_won(arena, wins), {rows, cols});
  return nb::make_tuple(inquiry.report(std::move(reply)), to_array(std::move(wins), {rows, cols}),
                        shares);
}

/// The mouse's and then the cat's. They are refused before they are allocated.
std::array<std::vector<int>, 2> forced_turns(const duel::Game& game, const Limits& limits) {
  const Grid& grid = game.arena.grid;
  const std::uint64_t cells = grid.size().cell_count();
  const std::uint64_t bytes = 2 * sizeof(int) * cells * cells;
  Budget budget(limits);
  // The cat's sweep keeps two sets for each cell.
  budget.require_room(bytes + 2 * duel::MouseSweep::table_bytes(grid.size(), floor_count(grid)));
  const MemoryClaim memory(budget, bytes);
  std::array<std::vector<int>, 2> tables;
  for (const Side winner : {Side::mouse, Side::cat}) {
    std::vector<int>& turns = tables[winner == Side::cat ? 1 : 0];
    turns.reserve(cells * cells);
    // Touching gigabytes for the first time takes long enough to need watching.
    for (; turns.size() < cells * cells; budget.check()) turns.resize(turns.size() + cells);
    duel::write_forced_turns(game.arena, winner, game.start.to_move, turns, budget);
  }
  return tables;
}

nb::tuple duel_table(const duel::Game& game, const nb::dict& limits) {
  auto [mouse, cat] =
      unlocked(limits_of(limits), [&](const Limits& given) { return forced_turns(game, given); });
  const std::size_t rows = game.arena.grid.size().rows;
  const std::size_t cols = game.arena.grid.size().cols;
  return nb::make_tuple(to_array(std::move(mouse), {rows, cols, rows, cols}),
                        to_array(std::move(cat), {rows, cols, rows, cols}));
}

std::string duel_svg(const duel::Game& game, nb::handle stops, std::string_view caption) {
  std::vector<duel::Move> line;
  Side by = game.start.to_move;
  for (const Cell to : cells_of(stops, "a line")) {
    line.push_back({std::exchange(by, opponent(by)), to});
  }
  return render::line_svg(game, line, caption);
}

std::string wins_svg(const duel::Game& game, const std::vector<std::uint32_t>& wins,
                     std::string_view caption) {
  return render::heat_map_svg(game.arena, wins, caption);
}

lab::DuelRecipe take_duel_recipe(Keywords& keywords) {
  lab::DuelRecipe recipe{.settings = keywords.take_settings(duel::settings().all())};
  if (const nb::handle size = keywords.take("size")) recipe.size = size_of(size);
  if (const nb::handle walls = keywords.take("walls")) recipe.walls = real_of(walls, "walls");
  lab::require_valid(recipe);
  return recipe;
}

lab::DuelFilter take_filter(Keywords& keywords) {
  lab::DuelFilter filter;
  if (const nb::handle winner = keywords.take("winner")) {
    const std::string_view side = text_of(winner, "winner");
    if (side != "mouse" && side != "cat") throw InputError("winner must be 'mouse' or 'cat'");
    filter.winner = side == "mouse" ? Side::mouse : Side::cat;
  }
  if (const nb::handle turns = keywords.take("min_turns")) {
    if (filter.winner == Side::cat) throw InputError("min_turns keeps only the mouse's wins");
    filter.min_turns = integer_of(turns, "min_turns");
  }
  if (const nb::handle most = keywords.take("max_tries")) {
    filter.max_tries = count_of(most, "max_tries", 1);
  }
  return filter;
}

std::vector<duel::Game> generate_duels(nb::handle count, nb::handle seed, const nb::dict& given) {
  Keywords keywords(given);
  const lab::DuelRecipe recipe = take_duel_recipe(keywords);
  const lab::DuelFilter filter = take_filter(keywords);
  const Limits limits = keywords.take_limits();
  keywords.finish();
  return unlocked(limits, [&, wanted = count_of(count, "count"),
                           number = count_of(seed, "seed")](const Limits& watched) {
    // A game is held in the vector, and then in two Python objects.
    const double bytes_each = 2.0 * sizeof(duel::Game) + 256 + recipe.size.cell_count() / 8.0;
    require_room(watched, static_cast<double>(wanted) * bytes_each);
    std::vector<duel::Game> games;
    games.reserve(wanted);
    lab::deal_duels(recipe, number, wanted, filter, watched, [&](const duel::Game& game) {
      if (watched.cancelled && watched.cancelled()) throw Cancelled();
      games.push_back(game);
    });
    return games;
  });
}

duel::Game longest_duel(nb::handle seed, const nb::dict& given) {
  Keywords keywords(given);
  const lab::DuelRecipe recipe = take_duel_recipe(keywords);
  const nb::handle steps = keywords.take("iterations");
  const auto iterations =
      steps ? count_of(steps, "iterations", 1) : lab::default_iterations(recipe);
  const Limits limits = keywords.take_limits();
  keywords.finish();
  const lab::LongWin best =
      unlocked(limits, [&, number = count_of(seed, "seed")](const Limits& run) {
        return lab::find_long_win(recipe, number, iterations, run);
      });
  if (best.game) return *best.game;
  throw best.gave_up.value_or(GaveUp(Resource::nodes, "the mouse won on no board that was tried"));
}

/// Each game, with its line of JSON.
nb::list duel_puzzles(nb::handle count, nb::handle seed, const nb::dict& given) {
  Keywords keywords(given);
  const lab::DuelRecipe recipe = take_duel_recipe(keywords);
  const Limits limits = keywords.take_limits();
  keywords.finish();
  const std::vector<lab::Puzzle> pack = unlocked(
      limits, [&, wanted = count_of(count, "count"), number = count_of(seed, "seed")](
                  const Limits& run) { return lab::make_puzzles(recipe, number, wanted, run); });
  nb::list puzzles;
  for (const lab::Puzzle& puzzle : pack) {
    puzzles.append(nb::make_tuple(puzzle.game, formats::to_puzzle_json(puzzle)));
  }
  return puzzles;
}

nb::list duel_moves(const duel::Game& game) {
  nb::list moves;
  if (winner_of_duel(game)) return moves;
  for (const Cell to : duel::legal_moves(game.arena, game.start)) moves.append(to_python(to));
  return moves;
}

std::size_t hash_duel(const duel::Game& game) {
  const auto& [mouse, cat, to_move] = game.start;
  const std::pair turn(to_move, game.arena.turn_limit.value_or(-1));
  return Hash()(std::pair(std::array{mouse, cat, game.arena.food}, turn));
}

}  // namespace

void bind_duel(nb::module_& module) {
  using namespace nb::literals;
  using duel::Game;
  nb::class_<Game>(module, "Duel")
      .def_prop_ro("size", [](const Game& game) { return to_python(game.arena.grid.size()); })
      .def_prop_ro("grid", [](const Game& game) { return formats::rows_of(game.arena.grid); })
      .def_prop_ro("mouse", [](const Game& game) { return to_python(game.start.mouse); })
      .def_prop_ro("cat", [](const Game& game) { return to_python(game.start.cat); })
      .def_prop_ro("food", [](const Game& game) { return to_python(game.arena.food); })
      .def_prop_ro("to_move", [](const Game& game) { return to_text(game.start.to_move); })
      .def_prop_ro("winner", [](const Game& game) { return to_python(winner_of_duel(game)); })
      .def_prop_ro("settings",
                   [](const Game& game) { return to_python(duel::settings().in_force(game)); })
      .def_prop_ro("stated",
                   [](const Game& game) { return to_python(duel::settings().changed(game)); })
      .def("draft", draft_of_duel)
      .def("legal_moves", duel_moves)
      .def("after", duel_after, "to"_a.none())
      .def("to_text", [](const Game& game) { return formats::to_board_text(game); })
      .def("to_json", [](const Game& game) { return formats::to_board_json(game); })
      .def("to_svg", duel_svg)
      .def("wins_svg", wins_svg)
      .def("mouse_wins", [](const Game& game) { return verdict(game, {}); })
      .def("ask", ask_duel)
      .def("describe", describe_duel)
      .def("survey", duel_survey)
      .def("table", duel_table)
      .def(
          "__eq__", [](const Game& one, const Game& other) { return one == other; },
          nb::is_operator())
      .def("__hash__", hash_duel)
      .def("__reduce_ex__", reduce_for_any_protocol)
      .def("__getstate__", duel_state)
      .def("__setstate__", restore_duel);
  module.def("make_duel", make_duel, "source"_a.none(), "keywords"_a);
  module.def("make_arena", make_arena, "source"_a.none(), "keywords"_a);
  module.def("mouse_wins", verdict_of_board, "source"_a.none(), "keywords"_a);
  module.def("generate_duels", generate_duels);
  module.def("duel_puzzles", duel_puzzles);
  module.def("longest_duel", longest_duel);
}

}  // namespace catmouse::python
