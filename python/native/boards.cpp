#include "boards.hpp"

#include "core/text.hpp"
#include "formats/boards/board_reader.hpp"
#include "formats/boards/games.hpp"
#include "formats/boards/grid_builder.hpp"
#include "formats/boards/reading_options.hpp"
#include "formats/boards/setting_values.hpp"
#include "leaving.hpp"
#include "pursuit/settings.hpp"

namespace catmouse::python {
namespace {

formats::Board board_of_rows(nb::handle rows) {
  formats::GridBuilder builder;
  for (const nb::handle row : nb::borrow<nb::list>(rows)) builder.add_row(text_of(row, "a row"));
  formats::Board board;
  builder.finish(board);
  return board;
}

/// With none for `directed` it is an edge list, which goes both ways unless that is set.
Draft draft_of_graph(const nb::list& lists, std::vector<std::string> names,
                     std::optional<bool> directed) {
  formats::require_room_for_vertices(lists.size());
  formats::WrittenGraph graph{
      .vertices = static_cast<int>(lists.size()),
      .kind = directed ? std::optional(Graph::Edges::one_way) : std::nullopt,
      .names = std::move(names)};
  for (int from = 0; from < graph.vertices; ++from) {
    check_signals();
    for (const nb::handle to : items_of(lists[from], "a vertex's neighbours", "a list")) {
      graph.add({from, integer_of(to, "a neighbour")});
    }
  }
  Draft draft{{.graph = std::move(graph)}};
  if (directed == true) draft.board.settings = pursuit::settings().with({{"directed", true}});
  return draft;
}

/// The game that the board must be, once the keywords are laid over it.
std::string_view evident_game(const Draft& draft, const nb::dict& given) {
  formats::Board board = draft.board;
  for (const formats::GameKind game : formats::game_kinds) {
    board.settings.set_all(Keywords(given).take_settings(formats::settings_of(game)));
  }
  if (const auto game = formats::evident_game(board)) return formats::name_of(*game);
  throw InputError(
      "this could be a hunt, or a duel with no jumps; give game, or the jumps, by keyword",
      {draft.file, board.line});
}

std::optional<formats::GameKind> game_named(const std::optional<std::string>& name) {
  Settings stated;
  if (name) formats::add_setting(stated, formats::game_setting(), *name);
  return formats::stated_game(stated);
}

void read_boards(const nb::object& stream, const std::string& file,
                 const std::optional<std::string>& game, const nb::dict& given,
                 const nb::callable& warn, const nb::callable& take) {
  formats::ReaderOptions options{.file = file, .game = game_named(game)};
  options.warn = [&](const Warning& warning) {
    call(warn, to_python(located(warning.once ? Place{file} : warning.place, warning.message)));
  };
  Keywords keywords(given);
  for (const formats::ReadingOption& option : formats::reading_options()) {
    const nb::handle value = keywords.take(option.name);
    if (!value) continue;
    const bool is_truth = PyBool_Check(value.ptr());
    option.apply(is_truth ? to_text(SettingValue(truth_of(value, option.name)))
                          : std::string(text_of(value, option.name)),
                 options);
  }
  options.limits = keywords.take_search_limits();
  if (options.limits.memory_bytes)
    options.memory = formats::ReadingMemory(*options.limits.memory_bytes);
  keywords.finish();
  formats::BoardReader reader(bytes_from(stream), options);
  while (std::optional<formats::Board> board = reader.next()) {
    call(take, nb::cast(Draft{*std::move(board), file}));
  }
}

}  // namespace

formats::ByteSource bytes_from(nb::handle stream) {
  return [stream](std::span<char> buffer) {
    check_signals();
    const nb::bytes bytes(call(stream.attr("read"), nb::cast(buffer.size())));
    return std::string_view(bytes.c_str(), bytes.size()).copy(buffer.data(), buffer.size());
  };
}

Draft draft_of(nb::handle source, formats::GameKind game, Keywords& keywords) {
  Settings settings = keywords.take_settings(formats::settings_of(game));
  const nb::handle size = keywords.take("size");
  if (source.is_none() != size.is_valid()) {
    throw nb::type_error(size ? "give a board or a size, but not both" : "give a board or a size");
  }
  if (size) return {{.grid = Grid(size_of(size)), .settings = std::move(settings)}};
  if (PyList_Check(source.ptr())) {
    Draft draft{board_of_rows(source)};
    draft.board.settings = std::move(settings);
    return draft;
  }
  if (!nb::isinstance<Draft>(source)) refuse_type("a board", "a list of rows", source);
  Draft draft = nb::cast<const Draft&>(source);
  draft.board.settings.set_all(settings);
  return draft;
}

void bind_boards(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<Draft>(module, "Draft")
      .def_static("of_graph", draft_of_graph, nb::arg(), nb::arg(), nb::arg().none())
      .def_prop_ro("line", [](const Draft& draft) { return draft.board.line; })
      .def_prop_ro("reading_seconds",
                   [](const Draft& draft) { return draft.board.reading_seconds; })
      .def_prop_ro("names",
                   [](const Draft& draft) {
                     const auto& graph = draft.board.graph;
                     return graph ? graph->names : std::vector<std::string>();
                   })
      .def("evident_game", evident_game);
  module.attr("reading_options") =
      to_tuple(formats::reading_options(),
               [](const formats::ReadingOption& option) { return to_python(option.name); });
  module.def("read_boards", read_boards, "stream"_a, "file"_a, "game"_a.none(), "keywords"_a,
             "warn"_a, "take"_a);
}

}  // namespace catmouse::python
