// The readers pass over plain runs of a row in bulk, and must read what ends a run as ever.

#include "core/random.hpp"
#include "formats/reading.hpp"
#include "support/property.hpp"

namespace catmouse::formats {
namespace {

using testing::draw;
using testing::read_all;

RC_GTEST_PROP(LongRows, OfASheetAreReadAsIfEachCellWerePadded, ()) {
  const std::string separator(1, *rc::gen::elementOf(std::string(",;\t")));
  const std::vector<std::string> cells{"", ".", "#", ".", "#", "\"#\"", " .", "M", ".#", "x"};
  const int kinds = draw(2, static_cast<int>(cells.size()));
  Random random(draw(0, 1 << 30));
  std::string plain;
  std::string padded;
  for (int row = 0, cols = draw(1, 20); row < 3; ++row) {
    plain += '.';
    padded += ". ";
    for (int col = 0; col < cols; ++col) {
      const std::string cell = separator + cells[random.below(kinds)];
      plain += cell;
      padded += cell;
    }
    plain += '\n';
    padded += '\n';
  }
  RC_ASSERT(read_all(plain).boards == read_all(padded).boards);
}

RC_GTEST_PROP(LongRows, OfJsonAreReadWhereverAnEscapeStands, ()) {
  const std::string before(draw(0, 50), '.');
  const std::string after(draw(0, 50), '#');
  const auto read_with = [&](std::string_view middle) {
    return read_all(
               fmt::format(R"({{"id":"{0}\"{1}","grid":["{0}{2}{1}"]}})", before, after, middle))
        .boards.at(0);
  };
  const std::string expected = fmt::format(R"({0}M{1} id "{0}\"{1}")", before, after);
  RC_ASSERT(read_with("M") == expected);
  RC_ASSERT(read_with("\\u004d") == expected);
  RC_ASSERT(read_with("\t").find("the JSON is broken") != std::string::npos);
}

}  // namespace
}  // namespace catmouse::formats
