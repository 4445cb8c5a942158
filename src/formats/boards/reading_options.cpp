#include "formats/boards/reading_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "formats/boards/setting_values.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {

std::span<const ReadingOption> reading_options() {
  using Typed = std::string_view;
  static const Setting header{.name = "header", .type = Setting::Type::yes_no};
  static const std::vector<ReadingOption> table{
      {"form", "FORM", "What the files are, where that is in doubt: " + file_form_names(),
       [](Typed word, ReaderOptions& options) { options.graphs.form = file_form_named(word); },
       GameKind::pursuit},
      {header.name, header.placeholder(), "Whether an edge list's first line is a header",
       [](Typed word, ReaderOptions& options) {
         options.graphs.header = std::get<bool>(parse_value(header, word));
       },
       GameKind::pursuit},
      {"symbols", "CAT,MOUSE,FOOD,FLOOR", "The characters of rows that use others",
       [](Typed list, ReaderOptions& options) { options.symbols.name(list); }},
      {"wall", "CHARS", "Further characters that are walls",
       [](Typed characters, ReaderOptions& options) { options.symbols.add(characters, '#'); }},
      {"floor", "CHARS", "Further characters that are floor; with a space, short rows are filled",
       [](Typed characters, ReaderOptions& options) { options.symbols.add(characters, '.'); }},
  };
  return table;
}

void set_reading_option(std::string_view name, std::string_view typed, ReaderOptions& options) {
  const std::span<const ReadingOption> table = reading_options();
  const auto found = std::ranges::find(table, name, &ReadingOption::name);
  if (found == table.end()) throw InputError(fmt::format("unknown option {}", shown(name)));
  found->apply(typed, options);
}

}  // namespace catmouse::formats
